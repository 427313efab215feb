"""An operation: the one description from which a request is read, answered and given a schema."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import field, frozen

from pinochle_rules import InvalidInput
from pinochle_rules.formats.data import check_keys
from pinochle_rules.protocol.forms import Form
from pinochle_rules.protocol.results import Result, Shape


@frozen
class Operation:
    function: Callable[..., Any]
    """Takes the request's arguments by their keys."""
    required: Mapping[str, Form]
    result: Shape
    optional: Mapping[str, Form] = field(factory=dict)
    """Arguments that may be left out. Giving null is the same as that."""
    arguments: Mapping[str, Form] = field(init=False)

    @arguments.default
    def _all_arguments(self) -> Mapping[str, Form]:
        return {**self.required, **self.optional}

    def answer(self, request: Mapping[str, Any], *leading: object) -> Result:
        """Read the request's arguments, and call the function with them, after any *leading*."""
        return self.result.write(self.function(*leading, **self.read(request)))

    def read(self, request: Mapping[str, Any]) -> dict[str, Any]:
        check_keys(request, self.arguments)
        for key in self.required:
            if key not in request:
                raise InvalidInput(f"{key} is missing")
        return {
            key: self.arguments[key].read(value, key)
            for key, value in request.items()
            if value is not None or key in self.required
        }
