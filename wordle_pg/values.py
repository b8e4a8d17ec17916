"""Frozen values with named fields: the one form of messages, effects, screens and rules."""

from dataclasses import FrozenInstanceError, dataclass, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:

    def dataclass_transform(**_options):
        return lambda kind: kind


@dataclass_transform(frozen_default=True)
class Value:
    """A frozen dataclass that shares its methods. Compiling them for each would slow the launch."""

    __match_args__: ClassVar[tuple[str, ...]]
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _names: ClassVar[list[str]]
    _contents: ClassVar[Any]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` takes its time to write one.
        dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(cls)
        cls._names = [each.name for each in fields(cls)]
        cls._contents = attrgetter("__class__", *cls._names)

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self.__match_args__, values), **named)
        for name in self._names:
            vars(self)[name] = given.pop(name) if name in given else getattr(self, name)
        if given or len(values) > len(self.__match_args__):
            raise TypeError(f"{type(self).__name__} takes only {self._names}")

    def __setattr__(self, name: str, value: Any) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self._contents(self) == self._contents(other)

    def __hash__(self) -> int:
        return hash(self._contents(self))

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in self._names)
        return f"{type(self).__name__}({', '.join(shown)})"


class Message(Value):
    """Something that happened, for `update`."""


class Effect(Value):
    """Something that `update` wants done."""
