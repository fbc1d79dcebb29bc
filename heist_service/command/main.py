"""Reading the command line. Each subcommand imports only what it needs."""

import argparse
import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured

COMMANDS = {
    "serve": "migrate, then serve games (the default)",
    "worker": "run Celery's worker and its schedule, for a hosted service",
    "simulate": "play games between bots, to study the balance",
    "manage": "run one of Django's management commands",
}


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", *arguments]
    if arguments[0] == "simulate":
        from games.lab.command import main as simulate

        return simulate(arguments[1:])
    os.environ["DJANGO_SETTINGS_MODULE"] = "heist_service.settings"
    try:
        _run(arguments)
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(arguments: list[str]) -> None:
    if arguments[0] == "manage":
        from django.core.management import execute_from_command_line

        execute_from_command_line(["heist manage", *arguments[1:]])
        return
    options = _parser().parse_args(arguments)
    if options.data_dir:
        os.environ["HEIST_DATA_DIR"] = options.data_dir
    if options.command == "worker":
        from heist_service.command.worker import work

        work()
    else:
        from heist_service.command.serve import serve

        serve(options.host, options.port, open_browser=not options.no_browser)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="heist", description="A bluffing game for 3 to 10 people in one room.")
    parser.add_argument("--version", action="version", version=f"Heist {version('heist-service')}")
    subparsers = parser.add_subparsers(dest="command", required=True)
    commands = {name: subparsers.add_parser(name, help=text, description=text) for name, text in COMMANDS.items()}
    serve = commands["serve"]
    serve.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: every interface)")
    serve.add_argument("--port", type=_port, default=8000, help="the port to listen on (default: 8000)")
    serve.add_argument("--no-browser", action="store_true", help="do not open the start page")
    for command in (serve, commands["worker"]):
        command.add_argument("--data-dir", help="where games and the secret key are kept (default: your data folder)")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)
