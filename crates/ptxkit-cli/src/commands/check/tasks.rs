//! Splits the files of a run into the pieces of work that threads share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use ptxkit::{CheckOptions, Target};
use ptxkit_driver::config::Config;
use ptxkit_driver::input::{Binary, Found, Input, Origin, Text};
use ptxkit_driver::settings::FileKind;
use ptxkit_fatbin::Entry;
use ptxkit_inline::Language;

use crate::output;

pub enum Task {
    File(PathBuf, Text, Option<Language>),
    /// A module in a binary.
    Entry(Found),
    /// Whether a binary with these entries loads on each GPU that was asked for.
    Loading(Origin, Vec<Entry>),
}

type Configured<T> = Result<(T, Arc<Config>)>;

/// `named` says what the user has declared a file to be.
pub fn of_file(
    file: Configured<PathBuf>,
    named: impl Fn(&Path) -> Option<FileKind>,
) -> Box<dyn Iterator<Item = Configured<Task>>> {
    let one = |task| Box::new([task].into_iter());
    let (path, config) = match file {
        Ok(file) => file,
        Err(error) => return one(Err(error)),
    };
    // A build hands a file to the tool for its extension, whatever it holds.
    if let Some(FileKind(language)) = named(&path).or(config.kind(&path)) {
        return one(Ok((Task::File(path.clone(), Text::new(&path), language), config)));
    }
    match Input::open(&path) {
        Ok(Input::Text(text)) => one(Ok((Task::File(path, text, None), config))),
        Ok(Input::Binary(binary)) => {
            let tasks =
                of_binary(*binary, Origin::of(&path), !config.options.architectures.is_empty());
            Box::new(tasks.map(move |task| Ok((task?, config.clone()))))
        }
        Err(error) => one(Err(error)),
    }
}

fn of_binary(
    mut binary: Binary,
    origin: Origin,
    has_gpus: bool,
) -> impl Iterator<Item = Result<Task>> {
    let (mut entries, mut origin, mut has_ptx) = (Vec::new(), Some(origin), false);
    std::iter::from_fn(move || {
        origin.as_ref()?;
        for found in binary.by_ref() {
            entries.extend(found.iter().filter(|_| has_gpus).map(|found| found.entry.clone()));
            if found.as_ref().map_or(true, Found::is_ptx) {
                has_ptx = true;
                return Some(found.map(Task::Entry));
            }
        }
        let origin = origin.take()?;
        if !has_ptx && !has_gpus {
            output::warning(format_args!("{origin} holds no PTX"));
        }
        has_gpus.then(|| Ok(Task::Loading(origin, std::mem::take(&mut entries))))
    })
}

/// A binary needs only one entry that loads, so each is held only to the GPUs that it is meant for.
pub fn entry_options(found: &Found, options: &CheckOptions) -> CheckOptions {
    let (mut own, target) = (options.clone(), found.entry.target.parse::<Target>());
    own.architectures.retain(|&arch| target.as_ref().is_ok_and(|target| target.compiles_for(arch)));
    own.cuda.take_if(|_| !options.architectures.is_empty());
    own
}
