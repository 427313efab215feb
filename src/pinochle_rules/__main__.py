"""``python -m pinochle_rules``."""

from pinochle_rules.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
