from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, ClassVar, Self, final, overload

__all__ = [
    "Block",
    "Cfg",
    "Diagnostic",
    "Edit",
    "Entry",
    "Function",
    "Instruction",
    "Label",
    "Loop",
    "Module",
    "Operand",
    "SourcePosition",
    "Suggestion",
    "Variable",
    "_Entries",
    "__version__",
    "_run",
    "check",
    "explain",
    "extract",
    "format",
    "load",
    "parse",
    "parse_fragment",
]
__version__: str

def parse(source: str | bytes) -> Module:
    """Parse a module. Only syntax errors raise `ParseError`; `Module.check` finds the rest."""

def parse_fragment(source: str | bytes) -> Module:
    """Parse statements with no header and undeclared names, as in inline `asm`."""

def load(path: str | PathLike[str]) -> Module:
    """Parse a file."""

def check(source: str | bytes) -> list[Diagnostic]:
    """All the errors and warnings of a module, syntax errors included."""

@overload
def format(source: str) -> str:
    """Format a module, keeping its comments. Raises `ParseError` on syntax errors."""

@overload
def format(source: bytes) -> bytes: ...
def extract(binary: bytes | str | PathLike[str]) -> Iterator[Entry]:
    """The PTX in a fatbin, object, library or executable, given as its bytes or its path."""

def explain(query: str) -> str:
    """Describe an opcode, a full mnemonic, a special register or a diagnostic code."""

def _run(arguments: Sequence[str]) -> int: ...

@final
class Module:
    """A parsed module, which never changes. It iterates over its kernels and functions."""

    @property
    def text(self) -> str:
        """Its source. `bytes(module)` keeps any bytes that are not UTF-8."""
    @property
    def version(self) -> str | None: ...
    @property
    def target(self) -> str | None: ...
    @property
    def address_size(self) -> int: ...
    @property
    def min_version(self) -> str:
        """The oldest `.version` that it would be valid under."""
    @property
    def kernels(self) -> list[Function]: ...
    @property
    def functions(self) -> list[Function]:
        """The `.func`s that have a body."""
    @property
    def variables(self) -> list[Variable]:
        """Those at its top level."""
    @property
    def instructions(self) -> list[Instruction]: ...
    def check(self, *, version: str | None = None, target: str | None = None) -> list[Diagnostic]:
        """Its errors and warnings; optionally as if it had another version or target."""
    def edit(self) -> Edit: ...
    def __iter__(self) -> Iterator[Function]: ...
    def __getitem__(self, name: str, /) -> Function: ...
    def __contains__(self, name: str, /) -> bool: ...
    def __bytes__(self) -> bytes: ...
    def __eq__(self, other: object, /) -> bool:
        """Compares trees, not layout or comments."""
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Function:
    """A kernel or a function with a body. It iterates over its instructions."""

    @property
    def name(self) -> str: ...
    @property
    def is_kernel(self) -> bool: ...
    @property
    def linkage(self) -> str | None: ...
    @property
    def params(self) -> list[Variable]:
        """For a kernel, with the offsets that its module's target gives."""
    @property
    def results(self) -> list[Variable]: ...
    @property
    def properties(self) -> dict[str, list[int]]:
        """Directives such as `maxntid`, with their numbers."""
    @property
    def instructions(self) -> list[Instruction]: ...
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    def param(self, name: str) -> Variable: ...
    def param_layout(self, target: str | None = None) -> list[Variable]:
        """Its parameters, with the offsets that they have on that GPU."""
    def cfg(self) -> Cfg: ...
    def __iter__(self) -> Iterator[Instruction]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Variable:
    """A variable or a parameter. Spaces and types are spelt without their dots."""

    @property
    def name(self) -> str: ...
    @property
    def space(self) -> str: ...
    @property
    def type(self) -> str: ...
    @property
    def vec(self) -> str | None: ...
    @property
    def linkage(self) -> str | None: ...
    @property
    def dimensions(self) -> list[int | None]:
        """The size of each array dimension; `None` for `[]`."""
    @property
    def size(self) -> int: ...
    @property
    def align(self) -> int: ...
    @property
    def offset(self) -> int | None:
        """For a kernel's parameter, its place in the buffer of arguments."""
    def __new__(
        cls,
        space: str,
        type: str,
        name: str,
        *,
        dimensions: Sequence[int | None] | None = None,
        align: int | None = None,
        linkage: str | None = None,
    ) -> Self: ...
    def initial_bytes(self) -> bytes | None:
        """The bytes that ptxas stores for it; `None` if there would be too many."""
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Instruction:
    """An instruction. Its modifiers and operands are attributes, named as in the spec."""

    @property
    def mnemonic(self) -> str:
        """The opcode and modifiers as written: `ld.global.f32`."""
    @property
    def opcode(self) -> str:
        """The part that cannot be reordered: `ld`, `mul.lo`."""
    @property
    def family(self) -> str | None:
        """Such as `Atom`; `None` if it matches no form."""
    @property
    def class_(self) -> str | None:
        """What it is for: `arithmetic`, `memory`, `matrix` and so on."""
    @property
    def form(self) -> str | None:
        """The syntax line that it matches."""
    @property
    def guard(self) -> Operand | None: ...
    @property
    def operands(self) -> list[Operand]: ...
    @property
    def named_operands(self) -> dict[str, Operand]: ...
    @property
    def modifiers(self) -> dict[str, str]:
        """The modifiers that are written, by name."""
    @property
    def defs(self) -> list[str]:
        """The registers that it writes."""
    @property
    def uses(self) -> list[str]:
        """The registers that it reads."""
    @property
    def effects(self) -> list[str]:
        """Such as `reads global`, `branch` or `convergent`."""
    @property
    def function(self) -> Function: ...
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def source_positions(self) -> list[SourcePosition]:
        """Its position from `.loc`, then each call that it was inlined at."""
    def __getattribute__(self, name: str, /) -> Any:
        """A modifier (a `str`, or a `bool` for a flag) or an `Operand`; `None` if left out."""
    def __eq__(self, other: object, /) -> bool:
        """Whether it is the same instruction of the same module."""
    def __hash__(self) -> int: ...

