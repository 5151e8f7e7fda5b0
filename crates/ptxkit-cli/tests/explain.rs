//! `ptxkit explain`.

use std::process::Command;

/// The exit status, standard output and standard error.
fn explain(query: &str) -> (Option<i32>, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_ptxkit")).args(["explain", query]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_prints_what_the_library_says() {
    let expected = format!("{}\n", ptxkit::explain("ld.global.v4.f32").unwrap());
    assert_eq!(explain("ld.global.v4.f32"), (Some(0), expected, String::new()));
}

#[test]
fn an_unknown_query_fails_with_a_suggestion() {
    let expected = "error: no special register is called `%tidd`\nhelp: did you mean `%tid`?\n";
    assert_eq!(explain("%tidd"), (Some(1), String::new(), expected.to_owned()));
}
