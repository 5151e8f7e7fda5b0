"""What the launches of a process have in common."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from .._errors import RunError
from .._native import _Session

TRIED_RELEASE = "3.9"


def misfit_message(cause: object) -> str:
    version = getattr(sys.modules.get("triton"), "__version__", "of an unknown version")
    return (
        f"Triton {version} does not fit ptxkit's driver: {cause}. "
        f"ptxkit is tested with Triton {TRIED_RELEASE}"
    )


@dataclass
class Session:
    native: _Session
    # What was raised, so that a test fails even if it catches it.
    errors: list[RunError] = field(default_factory=list)
    # Of all launches so far. The autotuner takes them for time.
    steps: int = 0

    def misfit(self, cause: object) -> RunError:
        """The error for a Triton that does not work as this driver expects."""
        message = misfit_message(cause)
        self.native.report_problem(message)
        self.errors.append(RunError(message, "unsupported", []))
        return self.errors[-1]

    @contextmanager
    def fitting(self) -> Iterator[None]:
        """For code that counts on the inner parts of Triton."""
        try:
            yield
        except (AttributeError, ImportError, LookupError, TypeError) as error:
            raise self.misfit(error) from error

    @contextmanager
    def recording(self) -> Iterator[None]:
        try:
            yield
        except RunError as error:
            self.errors.append(error)
            raise
