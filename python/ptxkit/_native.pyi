from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from typing import (
    Any,
    Literal,
    Self,
    TypeAlias,
    TypedDict,
    Unpack,
    final,
    overload,
    type_check_only,
)

from . import resolved
from ._analysis import (
    Cfg,
    KnownValue,
    LaunchBounds,
    MemorySizes,
    ParamLayout,
    Pending,
    Pointee,
    RegisterCount,
)
from ._diagnostics import Diagnostic, Report
from ._fields import _Family, _Fields
from ._transform import Change, Linked, Sliced
from ._tree import (
    Access,
    CallSite,
    Def,
    Directive,
    Entry,
    Pointer,
    Reference,
    Register,
    Scope,
    Signature,
    SourcePosition,
)

__all__ = [
    "BodyCopy",
    "Edit",
    "Function",
    "FunctionBuilder",
    "Instruction",
    "Liveness",
    "Module",
    "ModuleBuilder",
    "Operand",
    "Statement",
    "Symbol",
    "Type",
    "Variable",
    "_Entries",
    "_Kernel",
    "_Session",
    "__version__",
    "_restore",
    "_run",
    "_tensor_map",
    "check",
    "check_file",
    "check_source",
    "diff",
    "explain",
    "extract",
    "format",
    "guarded",
    "instruction",
    "link",
    "load",
    "parse",
    "parse_fragment",
]
__version__: str

_Names: TypeAlias = str | Sequence[str] | None
_Language: TypeAlias = Literal["ptx", "cuda", "python", "rust"]
_Item: TypeAlias = Instruction | Function | Statement
_Map: TypeAlias = Callable[[Operand], object]

@type_check_only
class _Levels(TypedDict, total=False):
    """The flags that `ptxkit check` and `ptxkit run` share."""

    allow: _Names
    warn: _Names
    deny: _Names
    path: str | PathLike[str] | None
    """The file that the text stands for. The nearest configuration file above it applies."""
    config: str | PathLike[str] | None
    isolated: bool

@type_check_only
class _Options(_Levels, total=False):
    """The flags of `ptxkit check`."""

    cuda: str | None
    standalone: bool
    block: int | Sequence[int] | None
    deny_warnings: bool
    target: _Names
    """The GPUs that the code must compile for."""

def parse(source: str | bytes) -> Module:
    """Parse a module. Only syntax errors raise `ParseError`; `Module.check` finds the rest."""

def parse_fragment(source: str | bytes) -> Module:
    """Parse statements with no header and undeclared names, as in inline `asm`."""

def load(path: str | PathLike[str]) -> Module:
    """Parse a file."""

def check(source: str | bytes, **options: Unpack[_Options]) -> list[Diagnostic]:
    """All the errors and warnings of a module, syntax errors included."""

def check_source(
    source: str | bytes,
    language: _Language | None = None,
    *,
    fix: bool = False,
    **options: Unpack[_Options],
) -> Report:
    """Check a module, or the inline PTX in `cuda`, `python` or `rust` source. It can fix too."""

def check_file(
    file: str | PathLike[str],
    language: _Language | None = None,
    *,
    fix: bool = False,
    **options: Unpack[_Options],
) -> Report:
    """Check a file under the nearest configuration. Fixes go to the report, never to the file."""

def instruction(family: _Family, /, **fields: object) -> str:
    """The text of an instruction of a family, from its modifiers and operands by name."""

def guarded(guard: Operand | str | None, code: object) -> str:
    """The code with `guard` on each instruction that has none, if there is a guard."""

@overload
def format(source: str) -> str:
    """Format a module, keeping its comments. Raises `ParseError` on syntax errors."""

@overload
def format(source: bytes) -> bytes: ...
def extract(binary: bytes | str | PathLike[str]) -> Iterator[Entry]:
    """The PTX in a fatbin, object, library, executable or wheel, given as its bytes or its path."""

def link(modules: Sequence[Module]) -> Linked:
    """Merge modules into one. Raises `LinkError` if they disagree."""

def diff(old: Module, new: Module, *, kernel: str | None = None, context: int = 3) -> list[Change]:
    """What differs, apart from register numbers, label names, layout and debug information."""

