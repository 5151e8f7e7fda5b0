import ptxkit
import pytest


def test_a_module_is_built_from_parts():
    kernel = ptxkit.FunctionBuilder("fill", kernel=True)
    kernel.add_property("maxntid", 32, 2)
    value, done = kernel.add_register("f32"), kernel.new_label()
    kernel.push(ptxkit.instruction("Add", type="f32", ftz=True, d=value, a=1.5, b=2.0))
    kernel.push(ptxkit.instruction("St", type="f32", vec="v2", a="[out]", b=[value, value]))
    kernel.push(ptxkit.guarded(kernel.add_register("pred"), f"bra {done};"))
    kernel.push_label(done)
    builder = ptxkit.ModuleBuilder("8.0", "sm_80")
    builder.add_variable(ptxkit.Variable("global", "f32", "out", vec="v2"))
    builder.add_function(kernel)
    built = builder.finish()["fill"]
    assert built.properties == {"maxntid": [32, 2]}
    assert [inst.mnemonic for inst in built] == ["add.ftz.f32", "st.v2.f32", "bra"]
    assert (built.instructions[0].a.value, str(built.instructions[2].guard)) == (1.5, "%pred_0")


@pytest.mark.parametrize(
    ("type", "given", "written"),
    [
        ("f32", 1, "0f3F800000"),
        ("f32", 0.1, "0f3DCCCCCD"),
        ("f32", "0.1", "0f3DCCCCCD"),
        ("f64", 2**64 - 1, "0d43F0000000000000"),
        ("b32", 1.5, "0f3FC00000"),
        ("s32", -2.0, "-2"),
        ("pred", True, "1"),
        ("u32", "0x10", "16"),
    ],
)
def test_a_constant_is_written_in_the_type_of_the_instruction(type, given, written):
    assert ptxkit.instruction("Mov", type=type, d="d", a=given) == f"mov.{type} d, {written};"


@pytest.mark.parametrize(
    "text", ["%tid.x", "!p", "_", "[a]", "[a+0]", "[a+010]", "[a+-8]", "[a+-010]", "[a+1+1]", "[8]"]
)
def test_an_operand_in_a_string_is_read_as_the_parser_reads_it(text):
    [parsed] = ptxkit.parse_fragment(f"mov.b32 d, {text};").instructions
    assert ptxkit.instruction("Mov", type="b32", d="d", a=text) == str(parsed)


def test_a_call_is_built_with_tuples():
    call = ptxkit.instruction("Call", results=("r",), callee="f", arguments=("a", 1))
    assert call == "call (r), f, (a, 1);"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ptxkit.instruction("Add", e="%r1"), "no field called `e`"),
        (lambda: ptxkit.instruction("Add", type="f33"), "cannot be `f33`"),
        (lambda: ptxkit.instruction("Add", a="1; trap"), "not one operand"),
        (lambda: ptxkit.instruction("Add", a="a, b"), "not one operand"),
        (lambda: ptxkit.instruction("Add", a=2**64), "no integer of 64 bits"),
        (lambda: ptxkit.FunctionBuilder("a b"), "not a PTX name"),
        (lambda: ptxkit.FunctionBuilder("f").add_property("maxtid", 1), "not a directive"),
        (lambda: ptxkit.Variable.parse(".reg .b32 a, b"), "one variable"),
    ],
)
def test_a_bad_part_is_named(make, message):
    with pytest.raises(ValueError, match=message):
        make()
