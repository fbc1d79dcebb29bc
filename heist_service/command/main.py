"""Reading the command line. Each subcommand imports only what it needs."""

import argparse
import os
import sys
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from heist_service import __version__

COMMANDS = {
    "serve": "migrate, then serve games (the default)",
    "worker": "run Celery's worker and its schedule, for a hosted service",
    "restore": "list the backups of a game at home, and go back to one",
    "export": "write finished games as spreadsheets",
    "simulate": "play games between bots, to study the balance",
    "manage": "run one of Django's management commands",
}
# These options override a setting. Every shell writes an option alike, and each sets a variable in its own way.
SETTINGS = {"data_dir": "HEIST_DATA_DIR", "public_url": "HEIST_PUBLIC_URL"}


def main(argv: list[str] | None = None) -> int:
    try:
        status = _main(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has seen enough, as in `heist simulate | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
        return 1
    return status


def _main(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", *arguments]
    if arguments[0] == "simulate":
        from games.lab.command import main as simulate

        return simulate(arguments[1:])
    os.environ["DJANGO_SETTINGS_MODULE"] = "heist_service.settings"
    try:
        if arguments[0] == "manage":
            _manage(arguments[1:])
        else:
            _run(_parser().parse_args(arguments))
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _manage(arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line

    parser = argparse.ArgumentParser(prog="heist manage", add_help=False, allow_abbrev=False)
    _add_data_dir(parser)
    options, rest = parser.parse_known_args(arguments)
    _override_settings(options)
    execute_from_command_line(["heist manage", *rest])


def _run(options: argparse.Namespace) -> None:
    _override_settings(options)
    match options.command:
        case "worker":
            from heist_service.command.worker import work

            work()
        case "restore":
            from heist_service.command.restore import restore

            restore(options.backup, only_list=options.list)
        case "export":
            from heist_service.command.export import export

            export(options.xlsx, options.csv)
        case "serve":
            from heist_service.command.serve import serve

            serve(options.host, options.port, open_browser=not options.no_browser)


def _override_settings(options: argparse.Namespace) -> None:
    for option, setting in SETTINGS.items():
        if value := getattr(options, option, None):
            os.environ[setting] = value


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="heist", description="A bluffing game for 3 to 10 people in one room.")
    parser.add_argument("--version", action="version", version=f"Heist {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True)
    commands = {name: subparsers.add_parser(name, help=text, description=text) for name, text in COMMANDS.items()}
    serve = commands["serve"]
    serve.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: every interface)")
    serve.add_argument("--port", type=_port, help="the port to listen on (default: 8000, or the next that is free)")
    serve.add_argument("--public-url", help="the address in the QR code (default: this computer's, on its network)")
    serve.add_argument("--no-browser", action="store_true", help="do not open the start page")
    commands["restore"].add_argument("backup", nargs="?", help="a backup's number in the list, or a file")
    commands["restore"].add_argument("--list", action="store_true", help="list the backups, and change nothing")
    commands["export"].add_argument("--xlsx", metavar="FILE", type=Path, help="write one workbook")
    commands["export"].add_argument("--csv", metavar="FOLDER", type=Path, help="write games.csv and turns.csv")
    for name in ("serve", "worker", "restore", "export"):
        _add_data_dir(commands[name])
    return parser


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", help="where games and the secret key are kept (default: your data folder)")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)
