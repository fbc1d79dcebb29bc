"""A bad network between a browser and a server. Playwright's offline mode would leave open sockets alone."""

import socket
from contextlib import suppress
from threading import Thread

REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Link:
    """One TCP connection through the relay."""

    def __init__(self, near):
        self.near, self.far = near, socket.socket()
        self.is_socket = self.silent = self.losing_reply = False

    def hang_up(self):
        for end in (self.near, self.far):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Relay:
    """Stands in for a server as far as pages go: it has a `page_url`. `requests` has each one's first line."""

    def __init__(self, server):
        self.server, self.links, self.requests = server, [], []
        self.is_cut = self.blocks_sockets = False
        self._doomed = None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.page_url = f"http://heist.test:{self._listener.getsockname()[1]}"

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def cut(self):
        """Drop every connection, and each new one until `restore`."""
        self.is_cut = True
        for link in self.links:
            link.hang_up()

    def restore(self):
        self.is_cut = self.blocks_sockets = False

    def silence(self, *, only_sockets=False):
        """The connections that are open stay open, and never carry another byte."""
        for link in self.links:
            link.silent = link.is_socket or not only_sockets

    def lose_reply(self, route):
        """The next POST to this route arrives, and its reply breaks off."""
        self._doomed = f"/{route} HTTP".encode()

    def posts(self, route):
        return sum(line.startswith("POST") and f"/{route} " in line for line in self.requests)

    def _accept(self):
        with suppress(OSError):
            while True:
                link = Link(self._listener.accept()[0])
                self.links.append(link)
                Thread(target=self._serve, args=[link], daemon=True).start()

    def _serve(self, link):
        with link.near, link.far:
            with suppress(OSError):
                if not self.is_cut:
                    link.far.connect(("127.0.0.1", self.server.port))
                    Thread(target=self._carry_replies, args=[link], daemon=True).start()
                    self._carry_requests(link)
            link.hang_up()

    def _carry_requests(self, link):
        while data := link.near.recv(65536):
            if link.silent:
                continue
            if not link.is_socket and b" HTTP/1.1\r\n" in data:
                self.requests.append(data.partition(b"\r\n")[0].decode())
                link.is_socket = data.startswith(b"GET /ws/")
                if link.is_socket and self.blocks_sockets:
                    link.near.sendall(REFUSAL)
                    return
                if self._doomed and self._doomed in data:
                    self._doomed, link.losing_reply = None, True
            link.far.sendall(data)

    def _carry_replies(self, link):
        with suppress(OSError):
            while data := link.far.recv(65536):
                if link.losing_reply:
                    link.near.sendall(data[:20])  # With no byte at all, the browser itself would ask again.
                    break
                if not link.silent:
                    link.near.sendall(data)
        if not link.silent:
            link.hang_up()
