use ptxkit_machine::{FailureKind, Launch};

use crate::{assert_fails, assert_threads, launch, module};

const SHARED: &str = ".shared .u32 left[8], right[8]; .extern .shared .u32 rest[];";
const TOUCH: &str = "st.shared.u32 [left], 1; st.shared.u32 [right], 2; mov.u32 b, rest;";

#[test]
fn an_overrun_into_a_neighbour_is_out_of_bounds() {
    let locals = ".local .u32 one[4], two[4]; st.local.u32 [two], 0; st.local.u32 [one], 0;";
    for (body, place) in [
        (format!("{TOUCH} ld.shared.u32 a, [left+32];"), "byte 32 of `left`"),
        (format!("{TOUCH} ld.shared.u32 a, [right+-4];"), "byte -4 of `right`"),
        (format!("{TOUCH} ld.shared.u32 a, [left+-4];"), "byte -4 of `left`"),
        (format!("{TOUCH} cvta.shared.u64 x, left; ld.u32 a, [x+40];"), "byte 40 of `left`"),
        (format!("{TOUCH} ld.shared.u32 a, [b+-4];"), "byte -4 of dynamic"),
        (format!("{locals} ld.local.u32 a, [one+16];"), "byte 16 of `one`"),
        (format!("{locals} cvta.local.u64 x, two; ld.u32 a, [x+-4];"), "byte -4 of `two`"),
    ] {
        assert_fails(SHARED, &body, 1, FailureKind::OutOfBounds, place);
        let unchecked =
            launch(&module(SHARED, &body), &Launch::new(1, 1).checks(false), Vec::new());
        assert!(unchecked.result.is_ok(), "{body}");
    }
    let constants = ".const .u32 one[2], two[2];";
    assert_fails(
        constants,
        "ld.const.u32 a, [one+8];",
        1,
        FailureKind::OutOfBounds,
        "byte 8 of `one`",
    );
}

#[test]
fn too_little_dynamic_memory_is_told_with_what_is_needed() {
    let failure =
        assert_fails(SHARED, "st.shared.u32 [rest+12], 1;", 1, FailureKind::OutOfBounds, "dynamic");
    assert!(failure.diagnostics()[0].notes[0].contains("at least 16 bytes"));
}

#[test]
fn a_variable_can_be_reached_from_another_or_by_its_low_bits() {
    let tiles = ".shared .u32 left[8], right[8];";
    let set =
        "st.shared.u32 [left], 1; st.shared.u32 [right+4], 7; mov.u32 b, left; mov.u32 c, right;";
    assert_threads(
        tiles,
        &format!("{set} sub.u32 c, c, b; add.u32 b, b, c; ld.shared.u32 a, [b+4];"),
        1,
        |_| 7,
    );
    assert_threads(tiles, &format!("{set} and.b32 c, c, 65535; ld.shared.u32 a, [c+4];"), 1, |_| 7);
}

#[test]
fn an_atomic_of_a_byte_may_take_its_whole_word() {
    let word = "mov.u32 b, count; and.b32 b, b, -4;";
    let body = format!(
        "st.shared.u8 [count], 1; {word} atom.shared.cas.b32 a, [b], 0, 0; and.b32 a, a, 0;"
    );
    let bytes = ".shared .u8 count; .shared .u32 next;";
    assert_threads(bytes, &format!("st.shared.u32 [next], 0; {body}"), 1, |_| 0);
    assert_fails(
        bytes,
        &format!("{word} ld.shared.u32 a, [b];"),
        1,
        FailureKind::OutOfBounds,
        "`count`",
    );
}

#[test]
fn a_pointer_to_a_local_variable_holds_while_its_call_does() {
    let functions = ".func (.reg .b32 r) get(.reg .b64 at) { .local .u32 spare[9]; st.local.u32 [spare], 0; ld.u32 r, [at]; }
        .func (.reg .b64 at) leak() { .local .u32 gone; st.local.u32 [gone], 1; cvta.local.u64 at, gone; }";
    let own = ".local .u32 mine[2]; st.local.u32 [mine+4], t; cvta.local.u64 x, mine;";
    assert_threads(functions, &format!("{own} add.u64 x, x, 4; call (a), get, (x);"), 40, |t| t);
    for body in [
        format!("{own} add.u64 x, x, 16; call (a), get, (x);"),
        "call (x), leak; call (a), get, (x);".into(),
    ] {
        assert_fails(functions, &body, 1, FailureKind::OutOfBounds, "reads 4 bytes");
    }
}

#[test]
fn an_address_of_one_state_space_does_not_work_in_another() {
    for body in
        ["cvta.to.shared.u64 x, out; ld.shared.u32 a, [x+1024];", "mov.u64 x, left; ld.u32 a, [x];"]
    {
        assert_fails(
            SHARED,
            &format!("{TOUCH} {body}"),
            1,
            FailureKind::WrongSpace,
            "reads 4 bytes",
        );
    }
    assert_threads("", "cvta.to.shared.u64 x, out; mov.u32 a, 1;", 1, |_| 1);
}
