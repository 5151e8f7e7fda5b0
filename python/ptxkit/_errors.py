"""The exceptions that carry diagnostics."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._diagnostics import Diagnostic
    from ._native import Module
    from ._transform import Conflict


class ParseError(ValueError):
    """The text has syntax errors. It prints them as the command does.

    `diagnostics` holds them, and `module` what the parser recovered.
    """

    __module__ = "ptxkit"

    def __init__(self, diagnostics: list[Diagnostic], module: Module) -> None:
        super().__init__("\n\n".join(map(str, diagnostics)))
        self.diagnostics = diagnostics
        self.module = module

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.diagnostics, self.module), self.__dict__


class EditError(ValueError):
    """Edits overlap, or leave the module with a new error.

    `kind` is `invalid-argument`, `overlap`, `name-conflict`, `invalid-result` or `changes-meaning`.
    `edit` is the number of the edit at fault, from 0; `diagnostics` are the new errors, if any.
    """

    __module__ = "ptxkit"

    def __init__(self, message: str, kind: str, edit: int, diagnostics: list[Diagnostic]) -> None:
        super().__init__(message)
        self.kind = kind
        self.edit = edit
        self.diagnostics = diagnostics

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.kind, self.edit, self.diagnostics), self.__dict__


class BuildError(ValueError):
    """A builder was given a name that cannot be used, or its module has the `diagnostics`."""

    __module__ = "ptxkit"

    def __init__(self, message: str, diagnostics: list[Diagnostic]) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.diagnostics), self.__dict__


class LinkError(ValueError):
    """Modules disagree. It prints its `conflicts` as the command does."""

    __module__ = "ptxkit"

    def __init__(self, conflicts: list[Conflict]) -> None:
        super().__init__("\n\n".join(map(str, conflicts)))
        self.conflicts = conflicts

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.conflicts,), self.__dict__


class RunError(RuntimeError):
    """A kernel could not be launched, or did not end well. It prints as the command does.

    `kind` says why, such as `out-of-bounds`, `deadlock`, `unsupported` or `invalid-launch`. It is
    `findings` if the launch was complete, and the checks found races or other bugs.
    `diagnostics` name the instructions and the threads, if the fault is in the module.
    """

    __module__ = "ptxkit"

    def __init__(self, message: str, kind: str, diagnostics: list[Diagnostic]) -> None:
        super().__init__("\n\n".join(map(str, diagnostics)) or message)
        self.kind = kind
        self.diagnostics = diagnostics

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.kind, self.diagnostics), self.__dict__
