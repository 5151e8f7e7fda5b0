use serde_json::json;

use crate::{HEADER, column, ptxkit};

const SPILL: &str = r#".entry k() {
    .local .u64 stack; .reg .b64 a, generic;
    cvta.local.u64 generic, stack;
    .loc 1 10 3
    atom.global.add.u64 a, [a], 1;
    .loc 2 4 1, function_name NAME, inlined_at 1 10 3
    st.local.u64 [stack], a;
    .loc 2 4 9, function_name NAME, inlined_at 1 10 3
    st.u32 [generic], a;
    .loc 1 11 3
    ret;
}
.file 1 "k.cu"
.file 2 "k.h"
.section .debug_str { NAME: .b8 102, 0 }
"#;

#[test]
fn a_line_counts_what_is_inlined_there() {
    let input = format!("{HEADER}{SPILL}");
    let kernel = ptxkit(&["info", "--by-line", "--format", "json", "-"], &input).object();
    assert_eq!(column(&kernel["lines"], "line"), json!([null, 10, 11]));
    assert_eq!(column(&kernel["lines"], "instructions"), json!([1, 3, 1]));
    let inlined = &kernel["lines"][1]["inlined"][0];
    assert_eq!([&inlined["file"], &inlined["function"]], ["k.h", "f"]);
    let writes = json!({"count": 2, "bytes": 12, "of_unknown_size": 0});
    assert_eq!(inlined["memory"]["local"]["writes"], writes);

    let table = "\
kernel k
  instructions  global read  global write  local write  line
             1                                          (no line)
             3          8 B           8 B         12 B  k.cu:10
             2                                    12 B    k.h:4 in f
             1                                          k.cu:11
             5          8 B           8 B         12 B  total
";
    assert_eq!(ptxkit(&["info", "--by-line", "-"], &input).stdout, table);
}

#[test]
fn a_module_without_lines_says_how_to_get_them() {
    let run = ptxkit(&["info", "--by-line", "-"], format!("{HEADER}.entry k() {{ ret; }}"));
    assert!(run.status == 0 && run.stderr.contains("-lineinfo"), "{}", run.stderr);
}

#[test]
fn an_access_through_a_descriptor_counts() {
    let input = format!(
        "{HEADER}.entry k() {{ .reg .b64 s; .reg .b32 r; sust.b.1d.b32.trap [s, {{r}}], {{r}}; }}"
    );
    let kernel = ptxkit(&["info", "--by-line", "--format", "json", "-"], &input).object();
    assert_eq!(kernel["memory"]["global"]["writes"]["count"], 1);
}
