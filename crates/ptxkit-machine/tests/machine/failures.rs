use ptxkit_machine::{FailureKind, Launch, Run};

use crate::{assert_fails, assert_threads, launch, module};

#[test]
fn a_failure_names_the_instruction_the_thread_and_the_buffer() {
    let module = ptxkit::parse(
        ".version 8.0
.target sm_80
.address_size 64
.func put(.reg .b64 at) {
    st.u32 [at], 1;
}
.entry fill(.param .u64 out) {
    .reg .u32 i; .reg .u64 at;
    mov.u32 i, %tid.y;
    ld.param.u64 at, [out];
    mad.wide.u32 at, i, 4, at;
    call put, (at);
}",
    )
    .unwrap();
    let mut out = [0u32; 5];
    let kernel = module.function("fill").unwrap();
    let failure = kernel.run(&Launch::new(1, (2, 8)), &mut [(&mut out).into()]).unwrap_err();
    snapbox::assert_data_eq!(
        failure.diagnostics()[0].render("fill.ptx", module.source()),
        snapbox::str![[r#"
error[out-of-bounds]: in thread (0, 5, 0) of block (0, 0, 0), `st.u32` writes 4 bytes at byte 20 of the buffer for `out` (20 bytes), which is out of bounds
  --> fill.ptx:5:5
   |
 5 |     st.u32 [at], 1;
   |     ^^^^^^^^^^^^^^^
   |
  ::: fill.ptx:12:5
   |
12 |     call put, (at);
   |     --------------- called from here
   |
   = note: guard the access, or check its index against the size
   = note: in launch 1, of `fill`, with the grid (1, 1, 1) and the block (2, 8, 1)
"#]]
    );
}

#[test]
fn no_access_leaves_what_the_kernel_was_given() {
    let data = ".shared .u32 tile[4]; .const .u32 table[2] = {1, 2}; .global .u32 counter;";
    for body in [
        "ld.u32 a, [out+256];",
        "ld.u32 a, [out+-4];",
        "st.u8 [out+102400], 0;",
        "mov.u64 x, 0; ld.global.u32 a, [x];",
        "mov.u64 x, -4; st.u32 [x], 0;",
        "atom.add.u32 a, [counter+4], 1;",
        "ld.v2.u32 {a, b}, [counter];",
        "mov.u32 b, tile; st.shared.u32 [b+16], 0;",
        "mov.u32 b, -4; ld.shared.u32 a, [b];",
        ".local .u32 mine; mov.u64 x, mine; ld.local.u32 a, [x+4];",
        "mov.u64 x, table; ld.const.u32 a, [x+8];",
        "cvta.const.u64 x, table; st.u32 [x], 0;",
        "mov.u64 x, buffer; ld.param.u64 y, [x+8];",
    ] {
        assert_fails(data, body, 32, FailureKind::OutOfBounds, "thread (0, 0, 0)");
    }
    assert_fails("", "st.u32 [own+132], 0;", 32, FailureKind::OutOfBounds, "thread (31, 0, 0)");
}

#[test]
fn an_address_of_the_host_reaches_nothing() {
    let mut secret = [7u32];
    let address = secret.as_mut_ptr() as usize;
    let module = module("", "st.u32 [out], 0;");
    let failure = module.function("k").unwrap().run(&Launch::new(1, 1), &mut [address.into()]);
    assert_eq!((failure.unwrap_err().kind(), secret), (FailureKind::OutOfBounds, [7]));
}

#[test]
fn a_shared_slice_is_not_written() {
    let module = module("", "ld.u32 a, [out]; st.u32 [out], a;");
    let failure = module.function("k").unwrap().run(&Launch::new(1, 1), &mut [(&[1u32]).into()]);
    assert!(failure.unwrap_err().message().ends_with("which is read-only"));
}

#[test]
fn an_access_is_aligned_to_its_whole_size() {
    assert_fails("", "ld.u32 a, [out+2];", 1, FailureKind::Misaligned, "no multiple of 4");
    assert_fails("", "st.v2.u32 [own], {1, 2};", 2, FailureKind::Misaligned, "thread (1, 0, 0)");
}

#[test]
fn an_access_stays_in_its_state_space() {
    let (data, kind) = (".shared .u32 tile;", FailureKind::WrongSpace);
    assert_fails(data, "cvta.shared.u64 x, tile; ld.global.u32 a, [x];", 1, kind, "`tile`");
    assert_fails(
        "",
        ".local .u32 mine; cvta.local.u64 x, mine; red.add.u32 [x], 1;",
        1,
        kind,
        "`mine`",
    );
    assert_fails("", "mbarrier.init.b64 [out], 1;", 1, kind, "`mbarrier.init.b64`");
}

#[test]
fn converting_a_pointer_of_another_space_is_no_fault() {
    assert_threads("", "cvta.to.shared.u64 x, out; mov.u32 a, 1;", 1, |_| 1);
}

#[test]
fn a_trap_ends_the_launch_and_keeps_what_was_written() {
    let module = module("", "st.u32 [own], 1; setp.eq.u32 p, g, 1; @p trap;");
    let outcome = launch(&module, &Launch::new(3, 1), vec![0; 3]);
    assert_eq!(
        (outcome.result.unwrap_err().kind(), outcome.words),
        (FailureKind::Trap, vec![1, 1, 0])
    );
}

#[test]
fn what_cannot_be_run_fails_only_if_it_is_reached() {
    let fetch = "setp.eq.u32 p, t, 5; @p tex.1d.v4.s32.s32 {a, b, c, d}, [out, {t}]; mov.u32 a, 1;";
    assert_threads("", fetch, 5, |_| 1);
    let words =
        "in thread (5, 0, 0) of block (0, 0, 0), `tex.1d.v4.s32.s32` cannot be run: textures";
    assert_fails("", fetch, 6, FailureKind::Unsupported, words);
}

#[test]
fn an_endless_loop_is_a_deadlock_if_nothing_changes_and_else_meets_the_budget() {
    assert_fails("", "again: bra again;", 64, FailureKind::Deadlock, "nothing changes");
    let counting = module("", "again: add.u64 x, x, 1; bra again;");
    let failure = launch(&counting, &Launch::new(1, 1).budget(200_000), vec![]).result.unwrap_err();
    assert_eq!(failure.kind(), FailureKind::Exhausted);
}

#[test]
fn a_branch_table_has_an_end() {
    let body = "table: .branchtargets end; brx.idx t, table; end:";
    assert_fails("", body, 2, FailureKind::IllegalOperation, "the index 1");
}