def explain(query: str) -> str:
    """Describe an opcode, a full mnemonic, a special register or a diagnostic code."""

def _restore(source: bytes, is_fragment: bool, path: str) -> Module: ...
def _run(arguments: Sequence[str]) -> int: ...
def _tensor_map(
    element: int,
    address: int,
    sizes: Sequence[int],
    strides: Sequence[int],
    window: Sequence[int],
    element_strides: Sequence[int],
    swizzle: int,
    fills_nan: bool,
    corners: tuple[Sequence[int], Sequence[int]] | None,
) -> bytes: ...

@final
class _Session:
    def __new__(
        cls, gpu: str, seed: int, budget: int | None, checks: bool, path: PathLike[str]
    ) -> _Session: ...
    @staticmethod
    def of_run() -> _Session: ...
    @property
    def capability(self) -> int: ...
    @property
    def multiprocessors(self) -> int: ...
    @property
    def shared_bytes(self) -> int: ...
    def report_problem(self, problem: str) -> None: ...
    def take_findings(self) -> list[Diagnostic]: ...

@final
class _Kernel:
    def __new__(cls, session: _Session, name: str, ptx: str) -> _Kernel: ...
    @property
    def param_sizes(self) -> list[int]: ...
    def launch(
        self,
        grid: tuple[int, int, int],
        threads: int,
        cluster: int,
        shared_bytes: int,
        cooperative: bool,
        args: Sequence[bytes],
        storages: Sequence[tuple[int, str, memoryview]],
    ) -> int: ...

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
    def min_version(self) -> str | Any:  # Not `| None`, which every caller would have to rule out.
        """The oldest `.version` that it would be valid under; `None` if that cannot be told."""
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
    @property
    def statements(self) -> list[Statement]:
        """Those at its top level."""
    @property
    def prototypes(self) -> list[Function]:
        """The declarations without a body at its top level."""
    @property
    def symbols(self) -> list[Symbol]:
        """What its top level declares."""
    @property
    def undefined(self) -> list[Symbol]:
        """What it declares and does not define."""
    @property
    def reachable(self) -> list[Function]:
        """The kernels, the functions whose address is taken, and all that those may call."""
    @property
    def files(self) -> dict[int, str]:
        """The name of each `.file`, by its number."""
    def find(
        self, family: str | None = None, /, **modifiers: str | bool | None
    ) -> list[Instruction]:
        """Its instructions that match, as in `find("Ld", space="global")`."""
    def symbol(self, name: str) -> Symbol:
        """The function or top-level variable of that name. Raises `KeyError` if it has none."""
    def symbol_of(self, variable: Variable) -> Symbol | None:
        """The symbol of one of its variables or parameters. Those of a prototype have none."""
    def min_version_for(self, target: str | None = None) -> str:
        """`min_version` for that target. Raises `ValueError` with the cause if it is unknown."""
    def check(
        self,
        *,
        version: str | None = None,
        header_target: str | None = None,
        arch: _Names = None,
        **options: Unpack[_Options],
    ) -> list[Diagnostic]:
        """Its errors and warnings.

        `target`, or `arch` as `ptxas` calls it, names the GPUs to compile it for, as everywhere.
        `version` and `header_target` stand in for its header.
        """
    def slice(self, *names: str) -> Sliced:
        """Only these kernels, functions or variables, with all that they reach."""
    def edit(self) -> Edit:
        """Start a set of changes."""
    def __iter__(self) -> Iterator[Function]: ...
    def __getitem__(self, name: str, /) -> Function: ...
    def __contains__(self, name: str, /) -> bool: ...
    def __bytes__(self) -> bytes: ...
    def __eq__(self, other: object, /) -> bool:
        """Compares trees, not layout or comments."""
    def __hash__(self) -> int: ...

