"""Launches one compiled kernel."""

from __future__ import annotations

import math
from functools import cached_property
from importlib import import_module
from typing import Any

from .._native import _Kernel
from .arguments import Argument, encode, flatten
from .memory import Memory
from .ptx import read_ptx
from .session import Session

# After the grid: the stream, the function, two kinds of metadata and two hooks.
LEADING_ARGUMENTS = 6


class Launcher:
    def __init__(self, session: Session, source: Any, metadata: Any) -> None:
        self.session = session
        self.metadata = metadata
        with session.fitting():
            self.ptx = read_ptx(source, metadata)
            self.signature = dict(source.signature)
            self.cluster: int = metadata.num_ctas
            self.threads: int = metadata.num_warps * 32
            self.shared_bytes: int = metadata.shared
            self.is_cooperative = bool(metadata.launch_cooperative_grid)
            self.allocators = import_module("triton.runtime._allocation")
            self.layouts = metadata.tensordesc_meta or []

    @cached_property
    def kernel(self) -> _Kernel:
        """It waits for a launch, since Triton first drops kernels that the GPU has no room for."""
        with self.session.recording():
            return _Kernel(self.session.native, self.metadata.name, self.ptx)

    def __call__(self, x: int, y: int, z: int, *rest: Any) -> None:
        if len(rest) != LEADING_ARGUMENTS + len(self.signature):
            raise self.session.misfit("it calls the launcher with other arguments")
        stream, _, _, details, on_entry, on_exit, *values = rest
        arguments = [
            argument
            for (name, type), value in zip(self.signature.items(), values, strict=True)
            for argument in flatten(str(name), type, value)
        ]
        if on_entry is not None:
            on_entry(details)
        if min(x, y, z) > 0:
            grid = (x * self.cluster, y, z)
            self.launch(grid, arguments + self.scratch(math.prod(grid), stream))
        if on_exit is not None:
            on_exit(details)

    def scratch(self, blocks: int, stream: int) -> list[Argument]:
        """The two pointers that follow a kernel's own arguments."""
        pointers = []
        for kind, holder in (("global", "_allocator"), ("profile", "_profile_allocator")):
            with self.session.fitting():
                size = getattr(self.metadata, f"{kind}_scratch_size") * blocks
                alignment = getattr(self.metadata, f"{kind}_scratch_align")
                allocate = getattr(self.allocators, holder).get()
                if kind == "profile" and isinstance(allocate, self.allocators.NullAllocator):
                    allocate = _zeros
            buffer = allocate(size, alignment, stream) if size else None
            pointers.append(Argument(f"{kind}_scratch", "*i8", buffer))
        return pointers

    def launch(self, grid: tuple[int, int, int], arguments: list[Argument]) -> None:
        memory = Memory((it.name, it.tensor) for it in arguments if it.tensor is not None)
        try:
            encoded = list(encode(arguments, self.layouts, memory))
        except (AttributeError, LookupError) as error:
            raise self.session.misfit(error) from error
        if list(map(len, encoded)) != self.kernel.param_sizes:
            raise self.session.misfit(f"`{self.metadata.name}` has other parameters than expected")
        shape = (grid, self.threads, self.cluster, self.shared_bytes, self.is_cooperative)
        with self.session.recording():
            self.session.steps += self.kernel.launch(*shape, encoded, memory.storages())


def _zeros(size: int, alignment: int, stream: int) -> Any:
    torch = import_module("torch")
    return torch.zeros(size, dtype=torch.int8)
