use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::{env, thread};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use tempfile::TempDir;

use crate::client::Client;

/// Loads the kernel `NAME`, and launches one thread of it on a new word.
const LAUNCH: &str = r#"cudaLibraryLoadData &library @ptx 0 0 0 0 0 0
cudaLibraryGetKernel &kernel $library "NAME"
cudaMalloc &d 4
cudaLaunchKernel $kernel 1:1 1 1:1 1 [ &d [ 5 ] ] 0 0"#;

macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*]
    };
}

pub fn main() {
    if let [_, mode, script] = &env::args().collect::<Vec<_>>()[..]
        && mode == "script"
    {
        return Client::default().run(script);
    }
    let trials = trials![
        the_status_and_the_arguments_are_the_programs,
        the_gpu_is_the_one_asked_for,
        a_bug_is_told_once_and_the_program_does_not_learn_of_it,
        a_failed_kernel_fails_a_run_that_ignores_it,
        a_missing_call_is_named,
        a_crash_loses_no_finding,
        a_child_that_fails_fails_the_run,
        a_signal_ends_a_launch_and_the_program,
        what_cannot_be_run_is_explained,
        a_source_file_is_given_to_nvcc,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// A folder to run in, with another in it for temporary files, which must be left empty.
struct Place(TempDir);

impl Place {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        std::os::unix::fs::symlink(env::current_exe().unwrap(), folder.path().join("client"))
            .unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ptxkit"));
        command.arg("run").args(arguments).current_dir(&self.0).env("TMPDIR", "tmp");
        command
    }

    fn run(&self, arguments: &[&str]) -> (i32, String, String) {
        outcome(&mut self.command(arguments))
    }

    /// The code of each finding in the file `found`.
    fn codes(&self) -> Vec<String> {
        let found = fs::read_to_string(self.0.path().join("found")).unwrap();
        let code =
            |line| serde_json::from_str::<Value>(line).unwrap()["code"].as_str().unwrap().into();
        found.lines().map(code).collect()
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let left = fs::read_dir(self.0.path().join("tmp")).unwrap().count();
        assert!(left == 0 || thread::panicking(), "temporary files are left");
    }
}

fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn launch(kernel: &str) -> String {
    LAUNCH.replace("NAME", kernel)
}

fn the_status_and_the_arguments_are_the_programs() {
    let arguments = ["sh", "-c", r#"echo "$@"; exit 7"#, "sh", "--gpu", "a b"];
    assert_eq!(Place::new().run(&arguments), (7, "--gpu a b\n".into(), String::new()));
}

fn the_gpu_is_the_one_asked_for() {
    let script = launch("add") + "\ncudaMemcpy ? $d 4 2\ncuDeviceComputeCapability ? ? 0";
    let (status, out, errors) =
        Place::new().run(&["--gpu", "sm_89", "--no-checks", "client", "script", &script]);
    assert_eq!((status, &*errors), (0, ""));
    assert!(out.ends_with("4 2 => 0 5\ncuDeviceComputeCapability ? ? 0 => 0 8 9\n"), "{out}");
}

fn a_bug_is_told_once_and_the_program_does_not_learn_of_it() {
    let script = launch("add") + "\ncudaMemcpy ? $d 4 2\ncudaMemcpy ? $d 4 2";
    let (status, out, errors) = Place::new().run(&["client", "script", &script]);
    assert!(status == 1 && out.ends_with("4 2 => 0 5\n"), "{out}");
    assert_eq!(errors.matches("warning[uninitialized-memory]").count(), 1, "{errors}");
    assert!(errors.contains("this happened 2 times"), "{errors}");
    let (status, _, errors) =
        Place::new().run(&["-A", "uninitialized-memory", "client", "script", &script]);
    assert_eq!((status, &*errors), (0, ""));
}

fn a_failed_kernel_fails_a_run_that_ignores_it() {
    let (status, _, errors) = Place::new().run(&["client", "script", &launch("fail")]);
    assert_eq!(status, 1);
    assert!(errors.starts_with("error[trap]"), "{errors}");
}

fn a_missing_call_is_named() {
    let place = Place::new();
    let (status, _, errors) =
        place.run(&["--format=json", "-o=found", "client", "script", "cuArrayDestroy 0"]);
    assert_eq!(errors, "error: the program calls `cuArrayDestroy`, which is not supported\n");
    assert_eq!((status, place.codes()), (2, vec!["unsupported".into()]));
}

fn a_crash_loses_no_finding() {
    let (place, script) = (Place::new(), launch("fail") + "\nabort");
    let (status, _, errors) =
        place.run(&["--format=json", "-o=found", "client", "script", &script]);
    assert_eq!((status, place.codes()), (134, vec!["trap".into()]));
    assert!(errors.contains("SIGABRT"), "{errors}");
}

fn a_child_that_fails_fails_the_run() {
    let (place, script) = (Place::new(), launch("fail"));
    let twice = r#"./client script "$0" & ./client script "$0"; wait"#;
    let (status, ..) = place.run(&["--format=json", "-o=found", "sh", "-c", twice, &script]);
    assert_eq!((status, place.codes()), (1, vec!["trap".into(); 2]));
}

fn a_signal_ends_a_launch_and_the_program() {
    for (name, status) in [("-INT", 130), ("-TERM", 143)] {
        let (place, script) = (Place::new(), launch("endless"));
        // A shell starts its background jobs with SIGINT ignored, and ptxkit would leave it so.
        let mut command = Command::new("env");
        command.args(["--default-signal", env!("CARGO_BIN_EXE_ptxkit"), "run"]);
        command.args(["--budget=1000000000000", "client", "script", &script]);
        command.current_dir(&place.0).env("TMPDIR", "tmp");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("cudaMalloc")));
        Command::new("sh").arg("-c").arg(format!("kill {name} {}", child.id())).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

fn what_cannot_be_run_is_explained() {
    let place = Place::new();
    for file in ["a.py", "a.sh", "a.cu"] {
        fs::write(place.0.path().join(file), "").unwrap();
    }
    for (file, variable, reason) in [
        ("absent", "PATH", "cannot find absent"),
        ("absent.cu", "PATH", "cannot read absent.cu"),
        ("a.py", "PTXKIT_PYTHON", "a.py needs /no/such/folder"),
        ("a.sh", "PATH", "put its interpreter before a script"),
        ("a.cu", "PATH", "needs nvcc on the PATH"),
        ("client", "TMPDIR", "cannot set up the CUDA libraries"),
    ] {
        let (status, _, errors) = outcome(place.command(&[file]).env(variable, "/no/such/folder"));
        assert!(status == 2 && errors.contains(reason), "{file}: {status} {errors}");
    }
}

/// A script stands in for nvcc. It prints its flags, and copies the source to the output.
fn a_source_file_is_given_to_nvcc() {
    let place = Place::new();
    let nvcc = place.0.path().join("nvcc");
    let script = "#!/bin/sh\necho \"$4 $5\"; grep -q sh \"$1\" && install \"$1\" \"$3\"";
    // Another test's child could inherit the file while it is open here, and make it busy.
    Command::new("sh")
        .args(["-c", r#"printf %s "$0" > "$1""#, script])
        .arg(&nvcc)
        .status()
        .unwrap();
    fs::set_permissions(nvcc, Permissions::from_mode(0o755)).unwrap();
    fs::write(place.0.path().join("good one.cu"), "#!/bin/sh\necho ran $1").unwrap();
    fs::write(place.0.path().join("bad.cu"), "").unwrap();

    let path = format!("{}:{}", place.0.path().display(), env::var("PATH").unwrap());
    let run = |file| outcome(place.command(&["--gpu=sm_90a", file, "-x"]).env("PATH", &path));
    let flags = "-gencode=arch=compute_90a,code=compute_90a -lineinfo\n";
    assert_eq!(run("good one.cu"), (0, "ran -x\n".into(), flags.into()));
    let (status, _, errors) = run("bad.cu");
    assert!(status == 1 && errors.contains("nvcc cannot compile bad.cu for sm_90a"), "{errors}");
}