@final
class Function:
    """A kernel, a function or a prototype. It iterates over its instructions."""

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
        """For a kernel, with the offsets that its module's target gives, if ptxkit knows that."""
    @property
    def results(self) -> list[Variable]:
        """What a `.func` returns."""
    @property
    def properties(self) -> dict[str, list[int]]:
        """Directives such as `maxntid`, with their numbers."""
    @property
    def instructions(self) -> list[Instruction]:
        """Those of its body, nested scopes included."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int:
        """The line of the module where it starts, from 1."""
    @property
    def module(self) -> Module:
        """The module that it is in."""
    @property
    def demangled_name(self) -> str:
        """The C++ declaration or Rust path that its name stands for, or else its name."""
    @property
    def has_body(self) -> bool:
        """Whether it is a definition, and not a prototype."""
    @property
    def signature(self) -> Signature:
        """Everything before its body."""
    @property
    def statement(self) -> Statement:
        """The statement that declares it."""
    @property
    def statements(self) -> list[Statement]:
        """Those of its body, nested scopes included."""
    @property
    def variables(self) -> list[Variable]:
        """The variables and registers that its body declares."""
    @property
    def symbols(self) -> list[Symbol]:
        """Its parameters, results, registers, variables and labels."""
    @property
    def registers(self) -> list[resolved.Register]:
        """The registers that its instructions name, by their ids."""
    @property
    def scopes(self) -> list[Scope]:
        """Its body, then each nested scope in the order of their `{`."""
    @property
    def callees(self) -> list[Function]:
        """The functions that it calls, each once."""
    @property
    def callers(self) -> list[Function]:
        """The kernels and functions that call it, each once."""
    @property
    def has_unknown_callees(self) -> bool:
        """Whether it calls through a pointer with no list of targets."""
    @property
    def is_recursive(self) -> bool:
        """Whether it may call itself, directly or not."""
    @property
    def is_address_taken(self) -> bool:
        """Whether a call through a pointer may reach it."""
    @property
    def memory(self) -> MemorySizes:
        """The static memory that it needs, with all that it may call."""
    @property
    def declared_registers(self) -> RegisterCount:
        """The registers that it declares, used or not."""
    def find(
        self, family: str | None = None, /, **modifiers: str | bool | None
    ) -> list[Instruction]:
        """Its instructions that match, as in `find("Ld", space="global")`."""
    def symbol(self, name: str) -> Symbol:
        """The first of its symbols with that name. Raises `KeyError` if it has none."""
    def launch_bounds(self, target: str | None = None) -> LaunchBounds:
        """What its directives say of a launch on that GPU."""
    def liveness(self) -> Liveness:
        """Which registers hold a value that is still needed."""
    def param(self, name: str) -> Variable:
        """The parameter of that name. Raises `KeyError` if it has none."""
    def param_layout(self, target: str | None = None) -> ParamLayout:
        """A kernel's layout on that GPU; by default the module's, or sm_75 if that is older."""
    def run(
        self,
        grid: int | Sequence[int] = ...,
        block: int | Sequence[int] | None = None,
        args: Sequence[object] = ...,
        *,
        cluster: int | Sequence[int] | None = None,
        shared_bytes: int = 0,
        cooperative: bool = False,
        variables: dict[str, Any] | None = None,
        gpu: str | None = None,
        seed: int = 0,
        jobs: int | None = None,
        budget: int | None = None,
        checks: bool = True,
        **options: Unpack[_Levels],
    ) -> None:
        """Launch the kernel on the CPU and wait for it. Raises `RunError` if it fails or has bugs.

        `grid` is by default one block, and `block` the kernel's `.reqntid`. `args` has a value for
        each parameter: a number, the `bytes` of a struct, `None` for a null pointer, or a
        C-contiguous array or CPU tensor, which the kernel works on in place.

        `variables` gives arrays for `.global` and `.const` variables, by name. Each is copied in
        before the launch and, if it is writable, back after it. The others start anew each time.

        The rest are the flags of `ptxkit run`.
        """
    def cfg(self) -> Cfg:
        """Its control-flow graph, with dominators and loops."""
    def __iter__(self) -> Iterator[Instruction]: ...
    def __eq__(self, other: object, /) -> bool:
        """Compares trees, not layout or comments."""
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
    @property
    def count(self) -> int | None:
        """The `N` of `name<N>`."""
    @property
    def attributes(self) -> list[str]:
        """The members of `.attribute`, such as `managed`."""
    @property
    def initializer(self) -> list[Any] | None:
        """Its numbers and `DataAddress`es, with a list for each pair of inner braces."""
    @staticmethod
    def parse(declaration: str) -> Variable:
        """Read any declaration of one variable, such as `.const .u32 t[] = {1, 2}`."""
    def __new__(
        cls,
        space: str,
        type: str,
        name: str,
        *,
        dimensions: Sequence[int | None] | None = None,
        align: int | None = None,
        linkage: str | None = None,
        vec: str | None = None,
    ) -> Self: ...
    def initial_bytes(self) -> bytes | None:
        """The bytes that ptxas stores for it; `None` if there would be too many."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Instruction(_Fields):
    """An instruction. Its modifiers and operands are attributes, named as in the spec."""

    @property
    def mnemonic(self) -> str:
        """The opcode and modifiers as written: `ld.global.f32`."""
    @property
    def opcode(self) -> str:
        """The part that cannot be reordered: `ld`, `mul.lo`."""
    @property
    def family(self) -> _Family | None:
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
    def defs(self) -> list[Def]:
        """The registers that it writes, each with `is_partial`."""
    @property
    def uses(self) -> list[Register]:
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
    @property
    def operation(self) -> str | None:
        """What it computes, such as `add` or `block_barrier`, if analyses follow it."""
    @property
    def accesses(self) -> list[Access]:
        """Each access to memory that it makes, in the order of its operands."""
    @property
    def statement(self) -> Statement:
        """The statement that it is."""
    @property
    def pending_work(self) -> list[Pending]:
        """The asynchronous copies and MMAs that may be unfinished just before it."""
    @property
    def call_site(self) -> CallSite | None:
        """Its callee, arguments and results, if it is a call."""
    def map_operands(self, map: _Map) -> str:
        """Its text, with each operand replaced that `map` gives something for.

        Where `map` gives `None`, it is asked about the `parts` of the operand.
        """
    def __eq__(self, other: object, /) -> bool:
        """Whether it stands at the same place in a module with the same text."""
    def __hash__(self) -> int: ...

