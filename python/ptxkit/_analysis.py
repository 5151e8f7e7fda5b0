"""The results of analyses. Basic blocks and loops are known by their indices."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ._native import Instruction, Symbol, Variable


@dataclass(frozen=True, slots=True)
class Block:
    """A basic block."""

    index: int
    label: str | None
    """Its first label that something can branch to."""
    instructions: list[Instruction] = field(hash=False, repr=False)
    successors: list[int] = field(hash=False)
    predecessors: list[int] = field(hash=False)
    fallthrough: int | None
    """The successor that control reaches without a branch."""
    is_exit: bool
    """Whether control can leave the function here."""
    returns: bool
    """Whether the function can return here."""
    dominator: int | None
    """Its immediate dominator."""
    post_dominator: int | None
    """Its immediate post-dominator."""
    loop: int | None
    """The innermost loop that it is in."""


@dataclass(frozen=True, slots=True)
class Loop:
    """A set of basic blocks that can all reach each other."""

    header: int
    """The basic block where control enters it."""
    latches: list[int] = field(hash=False)
    """Its basic blocks that lead back to the header."""
    parent: int | None
    """The loop that it is nested in."""
    depth: int
    """1 for an outermost loop."""
    is_reducible: bool
    """Whether control can enter it only at the header."""


def _leads_to(goal: int, start: int | None, parent: Callable[[int], int | None]) -> bool:
    while start is not None and start != goal:
        start = parent(start)
    return start is not None


@dataclass(frozen=True)
class Cfg:
    """A control-flow graph. Basic block 0 is the entry."""

    blocks: tuple[Block, ...]
    """In the order of the text, unreachable ones included."""
    loops: tuple[Loop, ...]
    """Each before those nested in it."""

    @cached_property
    def _by_instruction(self) -> dict[Instruction, Block]:
        return {inst: block for block in self.blocks for inst in block.instructions}

    def block_of(self, instruction: Instruction) -> Block:
        """The basic block of an instruction. Raises `KeyError` for one of another function."""
        return self._by_instruction[instruction]

    def dominates(self, dominator: int, block: int) -> bool:
        """Whether every path from the entry to `block` passes through `dominator`."""
        return _leads_to(dominator, block, lambda index: self.blocks[index].dominator)

    def post_dominates(self, dominator: int, block: int) -> bool:
        """Whether every path from `block` to an exit passes through `dominator`."""
        return _leads_to(dominator, block, lambda index: self.blocks[index].post_dominator)

    def loop_blocks(self, loop: int) -> list[int]:
        """The basic blocks of a loop, those of nested loops included."""
        return [
            block.index
            for block in self.blocks
            if _leads_to(loop, block.loop, lambda index: self.loops[index].parent)
        ]

    def __repr__(self) -> str:
        return f"<Cfg blocks: {len(self.blocks)}, loops: {len(self.loops)}>"


@dataclass(frozen=True, slots=True)
class RegisterCount:
    """A number of registers."""

    words: int
    """The 32-bit words of all but the predicates. A 64-bit register takes two."""
    predicates: int


@dataclass(frozen=True, slots=True)
class MemorySizes:
    """The bytes that a function needs with all that it may call, and how many handles it names."""

    shared: int
    local: int
    constant: int
    has_dynamic_shared: bool
    """Whether it names an `.extern .shared` array, whose size the launch gives."""
    textures: int
    samplers: int
    surfaces: int


@dataclass(frozen=True, slots=True)
class LaunchBounds:
    """The bounds that a kernel sets itself."""

    block: tuple[int, int, int] | None
    """The shape of every thread block, from `.reqntid`."""
    max_threads: int | None
    min_blocks: int | None
    max_registers: int | None
    """`.maxnreg`."""
    register_limit: int | None
    """The most registers that `ptxas` gives each thread, given all the bounds."""


@dataclass(frozen=True, slots=True)
class ParamLayout:
    """The buffer of a kernel's arguments on one GPU."""

    params: list[Variable] = field(hash=False)
    """The parameters, each with its `offset`."""
    size: int
    """The bytes up to the end of the last one."""
    target: str


@dataclass(frozen=True, slots=True)
class Affine:
    """A sum of multiples of a thread's indices, cut to the width of the register."""

    tid: tuple[int, int, int]
    """The factors of `%tid.x`, `%tid.y` and `%tid.z`."""
    lane: int
    """The factor of `%laneid`."""
    constant: int


@dataclass(frozen=True, slots=True)
class KnownValue:
    """What is known of a register, read as an unsigned number."""

    bits: int
    """Its width."""
    ones: int
    """The bits that are known to be 1."""
    unknown: int
    """The bits that may be either. All others are 0."""
    min: int
    max: int
    constant: int | None
    """The number, if it can be only one."""
    affine: Affine | None


@dataclass(frozen=True, slots=True)
class Pointee:
    """What an address points into."""

    space: str
    variable: Symbol | None
    """The variable, if it is always the same one."""
    is_generic: bool
    """Whether the address is generic, and not an offset within the space."""


@dataclass(frozen=True, slots=True)
class Pending:
    """Asynchronous work that may still be going on."""

    start: Instruction
    newer_groups: int | None
    """The fewest groups that may have been committed after its own; `None` if it may have none."""
