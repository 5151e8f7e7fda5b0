"""What `Operand.resolve` gives: one class for each thing that an operand can be, to `match` on.

Whatever changes the value of a name, such as a `!` or an offset, is a class of its own around it.
A later release may add classes, so give each `match` a `case _`.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from . import _tree
from ._native import Symbol
from ._sreg import Sreg as Sreg


class Component(StrEnum):
    """An element of a vector register, or of a special register such as `%tid`."""

    X = "x"
    Y = "y"
    Z = "z"
    W = "w"


@dataclass(frozen=True, slots=True)
class Register:
    """A scalar register, or one component of a vector register."""

    id: int
    """Its place in `registers` of its function."""
    register: _tree.Register
    component: Component | None

    def __hash__(self) -> int:
        return hash((self.id, self.register.symbol))


@dataclass(frozen=True, slots=True)
class Constant:
    """A constant, as `ptxas` hands it to the instruction."""

    bits: int
    """Its bits as a value of `type`. They are never negative, and a predicate is 0 or 1."""
    type: str


@dataclass(frozen=True, slots=True)
class Special:
    """A special register, with its component if it is a vector."""

    register: Sreg
    component: Component | None


@dataclass(frozen=True, slots=True)
class Variable:
    """The address of a variable. In the lists of a call, the `.param` variable itself."""

    symbol: Symbol
    member: int | None
    """Its number, if it is declared as one of a run such as `table<4>`."""


@dataclass(frozen=True, slots=True)
class Param:
    """The address of a `.param` parameter of this function."""

    index: int
    symbol: Symbol
    member: int | None


@dataclass(frozen=True, slots=True)
class Result:
    """The address of a `.param` result of this function."""

    index: int
    symbol: Symbol
    member: int | None


@dataclass(frozen=True, slots=True)
class Function:
    """A kernel or a function."""

    symbol: Symbol


@dataclass(frozen=True, slots=True)
class Label:
    """A label."""

    symbol: Symbol


@dataclass(frozen=True, slots=True)
class Targets:
    """A `.branchtargets`, `.calltargets` or `.callprototype`."""

    symbol: Symbol


@dataclass(frozen=True, slots=True)
class Address:
    """`[base+offset]`, in bytes. An absolute address has no base."""

    base: "Resolved | None"
    offset: int


@dataclass(frozen=True, slots=True)
class Element:
    """`array[index+constant]`: the address `array + index * stride + offset`, in bytes."""

    array: "Resolved"
    index: "Resolved | None"
    stride: int
    offset: int


@dataclass(frozen=True, slots=True)
class Vector:
    """A vector: in braces, a whole vector register, or a whole special register such as `%tid`."""

    elements: "tuple[Resolved, ...]"


@dataclass(frozen=True, slots=True)
class List:
    """The arguments or the results of a call."""

    elements: "tuple[Resolved, ...]"


@dataclass(frozen=True, slots=True)
class Sink:
    """`_`."""


@dataclass(frozen=True, slots=True)
class Not:
    """`!p`."""

    operand: "Resolved"


@dataclass(frozen=True, slots=True)
class Negated:
    """`-a`, in a video instruction."""

    operand: "Resolved"


@dataclass(frozen=True, slots=True)
class Sum:
    """`a+4`, of a register or of an address in bytes."""

    operand: "Resolved"
    offset: int


@dataclass(frozen=True, slots=True)
class Selected:
    """`a.b1`: some bytes or halves of a register, in a video instruction."""

    operand: "Resolved"
    bits: int
    """The width of each: 8 or 16."""
    indices: tuple[int, ...]
    """Their numbers, from the lowest lane up: 0, 2 and 3 for `.b320`."""


@dataclass(frozen=True, slots=True)
class Unknown:
    """A name with no declaration, as in a fragment, or a component that its vector lacks."""


Resolved: TypeAlias = (
    Register
    | Constant
    | Special
    | Variable
    | Param
    | Result
    | Function
    | Label
    | Targets
    | Address
    | Element
    | Vector
    | List
    | Sink
    | Not
    | Negated
    | Sum
    | Selected
    | Unknown
)
