//! Holds ptxkit to the verdicts that `cargo xtask certify` had from ptxas, with no CUDA install.

mod effects;
mod round_trip;
mod snapshot;

use std::collections::{BTreeMap, HashSet};

use ptxkit::isa::Family;
use ptxkit::syntax::Instruction;
use ptxkit::{Module, Parser};

/// Statements in one module: few enough that `check` reports on all of them.
const BATCH: usize = 250;

/// A version and a target.
type Platform<'a> = (&'a str, &'a str);

struct Verdict {
    accepted: bool,
    platform: Platform<'static>,
    statement: &'static str,
}

/// Splits `7.0 sm_80 ret;`.
fn split_case(line: &str) -> (Platform<'_>, &str) {
    let [version, target, statement] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("not a version, a target and a statement: {line}")
    };
    ((version, target), statement)
}

fn verdicts() -> impl Iterator<Item = Verdict> {
    include_str!("verdicts.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (platform, statement) = split_case(&line[2..]);
        Verdict { accepted: line.starts_with('+'), platform, statement }
    })
}

/// The verdicts in batches, each for one platform.
fn batches(verdicts: impl Iterator<Item = Verdict>) -> Vec<Vec<Verdict>> {
    let mut by_platform: BTreeMap<_, Vec<Vec<_>>> = BTreeMap::new();
    for verdict in verdicts {
        let batches = by_platform.entry(verdict.platform).or_default();
        match batches.last_mut() {
            Some(batch) if batch.len() < BATCH => batch.push(verdict),
            _ => batches.push(vec![verdict]),
        }
    }
    by_platform.into_values().flatten().collect()
}

/// `module.ptx` with a statement on each of some lines.
struct Batch {
    module: Module,
    first_line: usize,
    /// The first error of each statement.
    errors: Vec<Option<String>>,
}

impl Batch {
    fn new((version, target): Platform, statements: &[impl AsRef<str>]) -> Self {
        let number =
            |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").parse::<u32>().unwrap();
        let is_kept = |line: &&str| {
            let Some((_, gate)) = line.split_once("// @ ").or(line.split_once("// until ")) else {
                return true;
            };
            let (since, oldest) = gate.split_once(' ').unwrap();
            let holds = number(version) >= number(since) && number(target) >= number(oldest);
            holds != line.contains("// until ")
        };
        let lines: Vec<_> = include_str!("module.ptx").lines().filter(is_kept).collect();
        let first_line = lines.iter().position(|&line| line == "STATEMENTS").unwrap() + 1;
        let body: Vec<_> = statements.iter().map(AsRef::as_ref).collect();
        let text = lines.join("\n").replace("VERSION", version).replace("TARGET", target);
        let module = Parser::new().parse(text.replace("STATEMENTS", &body.join("\n")));

        let mut errors = vec![None; statements.len()];
        // The statements of a batch are judged one by one, which only the front end can do.
        for error in module.check().into_iter().filter(|found| found.code.group().is_none()) {
            let line = module.source().location(error.span.start()).line;
            let slot = line.checked_sub(first_line).and_then(|index| errors.get_mut(index));
            slot.unwrap_or_else(|| panic!("module.ptx: {}", error.message))
                .get_or_insert(error.message);
        }
        Batch { module, first_line, errors }
    }

    fn of(verdicts: &[Verdict]) -> Self {
        let statements: Vec<_> = verdicts.iter().map(|verdict| verdict.statement).collect();
        Batch::new(verdicts[0].platform, &statements)
    }

    /// The statements that have no error, each with its index.
    fn valid(&self) -> impl Iterator<Item = (usize, Instruction<'_>)> {
        self.module.instructions().filter_map(|instruction| {
            let index = instruction.location().line.checked_sub(self.first_line)?;
            self.errors.get(index)?.is_none().then_some((index, instruction))
        })
    }
}

#[test]
fn ptxkit_gives_the_verdicts_of_ptxas() {
    let mut disagreements = Vec::new();
    for verdicts in batches(verdicts()) {
        for (verdict, error) in verdicts.iter().zip(Batch::of(&verdicts).errors) {
            if verdict.accepted != error.is_none() {
                let why = error.unwrap_or("ptxas refuses it".into());
                disagreements.push(format!("{:?} {}: {why}", verdict.platform, verdict.statement));
            }
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

#[test]
fn the_sample_has_an_accepted_statement_for_every_form() {
    let mut missing: HashSet<_> = Family::all().flat_map(Family::forms).collect();
    for verdicts in batches(verdicts().filter(|verdict| verdict.accepted)) {
        for (_, instruction) in Batch::of(&verdicts).valid() {
            missing.remove(&instruction.form().unwrap());
        }
    }
    assert!(missing.is_empty(), "run `cargo xtask certify --write-sample` for {missing:#?}");
}
