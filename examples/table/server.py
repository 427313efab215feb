"""A Pinochle table in the browser, against bots or friends."""

import argparse
import socket
import sqlite3
from contextlib import closing, suppress

import uvicorn
from routes import create_app
from store import Store, read_either

import pinochle_rules as pr
from pinochle_rules import two_handed


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """Return a listening socket, and the address that a browser finds it at."""
    host, ipv6 = host.strip("[]"), ":" in host
    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    name = f"[{host}]" if ipv6 else host or "localhost"
    return listener, f"http://{name}:{listener.getsockname()[1]}/"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rule_files", nargs="*", help="house rules to offer beside the presets")
    parser.add_argument("--host", default="127.0.0.1", help="an address that friends can reach")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    parser.add_argument("--database", default="table.sqlite3")
    args = parser.parse_args()
    try:
        rule_sets = dict(pr.PRESETS)  # a file may take the name of any preset but these
        for path in args.rule_files:
            rules = read_either("load_rules", path)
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

    app = create_app(store, {**pr.ALL_PRESETS, "two-handed": two_handed.CLASSIC, **rule_sets})
    print(f"The table is at {url}", flush=True)
    with closing(store), suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
