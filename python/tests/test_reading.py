import gc
import struct
import sys
import threading

import ptxkit
import pytest


def test_str_and_bytes_give_the_same_module(saxpy):
    assert ptxkit.parse(saxpy.text) == ptxkit.parse(bytes(saxpy)) == saxpy
    assert (saxpy.version, saxpy.target, saxpy.address_size) == ("8.0", "sm_80", 64)


def test_a_file_as_people_save_it_gives_the_same_tree(saxpy):
    saved = b"\xef\xbb\xbf// caf\xe9\r\n" + bytes(saxpy).replace(b"\n", b"\r\n") + b"\0"
    module = ptxkit.parse(saved)
    assert module == saxpy
    assert bytes(module) == saved


def test_functions_are_found_by_name_and_by_iteration(reduce):
    assert [function.name for function in reduce] == ["warp_sum", "reduce"]
    assert reduce.kernels == [reduce["reduce"]]
    assert reduce["reduce"].properties == {"maxntid": [256]}
    assert (reduce["reduce"].line, reduce["reduce"].module) == (27, reduce)
    assert "warp_sum" in reduce and "missing" not in reduce
    with pytest.raises(KeyError, match="missing"):
        reduce["missing"]


def test_parameters_have_a_layout_for_each_target():
    kernel = ptxkit.parse(
        ".version 8.0 .target sm_80 .entry k(.param .u8 a, .param .align 32 .b8 b[64]) {}"
    )["k"]
    assert [(p.name, p.offset, p.size) for p in kernel.params] == [("a", 0, 1), ("b", 32, 64)]
    layout = kernel.param_layout("sm_90")
    assert (layout.params[1].offset, layout.size, layout.target) == (16, 80, "sm_90")
    assert kernel.param("b").dimensions == [64]


def test_only_a_kernel_has_a_layout(reduce):
    assert [param.offset for param in reduce["warp_sum"].params] == [None]
    with pytest.raises(ValueError, match="not a kernel"):
        reduce["warp_sum"].param_layout()


def test_a_parameter_says_what_it_points_to():
    source = ".entry k(.param .u64 .ptr .global .align 16 p, .param .u64 n) {}"
    p, n = ptxkit.parse(source)["k"].params
    assert (p.align, p.pointer.space, p.pointer.align, n.pointer) == (8, "global", 16, None)


def test_equal_values_hash_alike(saxpy):
    first, second = ptxkit.parse_fragment("ld.u32 %0, [%1]; ld.u32 %0, [%1+0];").instructions
    assert len({first.a, second.a}) == 1
    assert len({*saxpy["saxpy"].params, *saxpy["saxpy"].params}) == 4


def test_source_positions_sort_by_place():
    source = '.file 1 "a.cu" .entry k() { .loc 1 10 1 ret; .loc 1 9 5 ret; }'
    positions = sorted(inst.source_positions[0] for inst in ptxkit.parse(source)["k"])
    assert [str(position) for position in positions] == ["a.cu:9:5", "a.cu:10:1"]


def test_modifiers_and_operands_are_attributes(atom):
    assert (atom.scope, atom.sem, atom.op, atom.type) == ("sys", None, "add", "s32")
    assert atom.noftz is False
    assert (str(atom.d), atom.a.kind, atom.a.register, atom.c) == ("%r10", "address", "%rd3", None)
    assert atom.modifiers == {"scope": "sys", "space": "global", "op": "add", "type": "s32"}
    assert list(atom.named_operands) == ["d", "a", "b"]
    assert "scope" in dir(atom)
    with pytest.raises(AttributeError, match="no modifier or operand called"):
        _ = atom.shape


def test_an_instruction_knows_its_registers_effects_and_place(atom):
    assert (atom.defs, atom.uses) == (["%r10"], ["%rd3", "%r7"])
    assert {"reads global", "writes global"} <= set(atom.effects)
    assert [str(position) for position in atom.source_positions] == ["reduce.cu:14:20"]
    assert (
        repr(atom)
        == f"<Instruction atom.sys.global.add.s32 %r10, [%rd3], %r7; at line {atom.line}>"
    )


def test_operands_of_a_fragment():
    [store] = ptxkit.parse_fragment("@!%p st.v2.f32 [%0+-8], {%1, 0f3FC00000};").instructions
    assert store.guard.inverted
    assert (store.a.name, store.a.offset) == ("%0", -8)
    assert [element.value for element in store.b.elements] == [None, 1.5]


def test_a_variable_has_its_bytes():
    [table] = ptxkit.parse(".global .u16 table[3] = {1, 0x200};").variables
    assert table.initial_bytes() == struct.pack("<3H", 1, 0x200, 0)


def test_the_graph_has_blocks_and_loops(reduce):
    cfg = reduce["reduce"].cfg()
    [loop] = cfg.loops
    header = cfg.blocks[loop.header]
    assert (header.label, header.dominator, header.loop) == ("NEXT", 0, 0)
    assert [(block.fallthrough, block.returns) for block in cfg.blocks[-2:]] == [
        (len(cfg.blocks) - 1, True),  # a guarded `ret`
        (None, True),
    ]
    assert [inst for block in cfg.blocks for inst in block.instructions] == list(reduce["reduce"])


def test_an_operand_outlives_every_other_reference_to_its_module():
    operand = ptxkit.parse_fragment("mov.u32 %0, %tid.x;").instructions[0].a
    gc.collect()
    assert (operand.name, operand.selector) == ("%tid", "x")


def test_parsing_releases_the_gil():
    source = ".entry k() {" + "ret;" * 200_000 + "}"
    may_run, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: (may_run.wait(), has_run.set()))
    interval = sys.getswitchinterval()
    other.start()
    # With no forced switches, the other thread runs only if the parser lets go.
    sys.setswitchinterval(1000)
    try:
        may_run.set()
        ran_meanwhile = any(ptxkit.parse(source) and has_run.is_set() for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
        other.join()
    assert ran_meanwhile
