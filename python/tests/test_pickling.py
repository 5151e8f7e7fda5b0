import pickle
from concurrent.futures import ProcessPoolExecutor

import ptxkit
import pytest


def copied(value):
    return pickle.loads(pickle.dumps(value))


def test_a_copy_is_equal_and_hashes_alike(reduce, atom):
    kernel = atom.function
    [diagnostic] = reduce.check(header_target="sm_50")
    fragment = ptxkit.parse_fragment("@!%p st.v2.u32 [%0], {%1, %tid.x};")
    [store] = fragment.instructions
    for value in [
        *[reduce, kernel, atom, atom.statement, atom.a, atom.a.symbol, atom.accesses[0]],
        *[fragment, store.guard, store.b.elements[1], store.b.elements[1].symbol],
        *[kernel.cfg(), kernel.param_layout(), kernel.signature, kernel.scopes[0], diagnostic],
        ptxkit.Variable.parse(".visible .global .attribute(.managed) .f32 t[] = {1.5}"),
        ptxkit.Variable.parse(".param .u64 .ptr .global .align 8 p"),
        ptxkit.Variable.parse(".reg .b32 _"),
    ]:
        assert {copied(value)} == {value}
        assert str(copied(value)) == str(value)
    [load] = ptxkit.parse_fragment(".reg .b32 r; @p ld.u32 r, [%0];").instructions
    assert [(it, it.is_partial) for it in copied(load.defs)] == [("r", True)]


def test_things_that_differ_are_unequal(saxpy, reduce):
    first, second = ptxkit.parse_fragment("ret; ret;").instructions
    assert first != second
    assert saxpy != reduce
    assert saxpy.instructions[0] != ptxkit.parse(saxpy.text.replace("[n]", "[a]")).instructions[0]
    formatted = ptxkit.parse(" ".join(saxpy.text.splitlines()[1:]))
    assert {formatted, formatted["saxpy"]} == {saxpy, saxpy["saxpy"]}


def test_a_pickle_holds_the_text_once(reduce):
    assert pickle.dumps([reduce, reduce.instructions]).count(b"warp_sum(") == 1


def test_a_pool_returns_modules_and_errors(root, saxpy):
    with ProcessPoolExecutor(1) as pool:
        assert pool.submit(ptxkit.load, root / "samples/saxpy.ptx").result() == saxpy
        with pytest.raises(ptxkit.ParseError, match=r"mistakes\.ptx:16") as caught:
            pool.submit(ptxkit.load, root / "samples/mistakes.ptx").result()
    assert caught.value.diagnostics[0].code == "missing-semicolon"
    assert "scale" in caught.value.module


def test_every_exception_keeps_its_details(saxpy):
    edit, builder = saxpy.edit(), ptxkit.ModuleBuilder("8.0", "sm_80")
    edit.insert_at_entry(saxpy["saxpy"], "bra NOWHERE;")
    builder.add_function(".entry k() { bra NOWHERE; }")
    other = ptxkit.parse(saxpy.text.replace("fma.rn", "fma.rz"))
    for fail, kind in [
        (edit.finish, ptxkit.EditError),
        (builder.finish, ptxkit.BuildError),
        (lambda: ptxkit.link([saxpy, other]), ptxkit.LinkError),
    ]:
        with pytest.raises(kind) as caught:
            fail()
        copy = copied(caught.value)
        assert (type(copy), str(copy), vars(copy)) == (kind, str(caught.value), vars(caught.value))
