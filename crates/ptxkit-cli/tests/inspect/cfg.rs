use serde_json::json;

use crate::{HEADER, REDUCE, column, ptxkit};

#[test]
fn json_has_blocks_loops_dominators_and_source_lines() {
    let output = ptxkit(&["cfg", "-", "--kernel", "reduce", "--format", "json"], REDUCE).object();
    assert_eq!(column(&output["graphs"], "name"), json!(["reduce"]));
    let (blocks, loops) = (&output["graphs"][0]["blocks"], &output["graphs"][0]["loops"]);
    assert_eq!(column(blocks, "successors"), json!([[1], [2, 3], [1], [4], []]));
    assert_eq!(column(blocks, "dominator"), json!([null, 0, 1, 1, 3]));
    assert_eq!(column(blocks, "post_dominator"), json!([1, 3, 1, null, null]));
    assert_eq!(column(blocks, "loop"), json!([null, 0, 0, null, null]));
    let found =
        json!({ "header": 1, "latches": [2], "parent": null, "depth": 1, "is_reducible": true });
    assert_eq!(loops, &json!([found]));
    let source = json!({ "file": "reduce.cu", "line": 12, "column": 9, "function_name": null, "inlined_at": [] });
    assert_eq!(blocks[2]["sources"], json!([source]));
}

#[test]
fn loops_are_nested_groups_with_marked_back_edges() {
    let text = format!("{HEADER}.entry k() {{ .reg .pred p; A: brkpt; B: @p bra B; @!p bra A; }}");
    let dot = ptxkit(&["cfg", "-"], &text).stdout;
    assert!(dot.contains("f0b2 -> f0b0 [label=\" @!p\", color=\"#b45309\", penwidth=2];"), "{dot}");
    assert_eq!(dot.matches('{').count(), dot.matches('}').count());
    let mermaid = ptxkit(&["cfg", "-", "--format", "mermaid"], &text).stdout;
    let expected = r#"  subgraph f0["k"]
  subgraph f0l0["loop"]
    f0b0["A (PTX line 4)<br>brkpt;"]
  subgraph f0l1["loop"]
    f0b1["B (PTX line 4)<br>@p bra B;"]
  end
    f0b2["block 2 (PTX line 4)<br>@!p bra A;"]
  end
    f0b3[["block 3"]]
    f0b0 --> f0b1
    f0b1 ==>|"@p"| f0b1
    f0b1 --> f0b2
    f0b2 ==>|"@!p"| f0b0
    f0b2 --> f0b3
  end
"#;
    assert!(mermaid.contains("\nflowchart TD\n") && mermaid.ends_with(expected), "{mermaid}");
}

#[test]
fn a_long_block_keeps_its_ends() {
    let text = format!("{HEADER}.entry k() {{ membar.gl; brkpt; brkpt; brkpt; ret; }}");
    let block = |limit| {
        ptxkit(&["cfg", "-", "--format", "mermaid", "--max-instructions", limit], &text).stdout
    };
    assert!(block("0").contains("4)<br>… 5 instructions\""));
    assert!(block("2").contains("4)<br>membar.gl;<br>… 3 instructions<br>ret;\""));
    assert!(block("5").contains("4)<br>membar.gl;<br>brkpt;<br>brkpt;<br>brkpt;<br>ret;\""));
}

#[test]
fn text_from_the_input_is_never_markup() {
    let text =
        format!("{HEADER}.file 1 \"<b>&lt;`$x\u{1b}.cu\"\n.entry k() {{ .loc 1 2 3\n ret; }}");
    let (dot, mermaid) =
        (ptxkit(&["cfg", "-"], &text), ptxkit(&["cfg", "-", "--format", "mermaid"], &text));
    assert!(
        dot.stdout.contains(r"// <b>&amp;lt;`$x\\u{1b}.cu:2\l"),
        "{}{}",
        dot.stdout,
        dot.stderr
    );
    assert!(
        mermaid.stdout.contains("// #60;b#62;#38;lt;#96;#36;x#92;u#123;1b#125;.cu#58;2"),
        "{}",
        mermaid.stdout
    );
}

#[test]
fn text_from_the_input_is_never_a_statement_of_mermaid() {
    let text =
        format!("{HEADER}.file 1 \"direction LR style:a\"\n.entry k() {{ .loc 1 2 3\n ret; }}");
    let mermaid = ptxkit(&["cfg", "-", "--format", "mermaid"], &text).stdout;
    assert!(mermaid.contains("// direction#32;LR style#58;a#58;2<br>ret;"), "{mermaid}");
}
