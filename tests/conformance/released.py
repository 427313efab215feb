"""Pin a release's conformance cases. Run it once, when the release is made:

cd tests && uv run python -m conformance.released VERSION [FOLDER_OF_CASES]
"""

import hashlib
import json
import sys
from pathlib import Path

import pinochle_rules as pr

CASES = Path(pr.__file__).parent / "conformance" / "cases"
PINS = Path(__file__).parent / "released_cases"


def digests(folder=CASES):
    """Return each case's id, with a digest of all that it says and of the file that it is in."""
    return {
        case["id"]: _digest([file.parent.name, file.name, case])
        for file in sorted(folder.glob("*/*.json"))
        for case in json.loads(file.read_text(encoding="utf-8"))
    }


def _digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def pinned(file):
    return dict(map(str.split, file.read_text().splitlines()))


if __name__ == "__main__":
    version, *folder = sys.argv[1:]
    earlier = {case for file in PINS.iterdir() for case in pinned(file)}
    new = {case: pin for case, pin in digests(*map(Path, folder)).items() if case not in earlier}
    with (PINS / f"{version}.txt").open("x") as file:
        file.writelines(f"{case} {pin}\n" for case, pin in new.items())
