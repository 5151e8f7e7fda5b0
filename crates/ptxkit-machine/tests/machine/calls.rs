use ptxkit_machine::FailureKind;

use crate::{assert_fails, assert_threads, module, run};

const FIBONACCI: &str = ".func (.param .b32 result) fibonacci(.param .b32 which) {
    .reg .b32 n, one, other; .reg .pred p;
    ld.param.u32 n, [which]; setp.lt.u32 p, n, 2; @p bra small;
    { .param .b32 in, back; sub.u32 one, n, 1; st.param.u32 [in], one;
      call (back), fibonacci, (in); ld.param.u32 one, [back]; }
    { .param .b32 in, back; sub.u32 other, n, 2; st.param.u32 [in], other;
      call (back), fibonacci, (in); ld.param.u32 other, [back]; }
    add.u32 n, one, other;
    small: st.param.u32 [result], n; ret;
}";

#[test]
fn each_lane_recurses_to_its_own_depth() {
    let body = "rem.u32 b, t, 11; { .param .b32 in, back; st.param.u32 [in], b;
        call (back), fibonacci, (in); ld.param.u32 a, [back]; }";
    assert_threads(FIBONACCI, body, 40, |t| (0..t % 11).fold((0, 1), |(a, b), _| (b, a + b)).0);
}

#[test]
fn registers_and_constants_can_be_passed() {
    let functions = ".func (.reg .b32 sum, .reg .b64 wide) add(.reg .b32 one, .reg .b32 other) {
        add.u32 sum, one, other; mov.u32 one, 0; mov.u64 wide, 0x500000000; ret; }";
    let body = "call (a, x), add, (t, 100); mov.b64 {b, c}, x; add.u32 a, a, c; add.u32 a, a, t;";
    assert_threads(functions, body, 32, |t| 2 * t + 105);
}

#[test]
fn lanes_call_different_functions_through_a_table_and_come_together() {
    let functions = ".func (.reg .b32 r) twice(.reg .b32 v) { add.u32 r, v, v; }
        .func (.reg .b32 r) next(.reg .b32 v) { .shared .u32 s; st.shared.u32 [s], 1;
            ld.shared.u32 r, [s]; add.u32 r, r, v; }
        .func (.reg .b32 r) other(.reg .b32 v); .alias other, twice;
        .global .u64 table[3] = {twice, next, other};";
    let body = "rem.u32 b, t, 3; mov.u64 x, table; mad.wide.u32 x, b, 8, x; ld.global.u64 y, [x];
        like: .callprototype (.reg .b32 _) _ (.reg .b32 _); call (a), y, (t), like;
        activemask.b32 c; not.b32 c, c; add.u32 a, a, c;";
    assert_threads(functions, body, 32, |t| if t % 3 == 1 { t + 1 } else { 2 * t });
}

#[test]
fn a_callee_reaches_its_callers_local_memory() {
    let functions = ".func bump(.reg .b64 at) { .local .align 8 .b8 mine[40]; .reg .b32 v;
        st.local.u32 [mine+4], 99; ld.u32 v, [at]; add.u32 v, v, 1; st.u32 [at], v; }";
    let body = ".local .u32 words[8]; and.b32 b, t, 7; mov.u64 x, words; mad.wide.u32 x, b, 4, x;
        st.local.u32 [x], t; cvta.local.u64 y, x; call bump, (y); ld.local.u32 a, [x];";
    assert_threads(functions, body, 64, |t| t + 1);
}

#[test]
fn memory_from_alloca_outlives_a_call() {
    let functions = ".func spoil() { .local .u32 junk[4]; st.local.v2.u32 [junk], {9, 9}; }"
        .replace(".local .u32", ".local .align 8 .u32");
    let body = "stacksave.u64 z; mad.wide.u32 y, t, 8, 8; alloca.u64 x, y; add.u64 x, x, y;
        st.local.u32 [x+-4], t; call spoil; ld.local.u32 a, [x+-4]; stackrestore.u64 z;";
    assert_threads(&functions, body, 32, |t| t);
}

#[test]
fn the_last_parameter_can_have_any_size() {
    let functions = ".func (.reg .b32 r) pick(.reg .b32 which, .param .align 4 .b8 rest[]) {
        .reg .b64 at; mov.u64 at, rest; mad.wide.u32 at, which, 4, at; ld.local.u32 r, [at]; }";
    let body = "and.b32 b, t, 1; { .param .align 4 .b8 list[8];
        st.param.u32 [list], 7; st.param.u32 [list+4], t; call (a), pick, (b, list); }";
    assert_threads(functions, body, 32, |t| if t % 2 == 0 { 7 } else { t });
}

#[test]
fn exit_in_a_callee_ends_only_those_lanes() {
    let functions = ".func leave(.reg .b32 v) { .reg .pred p; setp.eq.u32 p, v, 1; @p exit; }";
    let module = module(functions, "call leave, (t); bar.sync 0; st.u32 [own], 1;");
    assert_eq!(run(&module, 1, 3, 3), [1, 0, 1]);
}

#[test]
fn endless_recursion_overflows_the_stack() {
    let with_locals = ".func again() { .local .b8 room[4000]; st.local.u8 [room], 0; call again; }";
    assert_fails(with_locals, "call again;", 32, FailureKind::StackOverflow, "local memory");
    let without = ".func again() { call again; }";
    assert_fails(without, "call again;", 32, FailureKind::StackOverflow, "calls deep");
}

#[test]
fn a_wild_pointer_is_not_called() {
    let body = "like: .callprototype _ (); call out, like;";
    assert_fails("", body, 1, FailureKind::IllegalOperation, "has no function");
}

#[test]
fn a_function_of_another_module_is_refused_by_name() {
    let declared = ".extern .func elsewhere();";
    assert_fails(declared, "call elsewhere;", 1, FailureKind::Unsupported, "`elsewhere`");
}

const HEAP: &str =
    ".extern .func (.param .b64 r) malloc(.param .b64 n); .extern .func free(.param .b64 a);";

#[test]
fn each_thread_gets_its_own_block_from_malloc() {
    let body =
        "call (x), malloc, (16); st.u32 [x+12], t; bar.sync 0; ld.u32 a, [x+12]; call free, (x);";
    assert_threads(HEAP, body, 200, |t| t);
}

#[test]
fn a_full_heap_gives_null() {
    let body =
        "call (x), malloc, (0x10000000); setp.eq.u64 p, x, 0; selp.u32 a, 1, 0, p; call free, (x);";
    assert_threads(HEAP, body, 2, |_| 1);
}

#[test]
fn a_freed_block_is_gone() {
    let freed = "call (x), malloc, (16); call free, (x);";
    assert_fails(HEAP, &format!("{freed} ld.u32 a, [x];"), 1, FailureKind::UseAfterFree, "reads 4");
    assert_fails(
        HEAP,
        &format!("{freed} call free, (x);"),
        1,
        FailureKind::IllegalOperation,
        "frees",
    );
}
