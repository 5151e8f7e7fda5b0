"""Stands in for Triton's CUDA driver."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from .imports import when_imported
from .launcher import Launcher
from .memory import watch_addresses
from .session import Session, misfit_message

# PTX has no fixed number, and scripts divide by it.
REGISTERS_PER_THREAD = 32
MAX_THREADS = 1024
STEPS_PER_MILLISECOND = 1e6


def activate(session: Session) -> None:
    runtime = import_module("triton.runtime")
    runtime.driver.set_active(Driver(session))
    runtime.Autotuner.check_disk_cache = tune_without_cache
    when_imported("torch", watch_addresses)


def tune_without_cache(_: object, key: object, configs: object, tune: Callable[[], None]) -> bool:
    """The cache is shared with real GPUs, and what is in it would go unchecked."""
    tune()
    return False


class Part:
    """Says so if Triton asks for more than it has."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(misfit_message(f"the driver has no `{name}`"))


class Utils(Part):
    def load_binary(self, name: str, *_: object) -> tuple[object, ...]:
        """The launcher loads the PTX. Triton only needs handles that are not None."""
        return name, name, REGISTERS_PER_THREAD, 0, MAX_THREADS

    def unload_module(self, _: object) -> None:
        pass

    def set_printf_fifo_size(self, _: int) -> None:
        pass

    def get_device_properties(self, _: object) -> dict[str, int]:
        return {
            "max_shared_mem": self._session.native.shared_bytes,
            "multiprocessor_count": self._session.native.multiprocessors,
            "max_num_regs": 1 << 16,
            "warpSize": 32,
            # The machine has no model of these. They are an H100's.
            "sm_clock_rate": 1_980_000,
            "mem_clock_rate": 2_619_000,
            "mem_bus_width": 5120,
        }


class Event:
    """It measures the host's time."""

    def __init__(self, enable_timing: bool = False) -> None:
        self.seconds = 0.0

    def record(self, stream: object = None) -> None:
        self.seconds = time.perf_counter()

    def synchronize(self) -> None:
        pass

    def elapsed_time(self, end: Event) -> float:
        return (end.seconds - self.seconds) * 1000


class Driver(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.utils = Utils(session)
        self.launcher_cls = partial(Launcher, session)
        compiler = import_module("triton.backends.compiler")
        self._target = compiler.GPUTarget("cuda", session.native.capability, 32)

    def is_active(self) -> bool:
        return True

    def get_current_target(self) -> Any:
        return self._target

    def get_device_capability(self, device: object = None) -> tuple[int, int]:
        return divmod(self._session.native.capability, 10)

    def get_current_device(self) -> int:
        return 0

    def set_current_device(self, device: object) -> None:
        pass

    def get_current_stream(self, device: object = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        return import_module("torch").device("cpu")

    def get_device_interface(self) -> object:
        return SimpleNamespace(Event=Event, synchronize=lambda device=None: None)

    def get_empty_cache_for_benchmark(self) -> None:
        pass

    def clear_cache(self, cache: object) -> None:
        pass

    def get_benchmarker(self) -> Callable[..., float | list[float]]:
        return self._count_steps

    def _count_steps(
        self, call: Callable[[], object], quantiles: Sequence[float] = (), **_: object
    ) -> float | list[float]:
        """Runs a configuration once. Steps stand for time, so the same one wins in each run."""
        before = self._session.steps
        call()
        cost = (self._session.steps - before) / STEPS_PER_MILLISECOND
        return [cost] * len(quantiles) if quantiles else cost
