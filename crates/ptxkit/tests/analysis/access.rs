use crate::{joined, kernel};

/// `writes <- reads`, with `?` after a partial write.
fn access(instruction: &str) -> String {
    let module = kernel(&format!(".global .b32 table[4]; {instruction}"));
    let instruction = module.instructions().next().unwrap();
    let mark = |is_partial| if is_partial { "?" } else { "" };
    let defs = instruction.defs().map(|def| format!("{}{}", def.storage, mark(def.is_partial)));
    format!("{} <- {}", joined(defs), joined(instruction.uses())).trim().to_owned()
}

#[test]
fn roles_decide_what_is_read_and_written() {
    for (instruction, expected) in [
        ("add.u32 %r1, %r02, %r2;", "%r1 <- %r2 %r2"),
        ("mov.u32 %r1, %tid.x;", "%r1 <-"),
        ("st.global.v2.u32 [%rd1+8], {%r1, %r2};", "<- %rd1 %r1 %r2"),
        ("ld.global.v2.u32 {%r1, _}, [%rd1];", "%r1 <- %rd1"),
        ("ld.global.u32 %r1, table[%r2+1];", "%r1 <- %r2"),
        ("atom.add.u32 %r1, [%rd1], %r2;", "%r1 <- %rd1 %r2"),
        ("setp.lt.and.u32 %p1|%p2, %r1, 3, !%p3;", "%p1 %p2 <- %r1 %p3"),
        ("mov.b64 {%r1, %r2}, %rd1;", "%r1 %r2 <- %rd1"),
        ("call (%r1), %rd1, (%r2, 4), table;", "%r1 CC.CF <- %rd1 %r2"),
        ("tex.1d.v4.u32.s32 {%r0, %r1, %r2, %r3}, [%rd1, {%r4}];", "%r0 %r1 %r2 %r3 <- %rd1 %r4"),
        (
            "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r0, %r1}, %rd1, %rd2, %p1, 1, 1, 0, 0;",
            "%r0 %r1 <- %r0 %r1 %rd1 %rd2 %p1",
        ),
    ] {
        assert_eq!(access(instruction), expected, "{instruction}");
    }
}

#[test]
fn guards_and_lanes_make_a_write_partial() {
    assert_eq!(access("@!%p1 mov.u32 %r1, 0;"), "%r1? <- %p1");
    assert_eq!(access("mov.b32 %v.y, %v.x;"), "%v? <- %v");
    assert_eq!(access("ld.v2.b32 %v, [%rd1];"), "%v <- %rd1");
    assert_eq!(access("vadd.u32.u32.u32 %r1.h0, %r2, %r3, %r4;"), "%r1 <- %r2 %r3 %r4");
}

#[test]
fn the_carry_flag_is_a_register() {
    assert_eq!(access("add.cc.u32 %r1, %r2, 1;"), "%r1 CC.CF <- %r2");
    assert_eq!(access("addc.u32 %r1, %r2, 1;"), "%r1 <- %r2 CC.CF");
    assert_eq!(access("@%p1 subc.cc.u32 %r1, %r2, 1;"), "%r1? CC.CF? <- %p1 %r2 CC.CF");
}

#[test]
fn an_unknown_instruction_touches_all_that_it_names() {
    assert_eq!(access("novel.b32 %r1, [%rd1], lost;"), "%r1? %rd1? CC.CF? <- %r1 %rd1 CC.CF");
}

#[test]
fn a_size_is_given_only_where_all_those_bytes_are_accessed() {
    let (copy, bulk) = ("cp.async.ca.shared.global [%r1], [%rd1], 16", "cp.async.bulk");
    for (instruction, expected) in [
        (format!("{copy};"), "16/16 16/16"),
        (format!("{copy}, 4;"), "16/16 4/16"),
        (format!("{copy}, %r2;"), "16/16 ?/16"),
        (format!("{copy}, %p1;"), "16/16 ?/16"),
        ("ld.global.v2.u32 {%r1, _}, [%rd1];".into(), "?/8"),
        (format!("{bulk}.global.shared::cta.bulk_group [%rd1], [%r1], 32;"), "32/16 32/16"),
        (
            format!("{bulk}.global.shared::cta.bulk_group.cp_mask [%rd1], [%r1], 32, 1;"),
            "?/16 32/16",
        ),
    ] {
        let module = kernel(&instruction);
        let accesses = module.instructions().flat_map(|it| it.accesses()).map(|it| {
            format!("{}/{}", it.size.map_or("?".into(), |size| size.to_string()), it.align)
        });
        assert_eq!(joined(accesses), expected, "{instruction}");
    }
}
