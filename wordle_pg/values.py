"""The one form of messages, effects, jobs and panels: a frozen value with named fields."""

from dataclasses import FrozenInstanceError, dataclass
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:

    def dataclass_transform(**_options):
        return lambda kind: kind


@dataclass_transform(frozen_default=True)
class Value:
    """A frozen dataclass that shares its methods. Compiling them for each would slow the launch."""

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` takes its time to write one.
        dataclass(init=False, repr=False, eq=False)(cls)

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self.__match_args__, values), **named)
        for name in self.__match_args__:
            vars(self)[name] = given[name] if name in given else getattr(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


class Message(Value):
    """Something that happened, for `update`."""


class Effect(Value):
    """Something that `update` wants done."""
