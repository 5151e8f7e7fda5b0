"""The kernels of `triton_interpreter.py`. It prints the seconds of each as JSON."""
# mypy: ignore-errors

import json
import time
import timeit

import torch
import triton
import triton.language as tl


@triton.jit
def add(a, b, out, count, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = at < count
    tl.store(out + at, tl.load(a + at, inside) + tl.load(b + at, inside), inside)


@triton.jit
def softmax(a, out, width, BLOCK: tl.constexpr):
    inside = tl.arange(0, BLOCK) < width
    at = tl.program_id(0) * width + tl.arange(0, BLOCK)
    row = tl.load(a + at, inside, -float("inf"))
    powers = tl.exp(row - tl.max(row))
    tl.store(out + at, powers / tl.sum(powers), inside)


@triton.jit
def product(a, b, out, size, TILE: tl.constexpr, DEPTH: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, size, DEPTH):
        inner = start + tl.arange(0, DEPTH)
        left = tl.load(a + rows * size + inner[None, :])
        total = tl.dot(left, tl.load(b + inner[:, None] * size + columns), total)
    tl.store(out + rows * size + columns, total)


def measure(kernel, grid, inputs, expected, *rest):
    out = torch.empty_like(expected)
    times = timeit.repeat(
        lambda: kernel[grid](*inputs, out, *rest), timer=time.process_time, number=1, repeat=6
    )
    torch.testing.assert_close(out, expected)
    return min(times[1:])


torch.manual_seed(0)
a, b, rows = torch.rand(1 << 20), torch.rand(1 << 20), torch.randn(512, 781)
seconds = {
    "Add of a million": measure(add, (1024,), (a, b), a + b, 1 << 20, 1024),
    "Softmax of 512 by 781": measure(softmax, (512,), (rows,), rows.softmax(1), 781, 1024),
}
for name, dtype, tile in [
    ("f16", torch.half, 32),
    ("f16", torch.half, 64),
    ("f16", torch.half, 128),
    ("tf32", torch.float, 64),
]:
    # Eighths are exact in either type.
    a, b = ((torch.randint(-16, 17, (256, 256)) / 8).to(dtype) for _ in range(2))
    seconds[f"256-cubed product, {name}, tiles of {tile}"] = measure(
        product, (256 // tile,) * 2, (a, b), a.float() @ b.float(), 256, tile, 32
    )
print(json.dumps(seconds))
