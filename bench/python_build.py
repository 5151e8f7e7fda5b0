"""Times building instructions with the Python package, beside parsing the same ones."""

import timeit
from collections.abc import Callable

import ptxkit

REPEATS = 5000
PER_REPEAT = 8


def fill(kernel: ptxkit.FunctionBuilder) -> None:
    """A mix like that of compiled code."""
    new, push = ptxkit.instruction, kernel.push
    for index in range(REPEATS):
        push(new("Mov", type="u32", d="%r1", a="%tid.x"))
        push(new("Add", type="s32", d="%r1", a="%r1", b=index))
        push(new("Mul", mode="wide", type="u32", d="%rd1", a="%r1", b=4))
        push(new("Ld", space="global", type="f32", d="%f1", a="[%rd1+8]"))
        push(new("Fma", rnd="rn", type="f32", d="%f1", a="%f1", b=1.5, c="%f0"))
        push(new("Cvt", rnd="rn", dtype="f32", atype="s32", d="%f0", a="%r1"))
        push(new("Setp", cmp="lt", type="s32", p="%p", a="%r1", b="%r0"))
        push(new("St", space="global", vec="v2", type="f32", a="[%rd1]", b=["%f0", "%f1"]))


def kernel() -> ptxkit.FunctionBuilder:
    built = ptxkit.FunctionBuilder("k", kernel=True)
    built.push(".reg .pred %p; .reg .b32 %r<2>; .reg .f32 %f<2>; .reg .b64 %rd<2>;")
    fill(built)
    return built


def main() -> None:
    module = ptxkit.ModuleBuilder("8.0", "sm_80")
    module.add_function(kernel())
    text = module.finish().text
    passes: dict[str, Callable[[], object]] = {
        "parse": lambda: ptxkit.parse(text),
        "build and push": kernel,
        "finish": module.finish,
    }
    for name, work in passes.items():
        seconds = min(timeit.repeat(work, number=1, repeat=15))
        print(f"{name:16}{seconds * 1e6 / (REPEATS * PER_REPEAT):7.2f} us for each instruction")


if __name__ == "__main__":
    main()
