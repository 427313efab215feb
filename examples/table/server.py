"""A Pinochle table in the browser, against bots or friends."""

import argparse
import signal
import socket
import sqlite3
from contextlib import closing

import uvicorn
from routes import create_app
from store import Store

import pinochle_rules as pr


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """Return a listening socket, and the address that a browser finds it at."""
    host, ipv6 = host.strip("[]"), ":" in host
    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    name = f"[{host}]" if ipv6 else host or "localhost"
    return listener, f"http://{name}:{listener.getsockname()[1]}/"


def stop_on_signals(server: uvicorn.Server) -> None:
    """Have ``server.run`` return. Left alone, most signals end the process with the store open."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for each in signal.Signals:
        asks_to_stop = each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
        if asks_to_stop and signal.getsignal(each) is not signal.SIG_IGN:  # as it is under nohup
            signal.signal(each, stop)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rule_files", nargs="*", help="house rules to offer beside the presets")
    parser.add_argument("--host", default="127.0.0.1", help="an address that friends can reach")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    parser.add_argument("--database", default="table.sqlite3")
    args = parser.parse_args()
    try:
        rule_sets = {}  # a file that takes a preset's name stands in its place
        for path in args.rule_files:
            rules = pr.load_rules(path, any_game=True)
            if rule_sets.setdefault(rules.name or path, rules) != rules:
                parser.error(f"{path}: other rules already have the name {rules.name or path!r}")
        store = Store(args.database)
        listener, url = listen(args.host, args.port)
    except pr.PinochleError as error:
        parser.error(str(error))
    except (OSError, OverflowError, TypeError) as error:  # the last is for a malformed host name
        parser.error(f"cannot listen on {args.host!r}, port {args.port}: {error}")
    except sqlite3.Error as error:
        parser.error(f"--database {args.database!r}: {error}")

    app = create_app(store, {**pr.ALL_PRESETS, **rule_sets})
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5))
    stop_on_signals(server)
    print(f"The table is at {url}", flush=True)
    with closing(store):
        server.run([listener])


if __name__ == "__main__":
    main()
