//! A CUDA program that makes the calls of a script, and prints the script with their results.
//!
//! A line is the name of a call and its arguments. What follows `=>` is ignored, and printed anew:
//! the result, then each output.
//!
//! | Argument | Value |
//! |---|---|
//! | `7`, `-1`, `0xff`, `1:2` | A word; two 32-bit halves, the low one first |
//! | `$p`, `$p+8`, `&p` | A variable; its address |
//! | `?`, `?3`, `?s` | Where to put one or three 32-bit outputs, or the address of a string |
//! | `[ 1 $p ]`, `#64` | The address of these words; of so many zero bytes, on a new page |
//! | `"text"`, `@ptx`, `@size`, `@fatbin` | The address of a string; of `kernels.ptx`; its size; its wrapped fatbin |
//! | `@increment` | A function that adds 1 to the 32 bits at its argument |
//!
//! Beside CUDA's calls there are those of [`Client::builtin`].

#![allow(unsafe_code)]

use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::io::Write;
use std::{mem, slice, thread};

const KERNELS: &str = include_str!("kernels.ptx");

#[derive(Default)]
pub struct Client {
    /// The address of each.
    variables: HashMap<String, u64>,
    outputs: Vec<Output>,
}

enum Output {
    Numbers(u64, u64),
    Text(u64),
}

impl Client {
    pub fn run(&mut self, script: &str) {
        for line in script.lines() {
            let call = line.split(" =>").next().unwrap();
            if call.is_empty() || call.starts_with("//") {
                println!("{call}");
                continue;
            }
            let results = self.call(call);
            println!("{call}{}{}", if results.is_empty() { "" } else { " => " }, results.join(" "));
        }
    }

    fn call(&mut self, line: &str) -> Vec<String> {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        if name == "thread" {
            return thread::scope(|scope| scope.spawn(|| self.call(rest)).join().unwrap());
        }
        if name == "fork" {
            return fork(|| self.call(rest));
        }
        let mut words = self.words(&mut rest.split_whitespace());
        let mut results = Vec::new();
        if !self.builtin(name, &words, &mut results) {
            words.resize(16, 0);
            let (name, variable) = name.split_once('>').unwrap_or((name, ""));
            let function = if name.starts_with('$') { self.word(name) } else { symbol(name) };
            let result = invoke(function, &words);
            match name {
                _ if !variable.is_empty() => store(self.variable(variable), &[result]),
                "cudaGetErrorName" => results.push(text(result)),
                _ if name.starts_with("__cudaRegister") => {}
                _ => results.push((result as i32).to_string()),
            }
        }
        for output in self.outputs.drain(..) {
            match output {
                Output::Numbers(at, count) => results.extend(numbers(at, count)),
                Output::Text(at) => results.push(text(load(at))),
            }
        }
        results
    }

    fn builtin(&mut self, name: &str, words: &[u64], results: &mut Vec<String>) -> bool {
        match (name, words) {
            ("store", [at, words @ ..]) => store(*at, words),
            ("load", &[to, from]) => store(to, &[load(from)]),
            ("show", &[at, count]) => results.extend(numbers(at, count)),
            ("equal", [a, b]) => results.push((a == b).to_string()),
            ("exit", &[status]) => std::process::exit(status as i32),
            ("abort", []) => std::process::abort(),
            _ => return false,
        }
        true
    }

