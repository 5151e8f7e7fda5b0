//! Whatever the edits, a recheck gives no answer or that of a whole check.

use ptxkit::{CheckOptions, Diagnostic, Parser};
use ptxkit_machine::Check;

use super::Recheck;

const FUNCTIONS: [&str; 7] = [
    ".func leaf()",
    ".func (.reg .b32 out) middle()",
    ".func other()",
    ".visible .entry a()",
    ".visible .entry b() .maxnreg 64",
    ".visible .entry c()",
    ".visible .entry d() .reqntid 64",
];
const REGISTERS: &str = ".reg .pred %p; .reg .b32 %r<3>; .reg .b64 %rd; mov.u32 %r0, %tid.x;";

/// These concern only their own function.
const PLAIN: &[&str] = &[
    "add.s32 %r0, %r0, 1;",
    "add.s32 %r1, %r2, 1;",
    "mov.u32 %r2, 7;",
    "setp.eq.u32 %p, %r0, 0;",
    "@%p ret;",
    "bar.sync 0;",
    "st.shared.u32 [big+40000], %r0;",
    "st.shared.u32 [big], %r0;",
    "ld.gloabl.u32 %r1, [0];",
    "add.s32 %r0, %r0,",
    "// é",
    "",
];

/// These can be felt in others, or depend on them.
const FAR_REACHING: &[&str] = &[
    "call leaf;",
    "call other;",
    "call (%r1), middle;",
    "call outside;",
    "call a;",
    "mov.u64 %rd, a;",
    "mov.u64 %rd, A;",
    "ld.u32 %r1, [c];",
    "mov.u64 %rd, leaf;",
    "mov.u64 %rd, other;",
    "{ t: .callprototype _ (); call %rd, t; }",
    "{ .reg .b32 leaf; }",
    ".reg .b32 leaf;",
    "mov.u32 out, 1;",
    "st.shared.u32 [large], %r0;",
    ".const .b8 table[40000];",
    "setmaxnreg.dec.sync.aligned.u32 104;",
    "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;",
    "tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;",
    "mov.u64 %rd, other+4;",
    "mov.u32 %r1, lost;",
    "lost",
    ".reg .b33 lost;",
    ".extern .func lost();",
    ".target sm_80",
    ".loc 1 2 3",
    ".loc 1 4 5, function_name name, inlined_at 1 2 3",
    "l: .branchtargets L<2>;",
    ".pragma \"nounrol\";",
    "// ptxkit: allow(unset-register)",
    "// ptxkit: allow-file(bug)",
    "exit;",
    "// \0",
    "{",
    "}",
    "/*",
    "*/",
    "\"",
];

const TOP: &[&str] = &[
    ".file 1 \"a.cu\"",
    ".section .debug_str { name: .b8 0 }",
    ".func never();",
    ".const .b8 common[30000];",
    "// ptxkit: allow-file(unset-register)",
];

fn line(random: &mut fastrand::Rng) -> &'static str {
    let lines = if random.u8(..3) == 0 { FAR_REACHING } else { PLAIN };
    lines[random.usize(..lines.len())]
}

fn module(random: &mut fastrand::Rng) -> String {
    let mut text = ".version 8.8\n.target sm_100a\n.address_size 64\n.extern .func outside();
.shared .align 4 .b8 big[40000];\n.shared .align 4 .b8 large[40000];\n"
        .to_owned();
    TOP.iter().filter(|_| random.u8(..3) == 0).for_each(|line| text.extend([line, "\n"]));
    for signature in FUNCTIONS {
        if random.u8(..16) == 0 {
            text += "// ptxkit: allow(bug)\n";
        }
        text.extend([signature, "\n{\n", REGISTERS, "\n"]);
        let has_errors = |text: &str| {
            let module = Parser::new().parse(format!("{text}}}"));
            module.check().iter().any(|it| it.code.group().is_none())
        };
        // Most are valid, since errors hide what the lints find.
        for _ in 0..3 {
            let longer = format!("{text}{}\n", line(random));
            if random.u8(..12) == 0 || !has_errors(&longer) {
                text = longer;
            }
        }
        text += "}\n";
    }
    text
}

fn edit(text: &str, random: &mut fastrand::Rng) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let at = random.usize(..lines.len());
    let shorter = &lines[at][..lines[at].floor_char_boundary(random.usize(..=lines[at].len()))];
    match random.u8(..6) {
        0 => drop(lines.remove(at)),
        1 => lines[at] = shorter,
        2 => lines[at] = line(random),
        _ => lines.insert(at, line(random)),
    }
    lines.join("\n")
}

