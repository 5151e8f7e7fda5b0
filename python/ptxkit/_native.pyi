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
    "ParamLayout",
    "Pointer",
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
    def version(self) -> str | None:
        """Its `.version`, such as `8.0`."""
    @property
    def target(self) -> str | None:
        """The architecture of its `.target`, if ptxkit knows it."""
    @property
    def address_size(self) -> int:
        """Its `.address_size`, or 32 if it has none."""
    @property
    def min_version(self) -> str:
        """The oldest `.version` that it would be valid under."""
    @property
    def kernels(self) -> list[Function]:
        """The `.entry`s that have a body."""
    @property
    def functions(self) -> list[Function]:
        """The `.func`s that have a body."""
    @property
    def variables(self) -> list[Variable]:
        """Those at its top level."""
    @property
    def instructions(self) -> list[Instruction]:
        """Those of all its kernels and functions."""
    def check(self, *, version: str | None = None, target: str | None = None) -> list[Diagnostic]:
        """Its errors and warnings; optionally as if it had another version or target."""
    def edit(self) -> Edit:
        """Start a set of changes."""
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
    def name(self) -> str:
        """Its name, as mangled."""
    @property
    def is_kernel(self) -> bool:
        """Whether it is an `.entry`."""
    @property
    def linkage(self) -> str | None:
        """`visible`, `weak` or `extern`."""
    @property
    def params(self) -> list[Variable]:
        """For a kernel, with the offsets that its module's target gives."""
    @property
    def results(self) -> list[Variable]:
        """What a `.func` returns."""
    @property
    def properties(self) -> dict[str, list[int]]:
        """Directives such as `maxntid`, with their numbers."""
    @property
    def instructions(self) -> list[Instruction]:
        """Those of its body, nested blocks included."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int:
        """The line of the module where it starts, from 1."""
    @property
    def module(self) -> Module:
        """The module that it is in."""
    def param(self, name: str) -> Variable:
        """The parameter of that name. Raises `KeyError` if it has none."""
    def param_layout(self, target: str | None = None) -> ParamLayout:
        """A kernel's layout on that GPU; by default the module's, or sm_75 if that is older."""
    def cfg(self) -> Cfg:
        """Its control-flow graph, with dominators and loops."""
    def __iter__(self) -> Iterator[Instruction]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class ParamLayout:
    """The buffer of a kernel's arguments on one GPU."""

    @property
    def params(self) -> list[Variable]:
        """The parameters, each with its `offset`."""
    @property
    def size(self) -> int:
        """The bytes up to the end of the last one."""
    @property
    def target(self) -> str:
        """The GPU that it is for."""

