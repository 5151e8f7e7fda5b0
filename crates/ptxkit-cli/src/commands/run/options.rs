//! The flags that hold for every launch of a run.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ptxkit::{Levels, Target};
use ptxkit_driver::config::{Configs, Discovery, LevelFlags};
use ptxkit_driver::report::relay::LaunchSettings;
use ptxkit_machine::Launch;
use ptxkit_machine::limits::DEFAULT_BUDGET;

use crate::output::diagnostic_format::Format;

#[derive(clap::Args)]
pub struct Options {
    /// The GPU to stand in for, such as sm_90a [default: the target of the code]
    #[arg(long, value_name = "TARGET")]
    pub gpu: Option<Target>,
    /// Picks the order in which threads take turns; the same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many threads to use with --no-checks [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// End a launch if no block finishes within this many steps; a step is about one instruction of one warp
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET)]
    pub budget: u64,
    /// Do not look for races, undefined values, overruns from one variable into another, or the misuse
    /// of barriers and masks
    #[arg(long)]
    pub no_checks: bool,
    #[command(flatten)]
    level_flags: LevelFlags,
    #[command(flatten)]
    discovery: Discovery,
    /// Those of the flags and the configuration, once [`Options::configure`] has read them.
    #[arg(skip)]
    pub levels: Levels,
    /// How to print findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Write the findings to this file, or - for standard output [default: standard error]
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Let an output replace an input
    #[arg(long)]
    pub force: bool,
}

impl Options {
    /// Reads the configuration that `file` falls under, as `check` does.
    pub fn configure(&mut self, file: &Path) -> Result<()> {
        let configs = Configs::new(self.level_flags.0.clone(), &self.discovery)?;
        self.levels = configs.of(file)?.options.levels.clone();
        Ok(())
    }

    /// The launch with the seed, the threads, the budget and the checks that the user chose.
    pub fn apply(&self, launch: Launch) -> Launch {
        self.launch_settings().apply(launch)
    }

    pub fn launch_settings(&self) -> LaunchSettings {
        LaunchSettings {
            seed: self.seed,
            jobs: self.jobs.map_or(0, NonZeroUsize::get),
            budget: self.budget,
            has_checks: !self.no_checks,
            levels: self.levels.clone(),
        }
    }
}
