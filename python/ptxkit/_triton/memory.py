"""Where the storages of tensors lie for a kernel.

A storage gets an address far from all others, so that an overrun lands in none of them. But a
script that has asked for an address may put it in a table of pointers, so that storage stays at
its true address, and every launch can reach it.
"""

from __future__ import annotations

import bisect
import ctypes
import functools
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

# Neither Linux nor the machine gives out addresses from here on.
FIRST_ADDRESS = 0x4000_0000_0000
GAP = 1 << 34
# Triton compiles for whether a pointer is a multiple of this.
ALIGNMENT = 16

_exposed: WeakValueDictionary[int, Any] = WeakValueDictionary()


def watch_addresses() -> None:
    """Notes the storages whose `data_ptr` the script takes."""
    torch = sys.modules["torch"]

    def watching(data_ptr: Callable[[Any], int]) -> Callable[[Any], int]:
        @functools.wraps(data_ptr)
        def watched(self: Any) -> int:
            address = data_ptr(self)
            caller = sys._getframe(1)
            while caller.f_code.co_name == "data_ptr" and caller.f_back:
                caller = caller.f_back
            # The code that Triton generates to read arguments has no module.
            package = caller.f_globals.get("__name__", "triton").partition(".")[0]
            if package not in ("ptxkit", "torch", "triton") and self.device.type == "cpu":
                storage = self.untyped_storage() if isinstance(self, torch.Tensor) else self
                _exposed[id(storage)] = storage
            return address

        return watched

    for owner in (torch.Tensor, torch.UntypedStorage):
        owner.data_ptr = watching(owner.data_ptr)


@dataclass
class Region:
    """Storages that overlap, in the host's addresses."""

    start: int
    end: int
    names: list[str]
    is_exposed: bool
    address: int = 0


def _extent(name: str, tensor: Any) -> tuple[int, int]:
    # As what `triton.reinterpret` gives.
    while not hasattr(tensor, "untyped_storage") and hasattr(tensor, "base"):
        tensor = tensor.base
    if hasattr(tensor, "untyped_storage"):
        storage = tensor.untyped_storage()
        if storage.device.type != "cpu":
            raise ValueError(f"`{name}` is on {storage.device}, and ptxkit needs it on the CPU")
        return storage.data_ptr(), storage.nbytes()
    if not hasattr(tensor, "nbytes"):
        raise TypeError(f"`{name}` has no `untyped_storage` or `nbytes` to give its bounds")
    return tensor.data_ptr(), tensor.nbytes() if callable(tensor.nbytes) else tensor.nbytes


class Memory:
    """What one launch can reach. The caller keeps the tensors alive."""

    def __init__(self, tensors: Iterable[tuple[str, Any]]) -> None:
        self._kept = list(_exposed.values())
        extents = [(*_extent(name, tensor), [name]) for name, tensor in tensors]
        extents += [(storage.data_ptr(), storage.nbytes(), []) for storage in self._kept]
        self._regions: list[Region] = []
        for start, size, names in sorted(extents, key=lambda it: it[0]):
            if not (start and size):
                continue
            if not self._regions or self._regions[-1].end <= start:
                self._regions.append(Region(start, start, [], is_exposed=False))
            region = self._regions[-1]
            region.end = max(region.end, start + size)
            region.names += names
            region.is_exposed |= not names

        # In the order of the arguments, so that each run has the same addresses.
        order = {names[0]: position for position, (_, _, names) in enumerate(extents) if names}
        free = FIRST_ADDRESS
        for region in sorted(self._regions, key=lambda it: order[it.names[0]] if it.names else 0):
            region.address = region.start if region.is_exposed else free + region.start % ALIGNMENT
            if not region.is_exposed:
                free += ((region.end - region.start) // GAP + 2) * GAP

    def address_of(self, tensor: Any) -> int:
        pointer: int = tensor.data_ptr()
        index = bisect.bisect_right(self._regions, pointer, key=lambda it: it.start) - 1
        if index < 0 or pointer > self._regions[index].end:
            return 0
        return self._regions[index].address + pointer - self._regions[index].start

    def storages(self) -> list[tuple[int, str, memoryview]]:
        """Each one's address for the kernel, what messages call it, and its bytes."""
        return [(it.address, _subject(it.names), _view(it.start, it.end)) for it in self._regions]


def _subject(names: list[str]) -> str:
    listed = " and ".join(f"`{name}`" for name in names)
    return f"the storage of {listed or 'a tensor that is no argument'}"


# ctypes would make and keep a type for each size.
_from_memory = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)
_PYBUF_WRITE = 0x200


def _view(start: int, end: int) -> memoryview:
    view: memoryview = _from_memory(start, end - start, _PYBUF_WRITE)
    return view