@final
class Pointer:
    """What a parameter marked `.ptr` points to."""

    @property
    def space(self) -> str | None:
        """The state space; `None` for a generic address."""
    @property
    def align(self) -> int | None:
        """The alignment of what it points to, if one is written."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Variable:
    """A variable or a parameter. Spaces and types are spelt without their dots."""

    @property
    def name(self) -> str:
        """Its name."""
    @property
    def space(self) -> str:
        """Where it lives: `global`, `shared`, `param` and so on."""
    @property
    def type(self) -> str:
        """The type of an element, such as `f32`."""
    @property
    def vec(self) -> str | None:
        """`v2` or `v4`, for a vector."""
    @property
    def linkage(self) -> str | None:
        """`visible`, `weak`, `extern` or `common`."""
    @property
    def dimensions(self) -> list[int | None]:
        """The size of each array dimension; `None` for `[]`."""
    @property
    def size(self) -> int:
        """In bytes."""
    @property
    def align(self) -> int:
        """In bytes: that of `.align`, or of its type if that is larger."""
    @property
    def offset(self) -> int | Any:  # Not `| None`, which every launcher would have to rule out.
        """For a kernel's parameter, its place in the buffer of arguments; otherwise `None`."""
    @property
    def pointer(self) -> Pointer | None:
        """For a parameter marked `.ptr`."""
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
    def __hash__(self) -> int: ...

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
    def guard(self) -> Operand | None:
        """The predicate after `@`, with its `!`."""
    @property
    def operands(self) -> list[Operand]:
        """In order. Both sides of `d|p` count, as does each member of `[a, b]`."""
    @property
    def named_operands(self) -> dict[str, Operand]:
        """The operands that are written, by name; none if it matches no form."""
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
    def function(self) -> Function:
        """The kernel or function that it is in."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int:
        """The line of the module where it starts, from 1."""
    @property
    def column(self) -> int:
        """In characters, from 1."""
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
    def offset(self) -> int | None:
        """What is added to the name, the address or the index."""
    @property
    def inverted(self) -> bool:
        """Whether `!` precedes it."""
    @property
    def negated(self) -> bool:
        """Whether `-` precedes it."""
    @property
    def value(self) -> int | float | None:
        """The value of a constant."""
    @property
    def elements(self) -> list[Operand]:
        """Those of a vector or list."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class SourcePosition:
    """A position in the file that the PTX was compiled from. They sort by file, line and column."""

    @property
    def file(self) -> str | None:
        """As its `.file` has it; `None` if there is no such directive."""
    @property
    def line(self) -> int:
        """From 1; 0 for code that belongs to no line."""
    @property
    def column(self) -> int:
        """From 1; 0 if it is unknown."""
    @property
    def function_name(self) -> str | None:
        """The inlined function that it is in, usually mangled."""
    def __lt__(self, other: Self, /) -> bool: ...
    def __le__(self, other: Self, /) -> bool: ...
    def __gt__(self, other: Self, /) -> bool: ...
    def __ge__(self, other: Self, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Cfg:
    """A control-flow graph. Blocks and loops are known by their indices; block 0 is the entry."""

    @property
    def blocks(self) -> tuple[Block, ...]:
        """In the order of the text, unreachable ones included."""
    @property
    def loops(self) -> tuple[Loop, ...]:
        """Each before those nested in it."""

@final
class Block:
    """A basic block."""

    @property
    def index(self) -> int:
        """Its place in `Cfg.blocks`."""
    @property
    def label(self) -> str | None:
        """Its first label that something can branch to."""
    @property
    def instructions(self) -> list[Instruction]:
        """In order."""
    @property
    def successors(self) -> list[int]:
        """The blocks that control can go to next."""
    @property
    def predecessors(self) -> list[int]:
        """The blocks that control can come from."""
    @property
    def fallthrough(self) -> int | None:
        """The successor that control reaches without a branch."""
    @property
    def is_exit(self) -> bool:
        """Whether control can leave the function here."""
    @property
    def returns(self) -> bool:
        """Whether the function can return here."""
    @property
    def dominator(self) -> int | None:
        """Its immediate dominator."""
    @property
    def post_dominator(self) -> int | None:
        """Its immediate post-dominator."""
    @property
    def loop(self) -> int | None:
        """The innermost loop that it is in."""

@final
class Loop:
    """A loop."""

    @property
    def header(self) -> int:
        """The block where control enters it."""
    @property
    def latches(self) -> list[int]:
        """Its blocks that lead back to the header."""
    @property
    def parent(self) -> int | None:
        """The loop that it is nested in."""
    @property
    def depth(self) -> int:
        """1 for an outermost loop."""
    @property
    def is_reducible(self) -> bool:
        """Whether control can enter it only at the header."""

@final
class Edit:
    """Changes to a module, which take effect together in `finish`. Code is taken with `str`."""

    def insert_before(self, instruction: Instruction, code: object) -> None:
        """Insert statements before an instruction, and after its labels."""
    def insert_after(self, instruction: Instruction, code: object) -> None:
        """Insert statements after an instruction."""
    def replace(self, instruction: Instruction, code: object) -> None:
        """The new instructions inherit the guard."""
    def remove(self, instruction: Instruction) -> None:
        """Remove an instruction, and its line if that is left empty."""
    def replace_operand(self, operand: Operand, code: object) -> None:
        """Replace an operand, an element of one, or the predicate of a guard."""
    def set_modifiers(self, instruction: Instruction, /, **modifiers: str | bool | None) -> None:
        """Set modifiers by name, as in `scope="gpu"`; `None` or `False` removes one."""
    def add_register(self, function: Function, type: str) -> str:
        """Declare a register, and return its fresh name."""
    def add_label(self, instruction: Instruction) -> str:
        """Put a label before the instruction, and return its fresh name."""
    def add_variable(self, variable: Variable) -> None:
        """Declare a variable after the header."""
    def add_local_variable(self, function: Function, variable: Variable) -> None:
        """Declare a variable at the start of a function."""
    def add_param(self, function: Function, param: Variable) -> None:
        """Append a parameter to a function and its prototypes. Calls are yours to change."""
    def add_function(self, code: object) -> None:
        """Add a kernel, a function or a prototype."""
    def rename(self, old: str, new: str, *, within: Function | None = None) -> None:
        """Rename the first symbol called `old` at the top level, or in a function, and its uses."""
    def set_version(self, version: str) -> None:
        """Change the number after `.version`."""
    def set_target(self, target: str) -> None:
        """Change the architecture after `.target`."""
    def finish(self) -> Module:
        """The new module. Raises `EditError` if edits overlap or cause an error."""

@final
class Diagnostic:
    """An error or a warning. `str` shows it in its source, as the command does."""

    @property
    def severity(self) -> str:
        """`error` or `warning`."""
    @property
    def is_error(self) -> bool:
        """Whether `ptxas` refuses the module for it."""
    @property
    def code(self) -> str:
        """The kind of fault, such as `unknown-modifier`, which is stable."""
    @property
    def message(self) -> str:
        """What is wrong, in one line. The wording may change."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int:
        """From 1."""
    @property
    def column(self) -> int:
        """In characters, from 1."""
    @property
    def labels(self) -> list[Label]:
        """Other places that matter."""
    @property
    def notes(self) -> list[str]:
        """What to do, and what else to know."""
    @property
    def suggestions(self) -> list[Suggestion]:
        """Alternative fixes."""

@final
class Label:
    """A second place that helps to understand a diagnostic."""

    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def message(self) -> str:
        """What is there."""

@final
class Suggestion:
    """A replacement that would probably fix a diagnostic."""

    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def replacement(self) -> str:
        """What to put in place of the span."""
    @property
    def message(self) -> str:
        """The suggestion in words."""

@final
class Entry:
    """A PTX module found in a binary."""

    @property
    def ptx(self) -> bytes:
        """Its text."""
    @property
    def target(self) -> str:
        """Such as `sm_90`."""
    @property
    def version(self) -> str:
        """Such as `8.0`."""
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
