import copy
import json
import pickle
import subprocess
import sys

import ptxkit
import pytest
from ptxkit import resolved as r

MODULE = ptxkit.parse(""".version 8.0 .target sm_80 .address_size 64
.global .u32 g[4];
.func (.param .b32 out) f(.param .b32 x) { st.param.f32 [out], 1.5; }
.entry k(.param .u64 n) {
    .reg .pred p; .reg .b32 t; .reg .v2 .b32 v; .param .b32 a, b;
L:  mov.u32 t, %tid.y;
    { .reg .b32 t; add.cc.s32 t, t+1, -1; }
    @!p ld.global.v2.b32 v, g[t+1];
    vmad.s32.s32.s32 t, -t.h1, t, t;
    st.param.b32 [a], t;
    call (b), f, (a);
    ld.param.b32 t, [b];
    bra L;
}""")
KERNEL = MODULE["k"]
MOVE, ADD, LOAD, VIDEO, STORE, CALL, RESULT, BRANCH = KERNEL


def test_an_operand_resolves_to_a_class_to_match_on():
    t, inner, p, x, y = KERNEL.registers
    assert [it.id for it in KERNEL.registers] == [0, 1, 2, 3, 4]
    assert (y.register, y.component) == ("v", r.Component.Y)
    assert MOVE.a.resolve() == r.Special(r.Sreg.TID, r.Component.Y) == r.Special("%tid", "y")
    assert [it.resolve() for it in ADD.operands] == [
        inner,
        r.Sum(inner, 1),
        r.Constant(0xFFFFFFFF, "s32"),
    ]
    assert (LOAD.guard.resolve(), LOAD.d.resolve()) == (r.Not(p), r.Vector((x, y)))
    assert LOAD.a.resolve() == r.Element(r.Variable(MODULE.symbol("g"), None), t, 4, 4)
    assert VIDEO.a.resolve() == r.Negated(r.Selected(t, 16, (1,)))
    assert CALL.callee.resolve() == r.Function(*MODULE["f"].statement.symbols)
    assert BRANCH.target.resolve() == r.Label(*KERNEL.statements[4].symbols)
    out = MODULE.symbol_of(MODULE["f"].results[0])
    assert [it.resolve() for it in MODULE["f"].instructions[0].operands] == [
        r.Address(r.Result(0, out, None), 0),
        r.Constant(0x3FC00000, "f32"),
    ]


def test_registers_of_different_scopes_differ_but_equal_their_names():
    outer, inner = MOVE.d.register, ADD.d.register
    assert (outer != inner, outer == inner, len({outer, inner, *STORE.uses})) == (True, False, 2)
    assert (outer == "t", inner == "t", outer != "t", outer == 1) == (True, True, False, False)
    assert "t" in {outer}
    assert (MOVE.defs, ADD.defs, json.dumps(ADD.uses)) == ([outer], [inner, "CC.CF"], '["t"]')
    assert (inner.symbol.scope, ADD.defs[1].symbol) == (1, None)
    live = KERNEL.liveness().live_after(MOVE)
    assert outer in live
    assert live.count("t") == 2


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_what_is_resolved_can_be_copied(clone):
    values = [LOAD.a.resolve(), CALL.call_site, ptxkit.Type("f16"), LOAD.a.parts[1].parts[0]]
    assert clone(values) == values
    assert clone(MOVE.d.register) != ADD.d.register
    assert clone(LOAD.defs[0]).is_partial


def test_a_call_is_paired_with_its_carriers():
    site = CALL.call_site
    [argument], [result] = site.arguments, site.results
    assert (site.callee, site.signature.name, MOVE.call_site) == (MODULE["f"], "f", None)
    assert (argument.operand.name, argument.formal.name, argument.carriers) == ("a", "x", [STORE])
    assert (result.operand.role, result.formal.name, result.carriers) == ("write", "out", [RESULT])


def test_types_and_defaults():
    pair = ptxkit.Type("bf16x2")
    assert (pair.bits, pair.lanes, str(pair.element), pair.is_float) == (32, 2, "bf16", True)
    assert (pair.exponent_bits, pair.mantissa_bits, ptxkit.Type("s8").is_signed) == (8, 7, True)
    add, load = ptxkit.parse_fragment("add.f32 a, b, c; ld.f32 a, [b];").instructions
    assert (add.rnd, add.rnd_or_default, ADD.rnd_or_default) == (None, "rn", None)
    assert (load.space_or_default, LOAD.space_or_default) == ("generic", "global")
    assert "space_or_default" in set(dir(load)) - set(dir(add))
    assert not hasattr(add, "space_or_default")


def test_operands_are_mapped_by_what_they_are():
    edit = MODULE.edit()
    outer, fresh = KERNEL.registers[0], []

    def replace(operand):
        if operand.resolve() == outer:
            # The edit can be used while it asks.
            fresh[:] = fresh or [edit.add_register(KERNEL, "b32")]
            return fresh[0]
        return None

    edit.map_operands(KERNEL, replace)
    assert LOAD.map_operands(replace) == f"@!p ld.global.v2.b32 v, g[{fresh[0]}+1];"
    named = [it for inst in edit.finish()["k"] for it in inst.defs + inst.uses if it == "t"]
    assert {it.symbol.scope for it in named} == {1}
    with pytest.raises(ZeroDivisionError):
        MOVE.map_operands(lambda _: 1 / 0)


def test_a_body_is_cloned_under_fresh_names():
    edit = MODULE.edit()
    copy = edit.clone_body(KERNEL, lambda it: 7 if it.name == "%tid" else None)
    edit.insert_at_entry(KERNEL, copy)
    instructions = edit.finish()["k"].instructions
    assert (len(instructions), str(instructions[0])) == (16, f"mov.u32 {copy.name('t')}, 7;")


def test_a_refused_inlining_names_its_cause():
    edit = MODULE.edit()
    assert (edit.can_inline(CALL), edit.can_inline(MOVE)) == (True, False)
    edit.inline_call(MOVE)
    with pytest.raises(ptxkit.EditError, match="it is not a call"):
        edit.finish()


def test_the_classes_are_loaded_on_first_use():
    script = """import sys, ptxkit
assert "ptxkit.resolved" not in sys.modules
assert ptxkit.resolved.Sreg.TID == "%tid"
assert not hasattr(ptxkit, "resolver")"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
