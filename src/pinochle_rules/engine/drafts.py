"""A quick way to build the few frozen values that every card played needs."""

from typing import Any


def draft_of(frozen: type) -> Any:
    """Return a class of blank, writable instances of *frozen*.

    Fill one in, and set its ``__class__`` to freeze it. That takes a third of the time of a frozen
    class's own constructor.
    """
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{frozen.__name__}Draft", (frozen,), {"__slots__": (), **writable})
