"""Kernels for the tests, with bugs that can be switched on."""

import triton
import triton.language as tl


@triton.jit
def double(src, dst, count, BUG: tl.constexpr = None):
    at = tl.program_id(0) * 128 + tl.arange(0, 128)
    values = tl.load(src + at, mask=at < count + (BUG == "overrun"))  # overrun
    if BUG == "race":
        at %= 128
    tl.store(dst + at, 2 * values, mask=at < count)  # race


@triton.jit
def elect(winner):
    tl.store(winner, tl.program_id(0))


@triton.jit
def elect_knowingly(winner):
    tl.store(winner, tl.program_id(0))  # ptxkit: allow(global-race)


@triton.jit
def wait_for(flag):
    while tl.atomic_add(flag, 0) == 0:
        pass