@final
class Operand:
    """An operand, a guard, or a part of one, such as an element of a vector."""

    @property
    def kind(self) -> str:
        """`name`, `constant`, `address`, `element`, `vector`, `list` or `sink`."""
    @property
    def name(self) -> str | None:
        """The name, the base of the address, or the array."""
    @property
    def register(self) -> Register | None:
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
    def parts(self) -> list[Operand]:
        """The operands directly inside it, such as elements, a base, or what follows a `!`."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def index(self) -> str | None:
        """The register in the index of an array's element."""
    @property
    def role(self) -> Literal["read", "write", "read_write"] | None:
        """What its instruction does to it; `None` if that matches no form."""
    @property
    def type(self) -> str | None:
        """The type that its instruction reads or writes it as; for a vector, that of an element.

        A label, a callee by name, a prototype, a whole list, a mixed vector and a `_` where no
        register may stand have none.
        """
    @property
    def symbol(self) -> Symbol | None:
        """What its name, the base of its address or its array refers to."""
    @property
    def instruction(self) -> Instruction:
        """The instruction that it is part of."""
    @property
    def writers(self) -> list[Instruction] | None:
        """For a register that is read, the instructions whose value it may hold."""
    @property
    def readers(self) -> list[Instruction] | None:
        """For a register that is written, the instructions that may read that value."""
    @property
    def may_be_initial(self) -> bool | None:
        """For a register that is read, whether it may still hold what it did at the start."""
    @property
    def uniformity(self) -> Literal["grid", "cta", "warp", "unknown", "thread"] | None:
        """The threads that are sure to agree on its register."""
    @property
    def known_value(self) -> KnownValue | None:
        """What is known of the number in its register."""
    @property
    def pointee(self) -> Pointee | None:
        """What the address in its register points into, if that is known."""
    def resolve(self) -> resolved.Resolved:
        """What it stands for, as one of the classes of `ptxkit.resolved`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Edit:
    """Changes to a module, which take effect together in `finish`. Code is taken with `str`."""

    def insert_before(self, instruction: _Item, code: object) -> None:
        """Insert statements before an instruction or any other statement, and after its labels."""
    def insert_after(self, instruction: _Item, code: object) -> None:
        """Insert statements after an instruction or any other statement."""
    def insert_at_entry(self, function: Function, code: object) -> None:
        """Insert code that runs once, before all else in a function and outside any loop."""
    def insert_at_exits(self, function: Function, code: object) -> None:
        """Insert code that runs as a thread leaves by `ret`, `exit` or the closing brace."""
    def replace(self, instruction: _Item, code: object) -> None:
        """Replace a statement. New instructions inherit the guard of an old one."""
    def remove(self, instruction: _Item) -> None:
        """Remove a statement, and its line if that is left empty."""
    def replace_operand(self, operand: Operand, code: object) -> None:
        """Replace an operand, a part of one, or the predicate of a guard."""
    def map_operands(self, subject: _Item, map: _Map) -> None:
        """Replace operands in an instruction or a function, as `Instruction.map_operands` does."""
    def clone_body(self, function: Function, map: _Map | None = None) -> BodyCopy:
        """A copy of a body, with fresh names for all that it declares. `map` replaces operands."""
    def inline_call(self, call: Instruction) -> None:
        """Replace a direct call with a copy of the callee's body."""
    def can_inline(self, call: Instruction) -> bool:
        """Whether `inline_call` would take this instruction."""
    def set_modifiers(self, instruction: Instruction, /, **modifiers: str | bool | None) -> None:
        """Set modifiers by name, as in `scope="gpu"`; `None` or `False` removes one."""
    def add_register(self, function: Function, type: str) -> str:
        """Declare a register, and return its fresh name."""
    def add_label(self, instruction: _Item) -> str:
        """Put a label before the instruction, and return its fresh name."""
    def add_variable(self, variable: Variable) -> None:
        """Declare a variable after the header."""
    def add_local_variable(self, function: Function, variable: Variable) -> None:
        """Declare a variable at the start of a function."""
    def add_param(self, function: Function, param: Variable) -> None:
        """Append a parameter to a function and its prototypes. Calls are yours to change."""
    def add_param_to_call_tree(self, roots: Sequence[Function], param: Variable) -> str:
        """Append a scalar parameter to `roots` and all that they call, and pass it at each call.

        Returns a register that holds its value in each of those functions.
        """
    def add_function(self, code: object) -> None:
        """Add a kernel, a function or a prototype. A `Function` keeps its source lines."""
    def rename(self, old: Symbol | str, new: str, *, within: Function | None = None) -> None:
        """Rename a symbol and its uses. A name is looked up at the top level, or in `within`."""
    def set_version(self, version: str) -> None:
        """Change the number after `.version`."""
    def set_target(self, target: str) -> None:
        """Change the architecture after `.target`."""
    def finish(self) -> Module:
        """The new module. Raises `EditError` if edits overlap or cause an error."""

