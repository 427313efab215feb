import sys
from pathlib import Path

from pinochle_rules import __version__

sys.path.insert(0, str(Path(__file__).with_name("_ext")))

project = "pinochle-rules"
author = "The pinochle-rules contributors"
copyright = "2026, the pinochle-rules contributors"
release = __version__

extensions = ["myst_parser", "plain_markdown"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
html_theme = "furo"
