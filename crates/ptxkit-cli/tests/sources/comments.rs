//! What silences a diagnostic: comments in the source, and the levels of a run.

use crate::folder::Folder;
use crate::{FAILING_RUN, PTX, SOURCE, concise, folder};

fn with_comment(source: &str, line: usize, comment: &str) -> String {
    let ending = |index: usize| if index + 1 == line { comment } else { "" };
    let lines = source.lines().map(|it| it.trim_end_matches("// no barrier")).enumerate();
    lines.map(|(index, text)| format!("{text} {}\n", ending(index))).collect()
}

#[test]
fn a_comment_covers_the_statement_of_any_frame_of_either_side() {
    let silent = |comment: &str| -> Vec<usize> {
        let found = |line| concise(&folder(PTX, &with_comment(SOURCE, line, comment)));
        (1..=10).filter(|&line| found(line).is_empty()).collect()
    };
    assert_eq!(silent("// ptxkit: allow(shared-race)"), [2, 7, 8, 9]);
    assert_eq!(silent("/* ptxkit: allow-file(bug) */").len(), 10);
    assert!(silent("// ptxkit: allow(misaligned)").is_empty());
    assert!(silent("\"// ptxkit: allow(shared-race)\"").is_empty());
}

#[test]
fn a_comment_on_its_own_line_covers_the_next_statement_in_each_language() {
    for (name, comment, statement) in [
        ("k.cu", "//", "x = f(\n1);"),
        ("k.py", "#", "x = f(\n1)"),
        ("k.rs", "//", "let x = f(\n1);"),
    ] {
        // The load moves to the second line of the statement.
        let ptx = PTX.replace("reverse.cu", name).replace(".loc 1 8", ".loc 1 12");
        let allow = format!("{}{comment} ptxkit: allow(shared-race)\n", "\n".repeat(8));
        for (between, is_silent) in [("\n", true), ("g();\n", false)] {
            let source = format!("{allow}{between}{statement}\n");
            let found = concise(&Folder::with(&[("k.ptx", &ptx), (name, &source)]));
            assert_eq!(found.is_empty(), is_silent, "{name}: {found}");
        }
    }
}

#[test]
fn allowed_findings_hide_no_others() {
    let store = |line| format!(".loc 1 {line} 1\nst.shared.u32 [s+{}], t;\n", 4 * line);
    let ptx = format!(
        ".version 8.0 .target sm_80 .address_size 64 .file 1 \"reverse.cu\"
         .entry k() .reqntid 1 {{ .shared .align 4 .b32 s[1]; .reg .b32 t; mov.u32 t, 0;\n{} }}",
        String::from_iter((1..=5).map(store))
    );
    let source = "f(); // ptxkit: allow(out-of-bounds)\n".repeat(4) + "f();";
    let found = concise(&folder(&ptx, &source));
    assert!(found.starts_with("reverse.cu:5:1:") && found.lines().count() == 1, "{found}");
}

#[test]
fn a_comment_that_only_compiled_code_or_a_run_can_use_is_not_unused() {
    let source = with_comment(SOURCE, 2, "// ptxkit: allow(shared-race, bank-conflict, bug, all)");
    let ptx = PTX.replace("ret;", "ret; // ptxkit: allow(warp-mask, bug)");
    let (status, out, _) =
        folder(&ptx, &source).run("check --deny-warnings -W bank-conflict reverse.cu k.ptx");
    assert_eq!((status, out.as_str()), (0, ""));
}

#[test]
fn nothing_silences_the_failure_of_a_launch() {
    let comment = "// ptxkit: allow-file(all)\n";
    let folder = folder(&(PTX.to_owned() + comment), &(SOURCE.to_owned() + comment));
    let (status, _, error) = folder.run(&format!("{FAILING_RUN} --allow out-of-bounds"));
    assert!(status == 1 && error.contains("error[out-of-bounds]"), "{error}");
    let (status, _, error) = folder.run(&format!("{FAILING_RUN} --allow failed-assertion"));
    assert!(status == 2 && error.contains("`failed-assertion` ends a launch"), "{error}");
}

#[test]
fn a_run_reads_the_configuration() {
    let folder = folder(PTX, SOURCE);
    folder.write("ptxkit.toml", "allow = [\"shared-rase\"]");
    let (status, _, error) = folder.run(FAILING_RUN);
    assert!(status == 2 && error.contains("did you mean `shared-race`?"), "{error}");
    assert_eq!(folder.run(&format!("{FAILING_RUN} --isolated")).0, 1);
}