@final
class BodyCopy:
    """A copy of a body under fresh names. `str` gives its statements, in a scope of their own."""

    def name(self, old: str) -> str:
        """What a register, variable or label of the body is called in the copy."""

@final
class Type:
    """What a data type holds. It is made from the string that the tree has, such as `f16x2`."""

    def __new__(cls, name: str) -> Self: ...
    @property
    def bits(self) -> int:
        """Its width; 1 for `pred`."""
    @property
    def is_signed(self) -> bool:
        """Whether it, or each of its elements, is a signed integer."""
    @property
    def is_float(self) -> bool:
        """Whether it, or each of its elements, is a floating-point number of any format."""
    @property
    def lanes(self) -> int:
        """How many values it packs: 2 for `f16x2`, and 1 for `f32`."""
    @property
    def element(self) -> Type:
        """The type of one of those, or the integer type that holds one if PTX has no name."""
    @property
    def exponent_bits(self) -> int | None:
        """The bits in the exponent of an element that is a float."""
    @property
    def mantissa_bits(self) -> int | None:
        """The bits in its mantissa, without the hidden one."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Statement:
    """A statement at the top level or in a body. The braces of a scope are statements too."""

    @property
    def kind(
        self,
    ) -> Literal[
        "instruction", "label", "variables", "function", "directive", "open", "close", "invalid"
    ]:
        """What it is, and so which of the next five attributes is set."""
    @property
    def instruction(self) -> Instruction | None:
        """The instruction that it is."""
    @property
    def label(self) -> str | None:
        """The name of the label that it is."""
    @property
    def variables(self) -> list[Variable]:
        """The variables or registers that it declares."""
    @property
    def declared_function(self) -> Function | None:
        """The kernel, function or prototype that it is."""
    @property
    def directive(self) -> Directive | None:
        """The directive that it is."""
    @property
    def symbols(self) -> list[Symbol]:
        """What it declares: its label, variables, function or list of targets."""
    @property
    def used_symbols(self) -> list[Symbol]:
        """What it names in operands, initialisers, aliases and lists of targets."""
    @property
    def function(self) -> Function | None:
        """The function whose body it is in."""
    @property
    def index(self) -> int:
        """Its place among the statements of that body, or of the top level."""
    @property
    def span(self) -> tuple[int, int]:
        """The start and end, in bytes of `bytes(module)`."""
    @property
    def line(self) -> int:
        """The line of the module where it starts, from 1."""
    @property
    def column(self) -> int:
        """In characters, from 1."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Symbol:
    """What a name refers to: a declaration of the module, or a special register."""

    @property
    def name(self) -> str:
        """Its name; for `%r<8>`, `%r`."""
    @property
    def kind(
        self,
    ) -> Literal[
        "register",
        "special_register",
        "variable",
        "param",
        "result",
        "function",
        "label",
        "branch_targets",
        "call_targets",
        "call_prototype",
    ]:
        """What it names. A parameter or result in `.reg` is a register."""
    @property
    def type(self) -> str | None:
        """The type that it is declared with."""
    @property
    def variable(self) -> Variable | None:
        """The declaration of a register, variable, parameter or result."""
    @property
    def statement(self) -> Statement | None:
        """The statement that defines it, or else first declares it."""
    @property
    def function(self) -> Function | None:
        """The function that it is declared in."""
    @property
    def scope(self) -> int | None:
        """Its index in that function's `scopes`."""
    @property
    def span(self) -> tuple[int, int] | None:
        """Where its declaration has the name."""
    @property
    def references(self) -> list[Reference]:
        """Every place that names it, in the order of the text."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Liveness:
    """The live registers of a function. Basic blocks are numbered as in `Function.cfg`."""

    @property
    def peak(self) -> RegisterCount:
        """The most that are live between two instructions."""
    def live_in(self, block: int) -> list[Register]:
        """Those that are live at the start of a basic block."""
    def live_out(self, block: int) -> list[Register]:
        """Those that are live at the end of a basic block."""
    def live_after(self, instruction: Instruction) -> list[Register]:
        """Those that are live just after an instruction."""

@final
class ModuleBuilder:
    """A module with 64-bit addresses under construction."""

    def __new__(cls, version: str, target: str) -> Self: ...
    def add_variable(self, variable: Variable) -> None:
        """Declare a variable."""
    def add_function(self, code: object) -> None:
        """Add a `FunctionBuilder`, a `Function` or text."""
    def finish(self) -> Module:
        """The formatted module. Raises `BuildError` if it has an error."""

@final
class FunctionBuilder:
    """A `.visible .entry`, or a `.func`, under construction. `str` gives its definition."""

    def __new__(cls, name: str, *, kernel: bool = False) -> Self: ...
    def set_linkage(self, linkage: str | None) -> None:
        """Set who else can see it."""
    def add_property(self, name: str, *values: int) -> None:
        """Add a directive such as `maxntid`."""
    def add_param(self, param: Variable) -> None:
        """Add a last parameter."""
    def add_result(self, result: Variable) -> None:
        """Add a result to a `.func`."""
    def add_variable(self, variable: Variable) -> None:
        """Declare a variable at the start of the body."""
    def add_register(self, type: str) -> str:
        """Declare a register, and return its name."""
    def new_label(self) -> str:
        """The name of a new label, which `push_label` places."""
    def push_label(self, name: str) -> None:
        """Place a label before the next statement."""
    def push(self, code: object) -> None:
        """Append statements."""

@final
class _Entries:
    """What `extract` returns."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> Entry: ...
