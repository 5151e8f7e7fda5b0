//! `ptxkit info`.

mod by_line;
mod details;
mod inline;
mod overview;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ptxkit::Target;
use ptxkit_driver::input::{Headers, Origin, Text};
use ptxkit_inline::Language;

use self::overview::Overview;
use crate::analysis::function_stats::Analyses;
use crate::analysis::gpu_support;
use crate::input::selection::Selection;
use crate::output::json;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Info {
    /// A PTX file, a binary that holds PTX, a source file with inline asm, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// The GPU that parameter offsets are for [default: the module's, or sm_75 if that is older]
    #[arg(long, value_name = "sm_XX")]
    target: Option<Target>,
    /// List every kernel and function, not only the largest
    #[arg(long, short)]
    all: bool,
    /// With --format json, give the initial bytes of each variable
    #[arg(long)]
    data: bool,
    /// Count instructions and memory traffic for each source line that .loc names
    #[arg(long, conflicts_with_all = ["all", "data"])]
    by_line: bool,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A table, or the details of what --kernel selects, for people
    Text,
    /// One object on one line for each module
    Json,
}

impl Info {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.data || self.format == Format::Json, "--data needs --format json");
        if let Some(language) = Language::of(&self.file) {
            ensure!(!self.by_line, "--by-line needs PTX or a binary, not a source file");
            return self.source_file(language);
        }
        let (mut out, mut overview, mut gap) = (output::stdout(), Overview::default(), "");
        let (mut unfit, mut has_fitted) = (None, false);
        let status = self.selection.for_each_module(&self.file, |origin, module, functions| {
            if let Some((own, asked)) = module.target().zip(self.target)
                && !gpu_support::compiles_for_gpu(own, asked)
            {
                unfit = Some(format!("{origin} is for {own}, so it cannot run on {asked}"));
                return Ok(());
            }
            has_fitted = true;
            if self.by_line {
                return by_line::write(&mut out, origin, module, functions, self.format, &mut gap);
            }
            let analyses = Analyses::new(module, self.target);
            match self.format {
                Format::Json => {
                    let info = json::info(origin, &analyses, functions, self.data)?;
                    Ok(json::write_line(&mut out, &info)?)
                }
                Format::Text if self.selection.is_everything() => overview.add(origin, &analyses),
                Format::Text => functions.iter().try_for_each(|&function| {
                    let details = details::render(origin, &analyses.facts(function))?;
                    Ok(write!(out, "{}{details}", std::mem::replace(&mut gap, "\n"))?)
                }),
            }
        })?;
        if let Some(unfit) = unfit.filter(|_| !has_fitted) {
            output::error(&anyhow::anyhow!(unfit));
            return Ok(Status::InputHasErrors);
        }
        if !self.by_line {
            overview.write(&mut out, self.all)?;
        }
        out.flush()?;
        Ok(status)
    }

    fn source_file(&self, language: Language) -> Result<Status> {
        let (origin, source) = (Origin::of(&self.file), Text::new(&self.file).read()?.into());
        let (included, _) = Headers::default().of(Some(&self.file), language, &source);
        let (mut out, statements) =
            (output::stdout(), ptxkit_inline::requirements(&source, language, &included));
        match self.format {
            Format::Text => inline::write(&mut out, &origin, &source, &statements)?,
            Format::Json => {
                json::write_line(&mut out, &json::statements(&origin, &source, &statements))?
            }
        }
        out.flush()?;
        Ok(Status::Fine)
    }
}
