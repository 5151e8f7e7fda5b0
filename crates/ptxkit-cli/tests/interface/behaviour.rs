use std::process::Stdio;

use crate::{ptxkit, stdout};

const SAXPY: &str = include_str!("../../../../samples/saxpy.ptx");
const MISTAKES: &str = include_str!("../../../../samples/mistakes.ptx");

#[test]
fn exit_statuses() {
    for (arguments, status) in [
        ("check samples/saxpy.ptx samples/reduce.ptx --deny-warnings", 0),
        ("check samples", 1),
        ("check samples/saxpy.ptx no-such-file.ptx", 2),
        ("check --jobs 0 samples", 2),
        ("parse samples/mistakes.ptx", 1),
        ("parse samples", 2),
        ("completions bash", 0),
        ("frobnicate", 2),
    ] {
        assert_eq!(ptxkit(arguments).output().unwrap().status.code(), Some(status), "{arguments}");
    }
}

#[test]
fn only_check_minds_what_is_no_syntax_error() {
    let source = SAXPY.replace("fma.rn", "fma.sideways");
    ptxkit("parse -").stdin(&source).assert().code(0);
    ptxkit("info -").stdin(&source).assert().code(0);
    ptxkit("check -").stdin(&source).assert().code(1);
}

#[test]
fn a_warning_fails_only_when_denied() {
    let source = SAXPY.replace("%f2, %f3;", "%f2, -(0f3F800000);");
    ptxkit("check -")
        .stdin(&source)
        .assert()
        .code(0)
        .stderr_eq("checked 1 module: 0 errors, 1 warning\n");
    ptxkit("check --deny-warnings -").stdin(&source).assert().code(1);
}

#[test]
fn check_goes_on_after_an_unreadable_file() {
    let summary = "error: cannot read gone.ptx: [..]\nchecked 2 modules: 4 errors, 0 warnings; 2 fixable with --fix; 1 could not be read\n";
    ptxkit("check samples/saxpy.ptx gone.ptx samples/mistakes.ptx")
        .assert()
        .code(2)
        .stderr_eq(summary);
}

#[test]
fn the_output_is_the_same_for_any_number_of_jobs() {
    let folder = tempfile::tempdir().unwrap();
    let (header, kernel) = MISTAKES.split_at(MISTAKES.find(".visible").unwrap());
    for file in 0..8 {
        let kernels = (0..[600, 1][file.min(1)]).map(|number| {
            kernel.replace("scale", &format!("k{number}")).replace("2.0\n", "2.0;\n")
        });
        std::fs::write(
            folder.path().join(format!("{file}.ptx")),
            header.to_owned() + &kernels.collect::<String>(),
        )
        .unwrap();
    }
    for path in [folder.path().to_owned(), folder.path().join("0.ptx")] {
        let run = |jobs| stdout(ptxkit(&format!("check --format json --jobs {jobs}")).arg(&path));
        let serial = run(1);
        assert!(serial.lines().count() > 1000 && serial == run(3));
    }
}

#[test]
fn colour_follows_the_environment() {
    let has_colour = |name, value| {
        stdout(ptxkit("check samples/mistakes.ptx").env_clear().env(name, value)).contains('\x1b')
    };
    assert!(has_colour("CLICOLOR_FORCE", "1"));
    assert!(!has_colour("NO_COLOR", "1") && !has_colour("TERM", "xterm"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [
        ["parse", "--format=json"],
        ["parse", "--format=ptx"],
        ["info", "--all"],
        ["fmt", "--jobs=1"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(snapbox::cmd::cargo_bin!("ptxkit"));
        command.args(arguments).arg(format!("{}/../../samples/saxpy.ptx", crate::HERE));
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_closed_pipe_hides_no_error_from_check() {
    let folder = tempfile::tempdir().unwrap();
    let warned = SAXPY.replace("%f2, %f3;", "%f2, -(0f3F800000);");
    for (name, text) in [("a.ptx", warned.as_str()), ("b.ptx", SAXPY), ("c.ptx", MISTAKES)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(snapbox::cmd::cargo_bin!("ptxkit"));
    command.args(["check", "--jobs=1"]).arg(folder.path()).stdout(writer);
    assert_eq!(command.status().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_that_names_the_stream() {
    for name in ["parse", "info", "fmt", "cfg"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut command = std::process::Command::new(snapbox::cmd::cargo_bin!("ptxkit"));
        command.arg(name).arg(format!("{}/../../samples/saxpy.ptx", crate::HERE));
        let output = command.stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{name}");
        assert!(output.stderr.starts_with(b"error: cannot write to standard output: "), "{name}");
    }
}
