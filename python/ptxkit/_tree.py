"""The plain values that a module holds. Spaces and types are spelt without their dots."""

from dataclasses import dataclass, field
from functools import total_ordering
from typing import Any, Self

from ._native import Function, Instruction, Operand, Statement, Symbol, Variable


class Register(str):
    """A register, which is also its name as a `str`.

    Two registers are equal only if they are the same one, so the `t` of two scopes differ.
    Against a plain `str`, the name alone counts.
    """

    __slots__ = ("symbol",)

    symbol: Symbol | None
    """Its declaration; for `%r3`, that of `%r<8>`. The carry flag `CC.CF` has none."""

    def __new__(cls, name: str, symbol: Symbol | None = None) -> Self:
        self = super().__new__(cls, name)
        self.symbol = symbol
        return self

    def __eq__(self, other: object) -> bool:
        same_name = str.__eq__(self, other)
        if same_name is True and isinstance(other, Register) and self.symbol and other.symbol:
            return self.symbol == other.symbol
        return same_name

    __ne__ = object.__ne__
    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (str(self), self.symbol)


class Def(Register):
    """A register that an instruction writes."""

    __slots__ = ("is_partial",)

    is_partial: bool
    """Whether some of the old value may survive, as under a guard or in the other lanes."""

    def __new__(cls, name: str, is_partial: bool = False, symbol: Symbol | None = None) -> Self:
        self = super().__new__(cls, name, symbol)
        self.is_partial = is_partial
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (str(self), self.is_partial, self.symbol)


@dataclass(frozen=True, slots=True)
class Access:
    """One access to memory by an instruction."""

    address: Operand | None
    """`None` if a descriptor or a tensor map says where it is."""
    space: str
    """A state space or `tmem`; `generic` if the address may point anywhere."""
    is_generic: bool
    """Whether the instruction takes a generic address, even if its space is known."""
    size: int | None
    """The bytes that each thread accesses, if that is a constant."""
    align: int
    reads: bool
    writes: bool
    is_atomic: bool


@dataclass(frozen=True, slots=True)
class Pointer:
    """What a parameter marked `.ptr` points to."""

    space: str | None
    """`None` for a generic address."""
    align: int | None


@dataclass(frozen=True, slots=True)
class DataAddress:
    """An address in an initialiser or a section."""

    name: str
    offset: int
    is_generic: bool
    """Whether it is written `generic(name)`."""
    mask: int | None
    minus: str | None
    """In a section, the label that is subtracted."""


@dataclass(frozen=True, slots=True)
class Signature:
    """What a kernel, a function or a `.callprototype` says before its body."""

    name: str
    is_kernel: bool
    linkage: str | None
    params: list[Variable] = field(hash=False)
    results: list[Variable] = field(hash=False)
    properties: dict[str, list[int]] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Passed:
    """An argument or a result of a call."""

    operand: Operand
    """A register, a constant, a `.param` variable or `_`."""
    formal: Variable | None
    """The parameter or result that it stands for, if the signature is known."""
    carriers: list[Instruction] = field(hash=False)
    """The `st.param`s that fill an argument, or the `ld.param`s that read a result."""


@dataclass(frozen=True, slots=True)
class CallSite:
    """What a call goes to, and what it passes."""

    callee: Function | Operand
    """The definition, even behind a prototype or an `.alias`; or the operand with the address."""
    signature: Signature | None
    arguments: list[Passed] = field(hash=False)
    results: list[Passed] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Directive:
    """A directive. The keys of `values` depend on its keyword:

    - `version`: `version`
    - `target`: `names`
    - `address_size`: `bits`
    - `file`: `index`, `name`, `timestamp`, `size`
    - `loc`: `file`, `line`, `column`, and the same three as `inlined_at`
    - `section`: `name`, `data`
    - `pragma`: `strings`
    - `alias`: `name`, `target`
    - `branchtargets` and `calltargets`: `label`, `targets`
    - `callprototype`: `label`, `signature`
    - any other: `text`
    """

    keyword: str
    values: dict[str, Any] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Scope:
    """The body of a function, or a `{ }` scope in it."""

    parent: int | None
    """The index of the scope around it."""
    span: tuple[int, int]
    symbols: list[Symbol] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Reference:
    """One place that names a symbol."""

    kind: str
    """`definition`, `declaration`, `use`, `debug` or `label_range`."""
    span: tuple[int, int]
    statement: Statement


@total_ordering
@dataclass(frozen=True, slots=True)
class SourcePosition:
    """A position in the file that the PTX was compiled from. They sort by file, line and column."""

    file: str | None
    """As its `.file` has it; `None` if there is no such directive."""
    line: int
    """From 1; 0 for code that belongs to no line."""
    column: int
    """From 1; 0 if it is unknown."""
    function_name: str | None
    """The inlined function that it is in, usually mangled."""

    def _key(self) -> tuple[str, int, int, str]:
        return self.file or "", self.line, self.column, self.function_name or ""

    def __lt__(self, other: Self) -> bool:
        return self._key() < other._key()

    def __str__(self) -> str:
        return f"{self.file or '?'}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Entry:
    """A PTX module found in a binary."""

    ptx: bytes = field(repr=False)
    target: str
    version: str
    member: str | None
    """The member of the archive. It comes from the input: never use it as a path."""
    source: str | None
    """The name of the source file, with the same warning."""
    in_data: bool
    """Whether it lies among ordinary data, where cuobjdump does not look."""
    inner_file: str | None = None
    """In a wheel, the name of the library that holds it. Never use it as a path either."""
