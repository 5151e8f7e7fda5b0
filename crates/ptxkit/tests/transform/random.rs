//! Properties of seeded random modules.

use std::collections::BTreeSet;
use std::fmt::Write;

use fastrand::Rng;
use ptxkit::transform::{diff, diff_reached, link, slice};

use crate::{assert_valid, module, names};

const SEEDS: u64 = 100;
const LENGTH: usize = 60;

/// Instruction `i` writes register `i + 2` from two earlier ones.
fn program(rng: &mut Rng) -> Vec<(&'static str, [usize; 2])> {
    let step = |at| {
        (["sub.u32", "div.u32", "rem.u32"][rng.usize(..3)], [rng.usize(..at), rng.usize(..at)])
    };
    (2..LENGTH).map(step).collect()
}

/// Its text, with register numbers and a label of the generator's choice.
fn spelt(program: &[(&str, [usize; 2])], rng: &mut Rng) -> ptxkit::Module {
    let (mut number, label) = (Vec::from_iter(0..LENGTH), rng.u32(..));
    rng.shuffle(&mut number);
    let mut text = format!(".entry k() {{ .reg .b32 %r<{LENGTH}>; L{label}:\n");
    writeln!(text, "mov.u32 %r{}, %tid.x; mov.u32 %r{}, %tid.y;", number[0], number[1]).unwrap();
    for (&(mnemonic, [a, b]), result) in program.iter().zip(&number[2..]) {
        writeln!(text, "{mnemonic} %r{result},%r{},%r{};", number[a], number[b]).unwrap();
    }
    module(&format!("{text} bra L{label}; }}"))
}

#[test]
fn a_module_never_differs_from_its_formatted_or_renumbered_self() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let program = program(rng);
        let (old, new) = (spelt(&program, rng), spelt(&program, rng));
        let formatted = ptxkit::parse(ptxkit::format(new.source().text()).unwrap()).unwrap();
        assert_eq!((diff(&old, &new, 0), diff(&old, &formatted, 0)), (vec![], vec![]), "{seed}");
    }
    let everything = ptxkit::parse(include_str!("../syntax/everything.ptx")).unwrap();
    assert_eq!(diff(&everything, &ptxkit::parse(everything.to_string()).unwrap(), 0), []);
}

#[test]
fn one_changed_operand_is_one_changed_line() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let mut program = program(rng);
        let (old, at) = (spelt(&program, rng), rng.usize(..program.len()));
        let source = &mut program[at].1[rng.usize(..2)];
        *source = (*source + rng.usize(1..at + 2)) % (at + 2);
        let changes = diff(&old, &spelt(&program, rng), 0);
        let lines = changes[0].hunks.concat();
        let numbers = Vec::from_iter(lines.iter().map(|line| (line.old_line, line.new_line)));
        assert_eq!(numbers, [(Some(at + 6), None), (None, Some(at + 6))], "{seed}");
    }
}

/// Functions and tables that name earlier ones, then kernels; and what each item reaches.
fn items(rng: &mut Rng) -> (String, Vec<BTreeSet<String>>) {
    let (mut text, mut reached) = (String::new(), Vec::<BTreeSet<String>>::new());
    for index in 0..14 {
        let used = Vec::from_iter((0..2.min(index)).map(|_| rng.usize(..index.min(12))));
        let linkage = ["", ".visible ", ".weak "][rng.usize(..3)];
        let body: String = used.iter().map(|it| format!("mov.u64 a, i{it}; ")).collect();
        let values: String = used.iter().map(|it| format!(", i{it}")).collect();
        text += &match index {
            12.. => format!(".visible .entry i{index}() {{ .reg .b64 a; {body}}}\n"),
            _ if rng.bool() => format!("{linkage}.func i{index}() {{ .reg .b64 a; {body}}}\n"),
            _ => format!("{linkage}.global .u64 i{index}[] = {{0{values}}};\n"),
        };
        let all = used.iter().flat_map(|&it| reached[it].clone()).chain([format!("i{index}")]);
        reached.push(all.collect());
    }
    (text, reached)
}

#[test]
fn slices_are_valid_and_exact_and_link_again() {
    for seed in 0..SEEDS {
        let (text, reached) = items(&mut Rng::with_seed(seed));
        let whole = module(&text);
        let slices = [12, 13].map(|index| {
            let kernel: &[&str] = &[&format!("i{index}")];
            let sliced = slice(&whole, kernel).module;
            assert_valid(&sliced);
            assert_eq!(names(&sliced), Vec::from_iter(&reached[index]), "{seed}");
            assert_eq!(diff_reached((&whole, kernel), (&sliced, kernel), 0), [], "{seed}");
            sliced
        });
        let joined = link(&slices.each_ref()).unwrap().module;
        assert_valid(&joined);
        assert!(joined.undefined().is_empty() && joined.kernels().count() == 2, "{seed}");
    }
}

#[test]
fn damaged_modules_cause_no_panic_and_equal_themselves() {
    let text = include_str!("../syntax/everything.ptx");
    let whole = ptxkit::parse(text).unwrap();
    for seed in 0..5 * SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let mut bytes = text.as_bytes().to_vec();
        let start = rng.usize(..bytes.len());
        let end = bytes.len().min(start + [1, 8, 60, usize::from(u16::MAX)][rng.usize(..4)]);
        bytes.splice(start..end, rng.choice(*b" {};=(\"/\0\xff"));
        let damaged = ptxkit::Parser::new().parse(bytes);
        assert_eq!(diff(&damaged, &damaged, 0), [], "{seed}");
        diff(&whole, &damaged, usize::MAX);
        slice(&damaged, &names(&damaged)[..names(&damaged).len() / 2]);
        for inputs in [[&whole, &damaged], [&damaged, &damaged]] {
            for conflict in link(&inputs).err().into_iter().flat_map(|error| error.conflicts) {
                let shown = conflict.render(&inputs.map(|module| ("m", module)), false);
                assert!(shown.starts_with("error: "), "{seed}");
            }
        }
    }
}
