use serde_json::{Value, json};

use crate::{HEADER, column, ptxkit};

fn info(options: &[&str], text: &str) -> Value {
    ptxkit(&[&["info", "-", "--format", "json"], options].concat(), format!("{HEADER}{text}"))
        .object()
}

#[test]
fn json_describes_a_kernel() {
    let info = info(
        &[],
        ".extern .shared .b8 rest[];
         .func helper() { .local .b32 slots[3]; }
         .visible .entry _Z4fillIfEvPT_(.param .u8 a, .param .u64 .ptr .align 64 b)
         .reqntid 32, 4 .explicitcluster {
             .shared .b8 tile[32];
             .reg .b64 %rd<3>;
             mov.u64 %rd1, rest; st.shared.u64 [tile], %rd1; call helper; ret;
         }",
    );
    let param = |name, ty, size, offset| json!({ "name": name, "space": "param", "type": ty, "size": size, "align": size, "offset": offset });
    let expected = json!([{
        "name": "_Z4fillIfEvPT_",
        "demangled": "void fill<float>(float*)",
        "line": 6,
        "linkage": "visible",
        "instructions": 4,
        "mix": { "control": 2, "move": 1, "memory": 1 },
        "params": [param("a", "u8", 1, 0), param("b", "u64", 8, 8)],
        "params_size": 16,
        "results": [],
        "properties": { "reqntid": [32, 4], "explicitcluster": [] },
        "memory": { "shared": 32, "local": 12, "constant": 0, "has_dynamic_shared": true },
        "registers": { "declared": { "words": 6, "predicates": 0 }, "peak": { "words": 2, "predicates": 0 } },
        "callees": ["helper"],
        "has_unknown_callees": false,
        "is_recursive": false,
    }]);
    assert_eq!((&info["format_version"], &info["kernels"]), (&json!(1), &expected));
    assert_eq!(column(&info["functions"], "demangled"), json!([null]));
}

#[test]
fn offsets_follow_the_target() {
    let kernel = ".entry k(.param .u8 a, .param .align 64 .b8 b[64]) { }";
    let offsets = |options| column(&info(options, kernel)["kernels"][0]["params"], "offset");
    assert_eq!(offsets(&[]), json!([0, 32]));
    assert_eq!(offsets(&["--target", "sm_90"]), json!([0, 48]));
    assert_eq!(ptxkit(&["info", "-", "--target", "sm_9"], "").status, 2);
}

#[test]
fn data_is_given_for_initialisers_up_to_a_limit() {
    let info = info(&["--data"], ".const .u16 a[3] = {1, 0x302}; .global .b8 big[1000000000];");
    assert_eq!(column(&info["variables"], "data"), json!(["010002030000", null]));
    let large = ".global .b8 a[40000000] = {1}; .global .b8 b[40000000] = {1};";
    let run = ptxkit(&["info", "-", "--format", "json", "--data"], large);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("80000000 bytes"), "{}", run.stderr);
}

#[test]
fn a_pattern_selects_by_exact_name_or_by_part_of_either_name() {
    let kernels = ".entry add() { } .entry add2() { } .entry _ZN4blas4scalEPf() { }";
    let names = |pattern| column(&info(&["--kernel", pattern], kernels)["kernels"], "name");
    assert_eq!(names("add"), json!(["add"]));
    assert_eq!(names("dd"), json!(["add", "add2"]));
    assert_eq!(names("blas::*(float"), json!(["_ZN4blas4scalEPf"]));
    let run = ptxkit(&["info", "-", "--kernel", "sub"], kernels);
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("no kernel or function matches `sub`"), "{}", run.stderr);
}

#[test]
fn the_default_view_fits_a_screen_and_puts_the_largest_first() {
    let kernel =
        |at: usize| format!(".entry k{}_{at}() {{ {} }}", "x".repeat(200), "trap;".repeat(at));
    let text: String = (0..200).map(kernel).collect();
    let view = ptxkit(&["info", "-"], &text).stdout;
    assert!(
        view.lines().count() < 24 && view.lines().all(|line| line.chars().count() <= 100),
        "{view}"
    );
    assert!(view.lines().nth(4).unwrap().ends_with("_199") && view.contains("186 more"), "{view}");
    assert_eq!(ptxkit(&["info", "-", "--all"], &text).stdout.matches("xxx_").count(), 200);
}

#[test]
fn a_name_that_demangles_to_an_enormous_one_stays_mangled() {
    let level = |at: u8| {
        format!("S_IS{0}_S{0}_E", char::from_digit(at.into(), 36).unwrap().to_ascii_uppercase())
    };
    let name = |levels| format!("_Z1f1AIiiE{}", (0..levels).map(level).collect::<String>());
    let demangled =
        |name| info(&[], &format!(".entry {name}() {{ }}"))["kernels"][0]["demangled"].clone();
    assert_eq!(demangled(name(1)), "f(A<int, int>, A<A<int, int>, A<int, int> >)");
    assert_eq!(demangled(name(30)), Value::Null);
}

#[test]
fn only_syntax_errors_stop_it() {
    let info = info(&[], ".entry k() { novel %r1; bra NOWHERE; call nobody; }");
    assert_eq!(info["kernels"][0]["mix"], json!({ "control": 2, "unknown": 1 }));
    assert_eq!(ptxkit(&["info", "-"], ".entry k( {").status, 1);
    assert_eq!(ptxkit(&["info", "no/such/file.ptx"], "").status, 2);
}
