"""From the arguments of a Triton kernel to the bytes of its PTX parameters."""

from __future__ import annotations

import ctypes
import operator
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._native import _tensor_map
from .memory import Memory

# As `tensormap.replace` numbers it, like the types in Triton's metadata.
TF32 = 11


class Argument(NamedTuple):
    name: str
    type: str
    value: Any

    @property
    def is_descriptor(self) -> bool:
        return self.type.startswith("tensordesc")

    @property
    def tensor(self) -> Any:
        if self.is_descriptor:
            return self.value.base
        return self.value if self.type[0] == "*" and hasattr(self.value, "data_ptr") else None


def flatten(name: str, type: Any, value: Any) -> Iterator[Argument]:
    if isinstance(type, tuple):
        for index, (inner, element) in enumerate(zip(type, value, strict=True)):
            yield from flatten(f"{name}[{index}]", inner, element)
    elif type != "constexpr":
        yield Argument(name, type, value)


def encode(arguments: list[Argument], layouts: list[Any], memory: Memory) -> Iterator[bytes]:
    """`layouts` has an entry for each descriptor, or none if the GPU has no tensor maps."""
    remaining = iter(layouts)
    for argument in arguments:
        name, type, value = argument
        if argument.is_descriptor:
            yield from _descriptor(name, value, next(remaining, None), memory)
        elif type[0] == "*":
            address = (value or 0) if argument.tensor is None else memory.address_of(value)
            yield _number("u64", address)
        else:
            yield _number(type, value)


def _number(type: str, value: Any) -> bytes:
    match type:
        case "fp16":
            return struct.pack("<e", value)
        case "bf16":
            return bytes(ctypes.c_float(value))[2:]
        case "fp32" | "f32":
            return bytes(ctypes.c_float(value))
        case "fp64":
            return struct.pack("<d", value)
    if type[0] not in "iu" or not type[1:].isdigit():
        raise LookupError(f"an argument has the type `{type}`")
    size = max(int(type[1:]) // 8, 1)
    return (operator.index(value) & (1 << 8 * size) - 1).to_bytes(size, "little")


def _descriptor(name: str, it: Any, layout: Any, memory: Memory) -> Iterator[bytes]:
    address, fills_nan = memory.address_of(it.base), getattr(it, "padding", None) == "nan"
    rounds = getattr(it, "round_f32_to_tf32", None)
    if layout is None:
        yield from (_number("i64", word) for word in (address, *it.shape, *it.strides))
        yield from (_number("i1", flag) for flag in (fills_nan, rounds) if flag is not None)
    else:
        # Triton lists dimensions from the outermost, and counts four-bit elements in pairs.
        sizes = [it.shape[-1] * (2 if layout["fp4_padded"] else 1), *it.shape[-2::-1]]
        is_im2col = layout.get("is_im2col")
        corners = is_im2col and (it.pixel_box_lower_corner[::-1], it.pixel_box_upper_corner[::-1])
        try:
            yield _tensor_map(
                element=TF32 if rounds else layout["elem_type"],
                address=address,
                sizes=sizes,
                strides=[stride * layout["elem_size"] for stride in it.strides[-2::-1]],
                window=layout["block_size"][::-1],
                element_strides=((is_im2col and it.element_strides) or [])[::-1],
                swizzle=layout["swizzle"],
                fills_nan=fills_nan,
                corners=corners or None,
            )
        except (OverflowError, ValueError) as error:
            raise ValueError(f"`{name}` cannot be a tensor map: {error}") from None
    yield from (_number("i32", size) for size in it.shape)
    yield from (_number("i64", stride) for stride in it.strides)