@final
class Operand:
    """An operand, a guard, or an element of a vector or list."""

    @property
    def kind(self) -> str:
        """`name`, `constant`, `address`, `element`, `vector`, `list` or `sink`."""
    @property
    def name(self) -> str | None:
        """The name, the base of the address, or the array."""
    @property
    def register(self) -> str | None:
        """That name, if it is a register."""
    @property
    def selector(self) -> str | None:
        """`x` in `%tid.x`."""
    @property
    def offset(self) -> int | None: ...
    @property
    def inverted(self) -> bool:
        """Whether `!` precedes it."""
    @property
    def negated(self) -> bool:
        """Whether `-` precedes it."""
    @property
    def value(self) -> int | float | None: ...
    @property
    def elements(self) -> list[Operand]: ...
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class SourcePosition:
    """A position in the file that the PTX was compiled from."""

    @property
    def file(self) -> str | None: ...
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def function_name(self) -> str | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Cfg:
    """A control-flow graph. Blocks and loops are known by their indices; block 0 is the entry."""

    @property
    def blocks(self) -> tuple[Block, ...]: ...
    @property
    def loops(self) -> tuple[Loop, ...]: ...

@final
class Block:
    """A basic block."""

    @property
    def index(self) -> int: ...
    @property
    def label(self) -> str | None: ...
    @property
    def instructions(self) -> list[Instruction]: ...
    @property
    def successors(self) -> list[int]: ...
    @property
    def predecessors(self) -> list[int]: ...
    @property
    def is_exit(self) -> bool: ...
    @property
    def dominator(self) -> int | None:
        """Its immediate dominator."""
    @property
    def post_dominator(self) -> int | None: ...
    @property
    def loop(self) -> int | None:
        """The innermost loop that it is in."""

@final
class Loop:
    """A loop."""

    @property
    def header(self) -> int: ...
    @property
    def latches(self) -> list[int]: ...
    @property
    def parent(self) -> int | None: ...
    @property
    def depth(self) -> int: ...
    @property
    def is_reducible(self) -> bool: ...

@final
class Edit:
    """Changes to a module, which take effect together in `finish`. Code is taken with `str`."""

    def insert_before(self, instruction: Instruction, code: object) -> None: ...
    def insert_after(self, instruction: Instruction, code: object) -> None: ...
    def replace(self, instruction: Instruction, code: object) -> None:
        """The new instructions inherit the guard."""
    def remove(self, instruction: Instruction) -> None: ...
    def replace_operand(self, operand: Operand, code: object) -> None: ...
    def set_modifiers(self, instruction: Instruction, /, **modifiers: str | bool | None) -> None:
        """Set modifiers by name, as in `scope="gpu"`; `None` or `False` removes one."""
    def add_register(self, function: Function, type: str) -> str:
        """Declare a register, and return its fresh name."""
    def add_label(self, instruction: Instruction) -> str:
        """Put a label before the instruction, and return its fresh name."""
    def add_variable(self, variable: Variable) -> None: ...
    def add_local_variable(self, function: Function, variable: Variable) -> None: ...
    def add_param(self, function: Function, parameter: Variable) -> None: ...
    def add_function(self, code: object) -> None: ...
    def rename(self, old: str, new: str, *, within: Function | None = None) -> None:
        """Rename the first symbol called `old` at the top level, or in a function, and its uses."""
    def set_version(self, version: str) -> None: ...
    def set_target(self, target: str) -> None: ...
    def finish(self) -> Module:
        """The new module. Raises `EditError` if edits overlap or cause an error."""

@final
class Diagnostic:
    """An error or a warning. `str` shows it in its source, as the command does."""

    @property
    def severity(self) -> str: ...
    @property
    def is_error(self) -> bool: ...
    @property
    def code(self) -> str: ...
    @property
    def message(self) -> str: ...
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def labels(self) -> list[Label]: ...
    @property
    def notes(self) -> list[str]: ...
    @property
    def suggestions(self) -> list[Suggestion]: ...

@final
class Label:
    """A second place that helps to understand a diagnostic."""

    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def message(self) -> str: ...

@final
class Suggestion:
    """A replacement that would probably fix a diagnostic."""

    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def replacement(self) -> str: ...
    @property
    def message(self) -> str: ...

@final
class Entry:
    """A PTX module found in a binary."""

    @property
    def ptx(self) -> bytes: ...
    @property
    def target(self) -> str: ...
    @property
    def version(self) -> str: ...
    @property
    def member(self) -> str | None:
        """The member of the archive. It comes from the input: never use it as a path."""
    @property
    def source(self) -> str | None:
        """The name of the source file, with the same warning."""
    @property
    def in_data(self) -> bool:
        """Whether it lies among ordinary data, where cuobjdump does not look."""

@final
class _Entries:
    """What `extract` returns."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> Entry: ...
