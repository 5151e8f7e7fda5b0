import ptxkit
import pytest


def kernel(body):
    return ptxkit.parse(
        f""".version 8.0 .target sm_80 .address_size 64 .shared .f32 tile[8];
        .entry k(.param .u64 p) .reqntid 64
        {{ .reg .pred %p; .reg .b32 %r<4>; .reg .b64 %rd<4>; {body} }}"""
    )["k"]


def test_accesses_have_a_space_where_it_can_be_followed():
    function = kernel(
        """ld.param.u64 %rd1, [p]; cvta.shared.u64 %rd2, tile; st.v2.u32 [%rd2+8], {1, 2};
        ld.global.u64 %rd3, [%rd1]; atom.add.u32 %r1, [%rd3], 1;
        cp.async.ca.shared.global [tile], [%rd1], 16;"""
    )
    accesses = [access for inst in function.instructions[2:] for access in inst.accesses]
    assert [(str(it.address), it.space, it.is_generic, it.size, it.writes) for it in accesses] == [
        ("[%rd2+8]", "shared", True, 8, True),
        ("[%rd1]", "global", False, 8, False),
        ("[%rd3]", "generic", True, 4, True),
        ("[tile]", "shared", False, 16, True),
        ("[%rd1]", "global", False, 16, False),
    ]
    assert [it.is_atomic for it in accesses] == [False, False, True, False, False]
    assert accesses[0].address.pointee.variable == function.module.symbol("tile")
    assert function.memory.shared == 32


def test_an_operand_knows_what_flows_through_it():
    first, shift, guarded, last = kernel(
        "mov.u32 %r1, %tid.x; shl.b32 %r2, %r1, 2; @%p mov.u32 %r2, 7; add.u32 %r3, %r2, %r0;"
    )
    assert (last.a.writers, shift.d.readers) == ([shift, guarded], [last])
    assert (last.a.may_be_initial, last.b.may_be_initial) == (False, True)
    assert (last.d.writers, last.a.readers, shift.b.writers) == (None, None, None)
    assert [inst.defs[0].is_partial for inst in (shift, guarded)] == [False, True]
    value = shift.d.known_value
    assert (value.max, value.constant, value.affine.tid) == (252, None, (4, 0, 0))
    assert first.d.uniformity == "thread"


def test_a_copy_is_pending_until_it_is_waited_for():
    copy, _, wait, ret = kernel(
        """cp.async.ca.shared.global [tile], [%rd1], 4; cp.async.commit_group;
        cp.async.wait_group 0; ret;"""
    )
    assert (wait.pending_work, ret.pending_work) == ([ptxkit.Pending(copy, 0)], [])


def test_liveness(reduce, atom):
    liveness = reduce["warp_sum"].liveness()
    assert (liveness.live_in(1), liveness.live_out(0)) == (["%r1", "total"],) * 2
    assert liveness.peak == ptxkit.RegisterCount(words=3, predicates=1)
    assert reduce["reduce"].liveness().live_after(atom) == []
    with pytest.raises(IndexError):
        liveness.live_in(9)
    with pytest.raises(ValueError, match="another function"):
        liveness.live_after(atom)


def test_dominators_loops_and_calls(reduce, atom):
    function, callee = reduce["reduce"], reduce["warp_sum"]
    cfg = function.cfg()
    last = cfg.block_of(atom).index
    assert (cfg.dominates(1, last), cfg.dominates(2, last)) == (True, False)
    assert (cfg.post_dominates(3, 0), cfg.post_dominates(last, 0)) == (True, False)
    assert cfg.loop_blocks(0) == [1, 2]
    assert (function.callees, callee.callers, callee.is_recursive) == ([callee], [function], False)
    assert function.launch_bounds().max_threads == 256
