use ptxkit::transform::{Change, diff, diff_reached};

use crate::module;

fn marked(changes: &[Change]) -> Vec<String> {
    let lines = changes.iter().flat_map(|change| &change.hunks).flatten();
    lines
        .map(|it| format!("{}{}", if it.old_line.is_some() { '-' } else { '+' }, it.text))
        .collect()
}

fn changed(old: &str, new: &str) -> Vec<String> {
    marked(&diff(&module(old), &module(new), 0))
}

fn kernel(body: &str) -> String {
    format!(
        ".global .u32 g, h;
         .entry k(.param .u32 a, .param .u32 b) {{ .reg .b32 %r<9>; .reg .pred p; {body} }}"
    )
}

#[test]
fn spelling_and_debug_information_do_not_count() {
    let old = ".func f();\n.entry k(.param .u32 a) { .reg .b32 r<2>; L: ld.param.u32 r1, [a+0]; \
               add.u32 r1, r1, 16; bra L; }\n.func f() {}";
    let new = ".func f() {}\n.entry k(.param .u32 n) { .reg .b32 x, unused;\n.loc 1 2 3\nAGAIN: \
               ld.param.u32 x, [n]; TMP: add.u32 x, /* c */ x, 0x10; bra AGAIN; }\n.file 1 \"k.cu\"";
    assert_eq!(changed(old, new), [""; 0]);
}

#[test]
fn every_part_of_an_instruction_counts() {
    for (old, new) in [
        ("ld.param.u32 %r1, [a];", "ld.param.u32 %r1, [b];"),
        ("ld.global.u32 %r1, [g];", "ld.global.u32 %r1, [h];"),
        ("ld.global.u8 %r1, [g+1];", "ld.global.u8 %r1, [g+2];"),
        ("mov.u32 %r1, %tid.x;", "mov.u32 %r1, %tid.y;"),
        ("mov.u32 %r1, 1;", "mov.u32 %r1, 2;"),
        ("@p ret;", "@!p ret;"),
        ("@p ret;", "ret;"),
        ("add.u32 %r1, %r1, %r2;", "add.u32 %r1, %r2, %r1;"),
    ] {
        assert_eq!(changed(&kernel(old), &kernel(new)), [format!("-{old}"), format!("+{new}")]);
    }
}

#[test]
fn branches_scopes_and_types_count() {
    for (old, new) in [
        ("A: trap; B: @p bra A; bra B;", "A: trap; B: @p bra B; bra A;"),
        ("A: trap; exit; bra A;", "trap; A: exit; bra A;"),
        (
            "L0: trap; L1: exit; T: .branchtargets L<2>;",
            "L1: trap; L0: exit; T: .branchtargets L<2>;",
        ),
        ("A: trap; B: exit; T: .branchtargets A, B;", "A: trap; B: exit; T: .branchtargets B, A;"),
        ("not.pred p, p; { .reg .pred p; @p ret; }", "not.pred p, p; { .reg .pred q; @p ret; }"),
        (".reg .b32 x; ld.global.s8 x, [g];", ".reg .b64 x; ld.global.s8 x, [g];"),
        (".shared .u32 s[4];", ".shared .u32 s[8];"),
    ] {
        assert!(!changed(&kernel(old), &kernel(new)).is_empty(), "{old}");
    }
}

#[test]
fn an_insertion_does_not_renumber_the_rest() {
    let old = "mov.u32 %r1, 1; add.u32 %r2, %r1, %r1; add.u32 %r3, %r2, %r1; st.u32 [g], %r3;";
    let new = "mov.u32 %r1, 1; add.u32 %r2, %r1, 7; add.u32 %r3, %r1, %r1; add.u32 %r4, %r3, %r1;
               st.u32 [g], %r4;";
    assert_eq!(changed(&kernel(old), &kernel(new)), ["+add.u32 %r2, %r1, 7;"]);
}

#[test]
fn only_the_changed_row_of_a_table_is_shown() {
    let table = |last: u32| format!(".global .u8 t[] = {{{}{last}}};", "1, ".repeat(64));
    assert_eq!(changed(&table(2), &table(3)), ["-1, 2}", "+1, 3}"]);
    let single = |value: u32| format!(".global .u8 t = {value};");
    assert_eq!(changed(&single(2), &single(3)), ["-.global .u8 t = 2", "+.global .u8 t = 3"]);
}

#[test]
fn items_are_added_removed_and_renamed() {
    let (old, new) = (module(".global .u32 a; .entry k() { ret; }"), module(".entry l() { ret; }"));
    let changes = diff(&old, &new, 0);
    let names = changes.iter().map(|it| (it.old_name.as_deref(), it.new_name.as_deref()));
    assert_eq!(Vec::from_iter(names), [(Some("a"), None), (Some("k"), Some("l"))]);
    assert_eq!(marked(&changes[1..]), ["-.entry k", "+.entry l"]);
}

#[test]
fn one_kernel_is_compared_with_what_it_reaches() {
    let text = |end: &str| {
        module(&format!(".func f() {{ {end}; }} .entry a() {{ call f; }} .entry b() {{ ret; }}"))
    };
    let (old, new) = (text("ret"), text("trap"));
    assert_eq!(marked(&diff_reached((&old, &["a"]), (&new, &["a"]), 0)), ["-ret;", "+trap;"]);
    assert!(diff_reached((&old, &["b"]), (&new, &["b"]), 0).is_empty());
}

#[test]
fn the_initialiser_of_a_variable_in_a_body_counts() {
    let text = |data: &str| kernel(&format!(".global .u64 own[] = {data}; ld.u32 %r1, [own];"));
    for (old, new) in [("{1}", "{2}"), ("{g}", "{h}"), ("{g}", "{generic(g)}"), ("{0}", "{0, 0}")] {
        assert!(!changed(&text(old), &text(new)).is_empty(), "{old} {new}");
    }
}

#[test]
fn a_literal_counts_by_its_bytes_and_not_by_its_number() {
    let text = |first: u8, second: u8, used: &str| {
        format!(
            ".global .b8 $str[1] = {{{first}}}; .global .b8 $str$1[1] = {{{second}}};
             .entry k() {{ .reg .b64 a; mov.u64 a, {used}; }}"
        )
    };
    assert_eq!(changed(&text(1, 2, "$str"), &text(2, 1, "$str$1")), [""; 0]);
    assert_eq!(changed(&text(1, 2, "$str"), &text(2, 1, "$str")).len(), 2);
}
