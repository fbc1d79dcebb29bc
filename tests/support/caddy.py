"""docker/Caddyfile on loopback, with a certificate that only the tests trust."""

import socket
import ssl
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.process import Process, clean_environment

ROOT = Path(__file__).parents[2]
OPTIONS = "local_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects"


class Caddy(Process):
    def __init__(self, port, web):
        super().__init__()
        self.port, self.web, self.url = port, web, f"https://heist.test:{port}"

    def command(self):
        return ["caddy", "run", "--config", ROOT / "docker/Caddyfile"]

    def popen_options(self):
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        site = {"CADDY_OPTIONS": OPTIONS, "WEB_HOST": "127.0.0.1", "WEB_PORT": str(self.web.port)}
        return {"env": {"PATH": clean_environment()["PATH"], **folders, "HEIST_PUBLIC_URL": self.url, **site}}

    def ready(self):
        try:
            return self.request("GET", "/healthz").is_success
        except (OSError, httpx.TransportError):
            return False

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")

    def request(self, method, path, headers=(), **options):
        """From 127.0.0.2, so that the caller's address differs from the proxy's."""
        with httpx.Client(transport=httpx.HTTPTransport(verify=self.trust, local_address="127.0.0.2")) as client:
            return client.request(
                method,
                f"https://127.0.0.1:{self.port}{path}",
                headers={"Host": f"heist.test:{self.port}", **dict(headers)},
                extensions={"sni_hostname": "heist.test"},
                **options,
            )

    def socket(self, origin):
        line = socket.create_connection(("127.0.0.1", self.port))
        return connect(f"wss://heist.test:{self.port}/ws/probe/", sock=line, ssl=self.trust, origin=origin)