fn whole(text: &str, options: &CheckOptions) -> (Vec<Diagnostic>, Option<Recheck>) {
    let module = Parser::new().parse(text);
    let diagnostics = module.check_with(options).diagnostics;
    let recheck = Recheck::new(&module, options, &diagnostics);
    (diagnostics, recheck)
}

/// `SEEDS` sets the number of modules.
#[test]
fn a_recheck_equals_a_whole_check() {
    const EDITS: u64 = 25;
    let seeds = std::env::var("SEEDS").map_or(60, |count| count.parse().unwrap());
    let mut answered = 0;
    for seed in 0..seeds {
        let (random, mut options) = (&mut fastrand::Rng::with_seed(seed), CheckOptions::default());
        options.standalone = random.u8(..4) == 0;
        let mut history = vec![module(random)];
        let (mut before, mut recheck) = (history[0].clone(), whole(&history[0], &options).1);
        for _ in 0..EDITS {
            match history.len() > 1 && random.bool() {
                true => drop(history.pop()),
                false => history.push(edit(history.last().unwrap(), random)),
            }
            let text = history.last().unwrap();
            let (expected, fresh) = whole(text, &options);
            match recheck.as_mut().and_then(|recheck| recheck.update(text)) {
                Some(found) => {
                    assert_eq!(found, expected, "seed {seed}, from\n{before}\nto\n{text}");
                    answered += 1;
                }
                None => recheck = fresh,
            }
            before.clone_from(text);
        }
    }
    assert!(answered * 4 > seeds * EDITS, "only {answered} edits were rechecked");
}

#[test]
fn a_syntax_error_silences_what_follows_from_another_body() {
    let text = ".version 8.0\n.target sm_80\n.address_size 64\n.extern .func f();
.entry a()\n{\ncall f;\n}\n.entry b()\n{\nexit;\n}\n";
    let mut options = CheckOptions::default();
    options.standalone = true;
    let (diagnostics, recheck) = whole(text, &options);
    assert_eq!(diagnostics[0].code, ptxkit::Code::MissingDefinition);
    assert_eq!(recheck.unwrap().update(&text.replace("exit;", "exit")), None);
}

#[test]
fn an_error_that_only_the_excerpt_has_hides_nothing() {
    let text = ".version 8.0\n.target sm_80\n.address_size 64\n.file 1 \"a.cu\"
.section .debug_str { name: .b8 0 }\n.entry a()\n{\n.loc 1 2 3\n}
.entry b()\n{\n.loc 1 4 5, function_name name, inlined_at 1 2 3\nret; // ptxkit: allow(suspicious)\n}
.entry c()\n{\nfrob;\n}\n";
    let (options, fixed) = (CheckOptions::default(), text.replace("frob", "exit"));
    assert_eq!(whole(&fixed, &options).0[0].code, ptxkit::Code::UnusedAllow);
    assert_eq!(whole(text, &options).1.unwrap().update(&fixed), None);
}

#[test]
fn naming_a_kernel_that_the_excerpt_lacks_hides_nothing() {
    let text = ".version 8.0\n.target sm_80\n.address_size 64\n.entry a()\n{\n}
// ptxkit: allow(suspicious)\n.entry b()\n{\n// here\nmov.u64 %rd, a;\n}\n";
    let (options, fixed) = (CheckOptions::default(), text.replace("// here", ".reg .b64 %rd;"));
    assert_eq!(whole(&fixed, &options).0[0].code, ptxkit::Code::UnusedAllow);
    assert_eq!(whole(text, &options).1.unwrap().update(&fixed), None);
}

#[test]
fn typing_a_statement_needs_only_its_function_and_the_callees() {
    let text = |typed: &str| {
        format!(
            ".version 8.0\n.target sm_80\n.address_size 64\n.func f()\n{{\nret;\n}}
.entry a()\n{{\n{REGISTERS}\ncall f;\n{typed}\nret;\n}}
.entry b()\n{{\n{REGISTERS}\ncall f;\nst.global.u32 [%rd], %r0;\n}}\n"
        )
    };
    let (options, statement) = (CheckOptions::default(), "add.s32 %r0, %r0, 1;");
    let mut recheck = whole(&text(""), &options).1.unwrap();
    for length in 1..=statement.len() {
        let text = text(&statement[..length]);
        assert_eq!(recheck.update(&text), Some(&whole(&text, &options).0[..]));
        assert_eq!(recheck.focus.as_ref().unwrap().kept, [true, true, false]);
    }
    assert_eq!(recheck.diagnostics[0].code, ptxkit::Code::UnsetRegister);
}
