"""Values as JSON data, saved games and rule files. Exported here: JSON as the library treats it."""

from pinochle_rules.formats.reading import read_arguments
from pinochle_rules.formats.text import parse_json, readable_json

__all__ = ["parse_json", "read_arguments", "readable_json"]
