"""The referee, which answers JSON requests for programs in any language."""

from pinochle_rules.protocol.referee import Referee, read_lines, serve

__all__ = ["Referee", "read_lines", "serve"]
