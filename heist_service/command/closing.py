"""Makes closing the terminal's window stop Heist as Ctrl+C does, with its calls answered and a last backup."""

import ctypes
import signal
import sys
import threading

CTRL_CLOSE_EVENT = 2  # from wincon.h. Signing out and shutting down have higher numbers.

if sys.platform == "win32":

    @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
    def _on_console_event(event: int) -> int:
        """Windows ends the process as soon as this returns, or after five seconds, so it waits for the main thread."""
        if event >= CTRL_CLOSE_EVENT:
            signal.raise_signal(signal.SIGINT)
            threading.main_thread().join()
        return 0

    def stop_with_the_window() -> None:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_on_console_event, True)

else:

    def _on_hang_up(*_: object) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The terminal and the shell may each send one.
        signal.raise_signal(signal.SIGTERM)

    def stop_with_the_window() -> None:
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # which is how `nohup` asks a program to carry on
            signal.signal(signal.SIGHUP, _on_hang_up)
