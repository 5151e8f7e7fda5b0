//! `ptxkit::explain`.

use ptxkit::isa::{Family, SpecialRegister};
use ptxkit::{Code, explain};

/// With single blanks, so that the layout does not matter.
fn text(query: &str) -> String {
    explain(query).unwrap().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn an_opcode_has_its_forms_modifiers_rules_gates_and_link() {
    let parts = [
        "Loads a value",
        ".type d, [a]",
        ".scope .cta .cluster .gpu .sys",
        "With .nc, it needs .global",
        ".mmio PTX 8.2, sm_70 or higher",
        "parallel-thread-execution/#data-movement-and-conversion-instructions-ld",
    ];
    assert_has(&text("ld"), &parts);
    assert!(!text("ld").contains("ldmatrix"));
}

#[test]
fn the_start_of_opcodes_has_all_of_them() {
    assert_has(&text("mbarrier"), &["mbarrier.init", "mbarrier.try_wait", "mbarrier.inval"]);
}

#[test]
fn a_partial_spelling_has_only_the_rows_that_allow_it() {
    assert_has(&text("mma"), &[".m8n8k4 .f16 .f16 .f16 .f32 PTX 6.4, sm_70 or higher"]);
    let narrowed = text("mma.m16n8k8");
    assert_has(&narrowed, &[".m16n8k8 .f16 .f16 .f16 .f32 PTX 6.5, sm_75 or higher"]);
    assert!(!narrowed.contains("PTX 6.4"));
}

#[test]
fn a_rule_names_the_slot_of_a_word_that_fits_several() {
    assert_has(&text("mma"), &[".f32 as .dtype and .f16 as .ctype"]);
}

#[test]
fn a_full_spelling_has_its_operands_version_and_targets() {
    let parts = [
        "d written a vector of 4 .f32 registers",
        "a read a vector of 4 .f16x2 registers",
        "b read a vector of 2 .f16x2 registers",
        "Oldest version: PTX 7.0",
        "Targets: sm_80 or higher",
    ];
    assert_has(&text("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"), &parts);
    assert_has(&text("st.shared.u32"), &["writes .shared memory"]);
    assert_has(&text("wgmma.fence.sync.aligned"), &["PTX 8.0", "Targets: sm_90a"]);
    assert_has(&text("shfl.up.b32"), &["Removed in: PTX 6.4, sm_70 or higher"]);
}

#[test]
fn an_instruction_has_only_the_form_that_its_operands_select() {
    let forms =
        |markdown: String| markdown.split("Example:").next().unwrap().matches("```ptx").count();
    let fragment = ptxkit::parse_fragment("mov.b64 {%0, %1}, %2; frob;").unwrap();
    let explanations: Vec<_> = fragment.instructions().map(|i| i.explain()).collect();
    assert_eq!(forms(explanations[0].as_ref().unwrap().to_markdown()), 1);
    assert!(explanations[1].is_none());
}

#[test]
fn every_form_register_and_code_is_explained() {
    let mut pages = std::collections::HashMap::new();
    for form in Family::all().flat_map(Family::forms) {
        let head = form.syntax().split(['.', '{', ' ', ';']).next().unwrap();
        assert_has(pages.entry(head).or_insert_with(|| text(head)), &[form.syntax()]);
    }
    for register in SpecialRegister::all() {
        assert_has(&text(register.name()), &[register.ty().as_str(), "Oldest version"]);
    }
    for code in Code::all() {
        assert_has(&explain(code.as_str()).unwrap().to_string(), &[&code.explanation()]);
    }
    assert_eq!(text("%tid.x"), text("%tid"));
}

#[test]
fn markdown_has_tables_and_a_link() {
    let markdown = explain("add.f32").unwrap().to_markdown();
    assert_has(&markdown, &["| `d` | written | a `.f32` register |", "[PTX manual](https://"]);
}

#[test]
fn an_unknown_query_gets_a_reason() {
    let cases = [
        ("lld", "did you mean `ld`?"),
        ("ld.gloabl.f32", "did you mean `.global`?"),
        ("add.rn.s32", "`.rn` cannot be combined with `.s32`"),
        ("%tidd", "did you mean `%tid`?"),
        ("laneid", "did you mean `%laneid`?"),
        ("operand-typ", "did you mean `operand-type`?"),
        ("ret; exit", "is not an opcode"),
        ("", "is not an opcode"),
        ("\u{1b}[2J", "\\u{1b}"),
    ];
    for (query, reason) in cases {
        assert_has(&explain(query).unwrap_err().to_string(), &[reason]);
    }
    assert!(explain(&format!("ld{}", ".u32".repeat(10_000))).is_err());
}

#[test]
fn directives_targets_topics_and_whole_instructions_have_pages() {
    assert_has(&text(".reqntid 128"), &["shape of a CTA", "2.1"]);
    assert_has(&text("sm_90a"), &["232448", "Its PTX runs on sm_90 -"]);
    assert_has(&text("TMA"), &["cp.async.bulk.tensor"]);
    assert_has(&text("@!%p1 ld.global.v2.u32 {%0, %1}, [%2+8]; // a load"), &["a vector of 2"]);
    for topic in ptxkit_isa::KEYWORDS.iter().filter(|it| it.kind == ptxkit_isa::KeywordKind::Topic)
    {
        assert_has(&text(topic.text), &topic.help.split(' ').collect::<Vec<_>>());
    }
}

#[test]
fn every_example_is_valid_for_some_target() {
    let registers = [
        ("pred", "p"),
        ("f32", "f"),
        ("f64", "fd"),
        ("b8", "rc"),
        ("b16", "rs"),
        ("b32", "r"),
        ("b64", "rd"),
        ("b128", "rq"),
    ];
    let registers = registers.map(|(ty, stem)| format!(".reg .{ty} %{stem}<300>;")).concat();
    let mut wrong = Vec::new();
    for opcode in ptxkit_isa::Opcode::all() {
        let markdown = explain(opcode.text()).unwrap().to_markdown();
        for example in markdown
            .split("Example:")
            .skip(1)
            .map(|rest| rest.lines().find(|line| line.ends_with(';')).unwrap())
        {
            let errors = |header: &str| {
                let text = format!(
                    ".version {header}\n.address_size 64 .global .texref my_texref; .global .surfref my_surfref; .func helper() {{}}
                    .entry k() {{ {registers} DONE: TARGETS: .branchtargets DONE; {example} }}"
                );
                // An old version lacks some of the declarations.
                let start = text.rfind(example).unwrap();
                ptxkit::Parser::new()
                    .parse(text)
                    .check()
                    .into_iter()
                    .find(|found| found.is_error() && found.span.start() >= start)
            };
            let headers = [
                "9.5 .target sm_107a",
                "9.5 .target sm_90a",
                "9.5 .target sm_120a",
                "9.5 .target sm_100a",
                "6.0 .target sm_60",
            ];
            if headers.into_iter().all(|header| errors(header).is_some()) {
                wrong.push(format!("{example} {}", errors(headers[0]).unwrap()));
            }
        }
    }
    wrong.dedup();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_matrix_instruction_has_its_fragments_drawn() {
    for (query, parts) in [
        (
            "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32",
            &["A (16 by 16; a cell is the first of 2 elements)", "9 4:2 5:2 6:2 7:2 4:6 5:6"][..],
        ),
        ("mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16", &["four products", "C (32", "D (32"]),
        ("mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32", &["the 16 columns", "8 1:0 1:1"]),
        ("wmma.load.c.sync.aligned.row.m8n32k16.f32", &["transposed (32 by 8", "8 0:2 1:2"]),
        ("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];", &["9 0:3 4:3 8:3"]),
        ("wgmma.mma_async.sync.aligned.m64n24k8.f32.tf32.tf32", &["8 0:2 1:2 2:2 3:2 0:6"]),
        ("tcgen05.ld.sync.aligned.16x256b.x1.b32", &["8 0:2 0:3 1:2 1:3 2:2 2:3 3:2 3:3 9"]),
        ("tcgen05.st.sync.aligned.32x32b.x64.b32", &["31:15 -", "Further registers"]),
    ] {
        assert_has(&text(query), parts);
    }
}

#[test]
fn every_certified_matrix_instruction_is_drawn_within_a_line() {
    let valid = include_str!("certified/verdicts.txt").lines().filter(|it| it.starts_with('+'));
    let starts = ["mma.", "wmma.", "wgmma.mma", "ldmatrix", "stmatrix", "movmatrix", "tcgen05.st"];
    for mnemonic in valid.filter_map(|it| it.split(' ').nth(3)) {
        if starts.iter().any(|it| mnemonic.starts_with(it)) {
            let page = explain(mnemonic).unwrap().to_markdown();
            let drawings: Vec<_> = page.split("```").filter(|it| it.starts_with("text")).collect();
            assert!(!drawings.is_empty(), "{mnemonic}");
            assert!(drawings.iter().flat_map(|it| it.lines()).all(|it| it.len() <= 100), "{page}");
        }
    }
}

#[test]
fn a_number_is_decoded_as_a_descriptor() {
    let parts = ["wgmma: matrix", "start address 64 1024 bytes", "swizzle 1 128 bytes"];
    assert_has(&text("0x4000004000010040"), &parts);
    assert_has(&text("-9223301530670202880"), &["tcgen05: matrix", "swizzle 4 64 bytes"]);
    assert_has(&text("wgmma 0x8000"), &["The bits 0x8000 are set"]);
    let parts = ["N 32 256", "type of A 1 .bf16"];
    assert_has(&text("tcgen05.mma.cta_group::1.kind::f16 0x8400490"), &parts);
    assert_has(&text("kind::tf32 0x8400490"), &["type of A 1 invalid"]);
    assert_has(&text("0x8400490"), &["kind::f16", "kind::f8f6f4", "no other kind"]);
    assert_has(&text("wgmma.wait_group.sync.aligned 0"), &["Waits until"]);
}
