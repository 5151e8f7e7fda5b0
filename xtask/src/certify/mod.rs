//! Has ptxas and ptxkit judge the same statements. `docs/ptxas-agreement.md` describes the method.

mod cases;
mod differences;
mod module;
mod near_miss;
mod operands;
mod platform;
mod ptxas;
mod ptxkit;
mod report;
mod sample;
mod spellings;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use regex_lite::Regex;

use crate::spec::model::Spec;
use cases::{Case, Selection};
use ptxas::Ptxas;

/// Statements in one module: few enough that ptxkit reports on all of them.
const BATCH: usize = 250;
const OLDEST_GPU: u16 = 75;

#[derive(clap::Args)]
pub struct Options {
    /// Only the families whose whole name matches. `SpecialRegisters` names those.
    #[arg(long, value_name = "REGEX")]
    only: Option<String>,
    /// Only the families in this spec file. May be repeated.
    #[arg(long, value_name = "PATH")]
    file: Vec<PathBuf>,
    /// Add random statements to those that cover the spec, until there are this many.
    #[arg(long, default_value_t = 0)]
    count: usize,
    /// Another seed gives other statements.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many statements to show for each kind of disagreement.
    #[arg(long, default_value_t = 2)]
    examples: usize,
    /// The built command [default: build it with cargo].
    #[arg(long, value_name = "PATH")]
    ptxkit: Option<PathBuf>,
    /// The assembler.
    #[arg(long, value_name = "PATH", default_value = "ptxas")]
    ptxas: PathBuf,
    /// Have code generation judge the statements that the front end accepts. This is much slower.
    #[arg(long, conflicts_with = "write_sample")]
    whole: bool,
    /// Rewrite the sample of verdicts that `cargo test` replays.
    #[arg(long, conflicts_with_all = ["only", "file"])]
    write_sample: bool,
}

/// How much of ptxas judges.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Stage {
    FrontEnd,
    CodeGeneration,
}

#[derive(Clone, PartialEq)]
pub enum Verdict {
    Accepted,
    /// With the first error.
    Refused(String),
    Crashed,
}

pub struct Judged<'a> {
    case: &'a Case<'a>,
    ptxas: Verdict,
    ptxkit: Verdict,
}

impl Judged<'_> {
    fn agrees(&self) -> bool {
        std::mem::discriminant(&self.ptxas) == std::mem::discriminant(&self.ptxkit)
    }
}

pub fn run(root: &Path, spec: &Spec, options: &Options) -> Result<()> {
    let only =
        options.only.as_ref().map(|only| Regex::new(&format!("^(?:{only})$"))).transpose()?;
    let selection = Selection { only, files: &options.file };
    let cases = cases::generate(spec, &selection, options.count, options.seed);
    ensure!(!cases.is_empty(), "no family is selected");

    let folder = root.join("target/certify");
    let ptxkit = options.ptxkit.clone().map_or_else(|| ptxkit::build(root), Ok)?;
    let ptxas = Ptxas::open(&options.ptxas, &folder, Stage::FrontEnd)?;
    eprintln!("judging {} statements with {}", cases.len(), ptxas.release);
    let mut judged = judge(cases.iter(), &ptxas, &ptxkit)?;
    let mut faults = report::print(&judged, options.examples, &folder)?;
    if options.whole {
        // Today's ptxas generates no code for older GPUs.
        judged.retain(|it| {
            it.agrees() && it.ptxas == Verdict::Accepted && it.case.platform.number >= OLDEST_GPU
        });
        eprintln!("generating code for {} statements", judged.len());
        let whole = Ptxas::open(&options.ptxas, &folder, Stage::CodeGeneration)?;
        faults += report::print_code_generation(&judge(
            judged.iter().map(|it| it.case),
            &whole,
            &ptxkit,
        )?);
    }
    if options.write_sample {
        sample::write(root, &judged, &ptxas.release)?;
    }
    ensure!(faults == 0, "the spec is not certified");
    Ok(())
}

fn judge<'a>(
    cases: impl Iterator<Item = &'a Case<'a>>,
    ptxas: &Ptxas,
    ptxkit: &Path,
) -> Result<Vec<Judged<'a>>> {
    let mut by_platform: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for case in cases {
        by_platform.entry(case.platform).or_default().push(case);
    }
    // The time of code generation grows much faster than the kernel.
    let size = if ptxas.stage == Stage::FrontEnd { BATCH } else { BATCH / 25 };
    let batches: Vec<_> = by_platform.values().flat_map(|cases| cases.chunks(size)).collect();
    let judged = batches.into_par_iter().map(|batch| {
        let platform = batch[0].platform;
        let statements: Vec<_> = batch.iter().map(|case| case.statement.as_str()).collect();
        let ours = ptxkit::judge(ptxkit, platform, &statements, ptxas.stage)?;
        // In code generation, one narrow address can hide another.
        let needs_own_modules =
            ptxas.stage == Stage::CodeGeneration && ours.iter().any(|it| *it != Verdict::Accepted);
        let modules = statements.chunks(if needs_own_modules { 1 } else { size });
        let theirs =
            modules.map(|it| ptxas.judge(platform, it)).collect::<Result<Vec<_>>>()?.concat();
        let verdicts = batch.iter().zip(theirs).zip(ours);
        Ok(verdicts.map(|((&case, ptxas), ptxkit)| Judged { case, ptxas, ptxkit }).collect())
    });
    Ok(judged.collect::<Result<Vec<Vec<_>>>>()?.into_iter().flatten().collect())
}
