"""Makes Triton launch its kernels on the machine.

Nothing here imports Triton or PyTorch before the script does.
"""

from __future__ import annotations

import sys
import warnings

from .._native import _Session
from . import driver
from .imports import when_imported
from .session import Session


def serve(session: Session) -> None:
    """From now on, Triton compiles for the session's GPU, and its kernels run here."""

    def set_knobs() -> None:
        # This comes before the rest of Triton, whose own `jit` functions depend on it.
        with session.fitting():
            knobs = sys.modules["triton.knobs"]
            if knobs.runtime.interpret:
                warnings.warn("ptxkit runs the kernels, so TRITON_INTERPRET is off", stacklevel=1)
            knobs.runtime.interpret = knobs.compilation.store_binary_only = False

    def activate() -> None:
        with session.fitting():
            driver.activate(session)

    when_imported("triton.knobs", set_knobs)
    when_imported("triton", activate)


def serve_run() -> None:
    """The same under `ptxkit run`, which has the settings and takes the findings."""
    serve(Session(_Session.of_run()))
