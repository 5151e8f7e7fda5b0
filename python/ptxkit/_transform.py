"""The results of cutting, merging and comparing modules."""

from dataclasses import dataclass, field

from ._native import Module


@dataclass(frozen=True, slots=True)
class Sliced:
    """The result of `Module.slice`."""

    module: Module
    dropped_dwarf: bool
    """Whether DWARF was left out because it describes something that was cut."""


@dataclass(frozen=True, slots=True)
class Renamed:
    """A private function or variable whose name another module uses too."""

    module: int
    """The index of its module among the inputs."""
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Linked:
    """The result of `link`."""

    module: Module
    renamed: list[Renamed] = field(hash=False)
    dropped_dwarf: bool
    """Whether DWARF was left out, because that of several modules cannot be merged."""


@dataclass(frozen=True, slots=True)
class Conflict:
    """Something that two modules disagree on. `str` shows the lines of its places."""

    message: str
    places: list[tuple[int, tuple[int, int], str]] = field(hash=False)
    """Each is the index of a module, a span in it, and what the module says there."""
    _rendered: str = field(repr=False)

    def __str__(self) -> str:
        return self._rendered


@dataclass(frozen=True, slots=True)
class DiffLine:
    """A statement, a parameter or a row of an initialiser. `str` puts `+` or `-` before it."""

    old_line: int | None
    """`None` if it was added."""
    new_line: int | None
    """`None` if it was removed."""
    text: str

    def __str__(self) -> str:
        sign = "+" if self.old_line is None else "-" if self.new_line is None else " "
        return f"{sign} {self.text}"


@dataclass(frozen=True, slots=True)
class Change:
    """How the header, one function or one variable differs."""

    kind: str
    """`header`, `kernel`, `function` or `variable`."""
    old_name: str | None
    """`None` if it was added, and for the header."""
    new_name: str | None
    """`None` if it was removed, and for the header."""
    hunks: list[list[DiffLine]] = field(hash=False, repr=False)
    """The runs of changed lines, each with the unchanged lines around it."""

    def __str__(self) -> str:
        title = f"{self.kind} {self.new_name or self.old_name or ''}".rstrip()
        return title + "\n" + "\n  ...\n".join("\n".join(map(str, hunk)) for hunk in self.hunks)
