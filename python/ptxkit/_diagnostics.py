"""What a check finds. Spans count bytes of the source, and lines and columns count from 1."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Label:
    """A second place that helps to understand a diagnostic."""

    span: tuple[int, int]
    message: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A change that would fix a diagnostic."""

    span: tuple[int, int]
    replacement: str
    message: str
    is_certain: bool
    """Whether nothing else can be meant, so that `fix=True` applies it."""
    edits: list[tuple[tuple[int, int], str]] = field(hash=False)
    """Every span that it changes, the one above first, each with its new text."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """An error or a warning. `str` shows it in its source, as the command does."""

    severity: str
    """`error` or `warning`."""
    code: str
    """The kind of fault, such as `unknown-modifier`, which is stable."""
    message: str
    """What is wrong, in one line. The wording may change."""
    span: tuple[int, int] = field(repr=False)
    line: int
    column: int
    labels: list[Label] = field(hash=False, repr=False)
    notes: list[str] = field(hash=False, repr=False)
    suggestions: list[Suggestion] = field(hash=False, repr=False)
    """Alternative fixes, the likeliest first."""
    group: str | None = field(repr=False)
    """For a lint, its group, such as `bug`."""
    _rendered: str = field(repr=False)

    @property
    def is_error(self) -> bool:
        """Whether `ptxas` refuses the module for it, or its lint is denied."""
        return self.severity == "error"

    def __str__(self) -> str:
        return self._rendered


@dataclass(frozen=True, slots=True)
class Gap:
    """An `asm` statement, a function or an included file that could not be checked in full."""

    span: tuple[int, int]
    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Report:
    """The outcome of checking one text."""

    passed: bool
    """Whether `ptxkit check` would succeed."""
    diagnostics: list[Diagnostic] = field(hash=False)
    checked: int
    """How many `asm` statements were checked in full."""
    gaps: list[Gap] = field(hash=False)
    """Where the absence of a diagnostic proves nothing."""
    fixes: int
    """How many fixes were applied."""
    source: bytes = field(repr=False)
    """The text with those fixes, which the diagnostics refer to."""
    included: dict[str, "Report"] = field(default_factory=dict, hash=False)
    """By path, the files that it includes at any depth. `passed` covers them too."""