    fn words<'a>(&mut self, tokens: &mut impl Iterator<Item = &'a str>) -> Vec<u64> {
        let mut words = Vec::new();
        while let Some(token) = tokens.next().filter(|&token| token != "]") {
            words.push(if token == "[" { keep(self.words(tokens)) } else { self.word(token) });
        }
        words
    }

    fn word(&mut self, token: &str) -> u64 {
        let (sigil, rest) = token.split_at(1);
        match sigil {
            "$" => {
                let (name, offset) = rest.split_once('+').unwrap_or((rest, "0"));
                load(self.variable(name)) + number(offset)
            }
            "&" => self.variable(rest),
            "#" => keep(vec![0u8; number(rest) as usize + 8192]).next_multiple_of(4096),
            "\"" => string(rest.trim_end_matches('"')),
            "?" => {
                let at = keep(vec![0u64; 256]);
                self.outputs.push(match rest {
                    "s" => Output::Text(at),
                    "" => Output::Numbers(at, 1),
                    count => Output::Numbers(at, number(count)),
                });
                at
            }
            _ => match token {
                "@ptx" => string(KERNELS),
                "@size" => KERNELS.len() as u64 + 1,
                "@fatbin" => keep(vec![0x1_4662_43b1, keep(fatbin()), 0]),
                "@increment" => increment as *const () as u64,
                _ => match token.split_once(':') {
                    Some((low, high)) => number(low) & 0xffff_ffff | number(high) << 32,
                    None => number(token),
                },
            },
        }
    }

    fn variable(&mut self, name: &str) -> u64 {
        *self.variables.entry(name.to_owned()).or_insert_with(|| keep(vec![0u64]))
    }
}

/// Makes a call in a child process, whose results come back through a pipe.
fn fork(call: impl FnOnce() -> Vec<String>) -> Vec<String> {
    let (reader, mut writer) = std::io::pipe().unwrap();
    // SAFETY: this is the only thread that the child needs.
    if unsafe { libc::fork() } == 0 {
        writer.write_all(call().join(" ").as_bytes()).unwrap();
        // SAFETY: it has no preconditions.
        unsafe { libc::_exit(0) };
    }
    drop(writer);
    vec![std::io::read_to_string(reader).unwrap()]
}

/// One uncompressed entry of PTX 7.0 for `sm_75`.
fn fatbin() -> Vec<u64> {
    let size = (KERNELS.len() as u64 + 1).next_multiple_of(8);
    let mut words = vec![0x0010_0001_ba55_ed50, 64 + size];
    words.extend([64 << 32 | 0x0101_0001, size, 0, 75 << 32 | 7 << 16, 0, 0x11, 0, 0]);
    let mut text = KERNELS.as_bytes().to_vec();
    text.resize(size as usize, 0);
    words.extend(text.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)));
    words
}

extern "C" fn increment(counter: &mut u32) {
    *counter += 1;
}

fn number(text: &str) -> u64 {
    let parsed = match text.strip_prefix("0x") {
        Some(digits) => i128::from_str_radix(digits, 16),
        None => text.parse(),
    };
    parsed.unwrap_or_else(|_| panic!("`{text}` is no number")) as u64
}

fn keep<T>(values: Vec<T>) -> u64 {
    values.leak().as_mut_ptr() as u64
}

fn string(text: &str) -> u64 {
    CString::new(text).unwrap().into_raw() as u64
}

// The script vouches for the addresses that the functions below are given.

fn symbol(name: &str) -> u64 {
    let is_runtime = name.trim_start_matches('_').starts_with("cuda");
    let library = if is_runtime { c"libcudart.so.13" } else { c"libcuda.so.1" };
    let address =
        unsafe { libc::dlsym(libc::dlopen(library.as_ptr(), libc::RTLD_NOW), string(name) as _) };
    assert!(!address.is_null(), "{library:?} lacks {name}");
    address as u64
}

fn invoke(function: u64, w: &[u64]) -> u64 {
    type Call = extern "C" fn(
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
        u64,
    ) -> u64;
    let function: Call = unsafe { mem::transmute(function) };
    function(
        w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13],
        w[14], w[15],
    )
}

fn load(at: u64) -> u64 {
    unsafe { (at as *const u64).read_unaligned() }
}

fn store(at: u64, words: &[u64]) {
    unsafe { (at as *mut u8).copy_from(words.as_ptr().cast(), size_of_val(words)) }
}

fn numbers(at: u64, count: u64) -> impl Iterator<Item = String> {
    unsafe { slice::from_raw_parts(at as *const i32, count as usize) }.iter().map(i32::to_string)
}

fn text(at: u64) -> String {
    if at == 0 {
        "null".into()
    } else {
        unsafe { CStr::from_ptr(at as _) }.to_string_lossy().into()
    }
}
