//! The tests. This executable is also the program that they run, when `SCRIPT` is set.

use std::fs::{self, File};

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use libtest_mimic::{Arguments, Trial};
use ptxkit::Module;
use ptxkit_cuda::{Host, Observer, Problem, implemented_calls};
use ptxkit_machine::{Failure, Finding, Gpu, Launch};
use snapbox::{Data, assert_data_eq};

use crate::client::Client;

pub fn main() {
    if let Ok(script) = env::var("SCRIPT") {
        return Client::default().run(&script);
    }
    if let Ok(file) = env::var("RECORD") {
        let record =
            |script: &str| String::from_utf8(client(script).output().unwrap().stdout).unwrap();
        return print!("{}", transcript(file.as_ref(), record));
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let trials = files.map(|file| {
        Trial::test(file.file_stem().unwrap().to_string_lossy().into_owned(), move || {
            assert_data_eq!(transcript(&file, run), Data::read_from(&file, None).raw());
            Ok(())
        })
    });
    let reference = Trial::test("reference", || {
        the_reference_lists_the_calls();
        Ok(())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.chain([reference]).collect()).exit();
}

fn the_reference_lists_the_calls() {
    let list = |is_runtime: bool| {
        let names = implemented_calls().into_iter().filter(|name| !name.starts_with('_'));
        let names = names.filter(|name| name.starts_with("cuda") == is_runtime);
        names.map(|name| format!("`{name}`\n")).collect::<String>()
    };
    let page = format!(
        "<!-- Generated: `SNAPSHOTS=overwrite cargo test -p ptxkit-cuda` -->\n\n\
         # The CUDA calls that programs can make\n\n[Running programs](../programs.md) \
         says what happens to other calls.\n\n## Runtime\n\n{}\n## Driver\n\n{}",
        list(true),
        list(false)
    );
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/reference/calls.md");
    assert_data_eq!(page, Data::read_from(&file, None).raw());
}

/// Runs each section of a file, which starts with `==`, in a process of its own. The lines that
/// start with `//` are output of kernels, or findings.
fn transcript(file: &Path, run: impl Fn(&str) -> String) -> String {
    let text = fs::read_to_string(file).unwrap();
    let sections = text.split("== ").skip(1).map(|section| {
        let (title, script) = section.split_once('\n').unwrap();
        let calls = script.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
        let calls: Vec<_> = calls.collect();
        let output = run(&calls.join("\n"));
        // A program that dies leaves some unmade.
        let made = output.lines().filter(|line| !line.starts_with("//")).count();
        calls[made..]
            .iter()
            .fold(format!("== {title}\n{output}"), |all, call| format!("{all}{call}\n"))
    });
    sections.collect::<Vec<_>>().join("\n")
}

fn client(script: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env("SCRIPT", script);
    command
}

fn run(script: &str) -> String {
    let (mut host, findings) = (Host::new().unwrap(), Findings::default());
    let (folder, output) = (host.folder().to_owned(), host.folder().join("output"));
    let gpu = Gpu::new("sm_90a".parse().unwrap()).unwrap();
    let status = host.run(
        client(script).stdout(File::create(&output).unwrap()).stderr(Stdio::null()),
        gpu,
        &findings,
    );
    let output = fs::read_to_string(output).unwrap();
    drop(host);
    assert!(!folder.exists());

    match status.unwrap().code() {
        Some(0) => {}
        Some(code) => findings.add(format!("status {code}")),
        None => findings.add("killed".into()),
    }
    let findings = findings.0.into_inner().unwrap();
    findings.iter().fold(output, |all, line| format!("{all}// {line}\n"))
}

#[derive(Default)]
struct Findings(Mutex<Vec<String>>);

impl Findings {
    fn add(&self, line: String) {
        let executable = env::current_exe().unwrap().display().to_string();
        self.0.lock().unwrap().push(line.replace(&executable, "PROGRAM"));
    }
}

impl Observer for Findings {
    fn configure(&self, launch: Launch) -> Launch {
        launch.jobs(1)
    }

    fn progress<'k>(&self, _: &'k str) -> Box<dyn FnMut(u64, u64) + 'k> {
        Box::new(|_, _| {})
    }

    fn found(&self, file: &Path, finding: &Finding) {
        self.add(format!("{} in {}", finding.diagnostic.code, file.display()));
    }

    fn failed(&self, file: &Path, _: &Module, failure: &Failure) {
        self.add(format!("{:?} in {}", failure.kind(), file.display()));
    }

    fn problem(&self, problem: &Problem) {
        self.add(problem.to_string());
    }

    fn warning(&self, message: &str) {
        self.add(message.into());
    }

    fn print(&self, bytes: &[u8]) {
        self.add(format!("left unprinted: {:?}", String::from_utf8_lossy(bytes)));
    }
}
