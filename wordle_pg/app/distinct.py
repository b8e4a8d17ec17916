"""Named tuples that equal only their own type. They are quicker to define than dataclasses."""

from typing import Any, TypeVar

Value = TypeVar("Value", bound=type)


def distinct(kind: Value) -> Value:
    """Without this, `Resume(id) == Recall(id)`."""
    for name, method in (("__eq__", same), ("__ne__", differs)):
        setattr(kind, name, method)
    return kind


def same(one: tuple[Any, ...], other: Any) -> bool:
    return type(one) is type(other) and tuple.__eq__(one, other)


def differs(one: tuple[Any, ...], other: Any) -> bool:
    return not same(one, other)
