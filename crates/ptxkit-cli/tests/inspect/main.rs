//! `info`, `cfg` and `extract`, and binaries as input, run as a user runs them.

mod binaries;
mod by_line;
mod cfg;
#[path = "../support/fatbin.rs"]
mod fatbin;
mod info;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";
const REDUCE: &str = include_str!("../../../../samples/reduce.ptx");

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn object(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn ptxkit(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptxkit"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments does not read its input.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The value of a key in each object of a list.
fn column(objects: &Value, key: &str) -> Value {
    objects.as_array().unwrap().iter().map(|object| object[key].clone()).collect()
}
