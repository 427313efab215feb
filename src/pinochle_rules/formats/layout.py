"""JSON laid out for people: a key to a line, with short values and lists kept together."""

import json
from typing import Any

_WIDTH = 100


def readable_json(data: Any, indent: str = "") -> str:
    if not data or not isinstance(data, (dict, list)):
        return json.dumps(data)
    inner = indent + "  "
    if isinstance(data, dict):
        lines = [f"{json.dumps(key)}: {readable_json(item, inner)}" for key, item in data.items()]
        opening, closing = "{}"
    else:
        lines = _fill([readable_json(item, inner) for item in data], _WIDTH - len(inner))
        if len(lines) == 1 and "\n" not in lines[0]:
            return f"[{lines[0]}]"
        opening, closing = "[]"
    body = ",\n".join(inner + line for line in lines)
    return f"{opening}\n{body}\n{indent}{closing}"


def _fill(items: list[str], width: int) -> list[str]:
    """Put as many one-line items on each line as fit."""
    lines = items[:1]
    for item in items[1:]:
        joined = f"{lines[-1]}, {item}"
        if len(joined) < width and "\n" not in joined:
            lines[-1] = joined
        else:
            lines.append(item)
    return lines
