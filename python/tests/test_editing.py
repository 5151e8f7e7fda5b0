import ptxkit
import pytest


def test_an_empty_edit_keeps_every_byte(reduce):
    assert bytes(reduce.edit().finish()) == bytes(reduce)


def test_modifiers_and_operands_change_in_place(reduce, atom):
    edit = reduce.edit()
    edit.set_modifiers(atom, scope="gpu", space=None)
    edit.replace_operand(atom.b, 1)
    old, new = "atom.sys.global.add.s32 %r10, [%rd3], %r7", "atom.gpu.add.s32 %r10, [%rd3], 1"
    assert edit.finish().text == reduce.text.replace(old, new)


def test_a_flag_is_set_with_a_bool(saxpy):
    edit = saxpy.edit()
    edit.set_modifiers(next(i for i in saxpy["saxpy"] if i.opcode == "fma"), ftz=True)
    assert "fma.rn.ftz.f32" in edit.finish().text


def test_a_modifier_takes_only_its_own_values(reduce, atom):
    with pytest.raises(TypeError, match="scope must be a str or None, not True"):
        reduce.edit().set_modifiers(atom, scope=True)
    for changes in ({"noftz": "false"}, {"scope": "global", "space": None}):
        edit = reduce.edit()
        edit.set_modifiers(atom, **changes)
        with pytest.raises(ptxkit.EditError, match="cannot be"):
            edit.finish()


def test_new_declarations_can_be_used(saxpy):
    kernel, edit = saxpy["saxpy"], saxpy.edit()
    edit.add_param(kernel, ptxkit.Variable("param", "u32", "seed"))
    register = edit.add_register(kernel, "b32")
    edit.insert_before(kernel.instructions[0], f"ld.param.u32 {register}, [seed];")
    edited = edit.finish()["saxpy"]
    assert edited.param("seed").offset == 24
    assert edited.instructions[0].defs == [register]


def test_renaming_follows_uses(reduce):
    edit = reduce.edit()
    edit.rename("warp_sum", "fold")
    edit.rename("NEXT", "AGAIN", within=reduce["reduce"])
    assert edit.finish().text == reduce.text.replace("warp_sum", "fold").replace("NEXT", "AGAIN")


def test_a_bad_edit_is_named(reduce, atom):
    edit = reduce.edit()
    edit.insert_before(atom, "membar.gl;")
    edit.insert_after(atom, "add.s32 %r1, %r1, %rd1;")
    with pytest.raises(ptxkit.EditError) as caught:
        edit.finish()
    assert (caught.value.kind, caught.value.edit) == ("invalid-result", 1)
    assert [found.code for found in caught.value.diagnostics] == ["operand-type"]
    with pytest.raises(ValueError, match="finished"):
        edit.remove(atom)


def test_an_instruction_of_another_module_is_refused(saxpy, atom):
    with pytest.raises(ValueError, match="another module"):
        saxpy.edit().remove(atom)


def test_items_of_the_top_level_can_be_edited(reduce):
    edit = reduce.edit()
    edit.remove(reduce["reduce"])
    edit.insert_before(reduce["warp_sum"], ".global .u32 seed;")
    edit.rename(reduce["warp_sum"].instructions[0].a.symbol, "input")
    edited = edit.finish()
    assert [str(symbol) for symbol in edited.symbols] == ["seed", "warp_sum"]
    assert edited["warp_sum"].params[0].name == "input"


def test_a_function_brings_its_source_lines(reduce):
    edit = ptxkit.parse('.version 8.0 .target sm_80 .file 1 "other.cu"').edit()
    edit.add_function(reduce["warp_sum"])
    assert str(edit.finish().instructions[0].source_positions[0]) == "reduce.cu:4:5"


def test_a_parameter_reaches_every_exit_of_a_call_tree(reduce):
    edit = reduce.edit()
    log = edit.add_param_to_call_tree(reduce.kernels, ptxkit.Variable("param", "u64", "log"))
    for function in reduce:
        edit.insert_at_exits(function, f"red.add.u32 [{log}], 1;")
    edited = edit.finish()
    assert [len(function.find("Red")) for function in edited] == [1, 2]
    assert [str(it) for it in edited.find("Call")[0].arguments.elements] == ["%r7", log]


def test_a_name_that_no_module_has_is_refused(reduce):
    for ask in (lambda: reduce.slice("typo"), lambda: ptxkit.diff(reduce, reduce, kernel="typo")):
        with pytest.raises(KeyError, match="typo"):
            ask()
