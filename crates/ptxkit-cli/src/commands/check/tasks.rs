//! Turns the paths of a run into the pieces of work that threads share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use ptxkit::{CheckOptions, Target};
use ptxkit_driver::check::{Plan, Planned, Skip};
use ptxkit_driver::config::{Config, Configs, FileKind};
use ptxkit_driver::input::{Binary, Found, Input, Member, Origin, Text, Wheel};
use ptxkit_inline::Language;

use crate::input::search::{self, File, Search};

pub enum Task {
    File {
        path: PathBuf,
        text: Text,
        language: Option<Language>,
        is_own: bool,
    },
    /// A file of text in a wheel.
    Member(Origin, Vec<u8>, Option<Language>),
    /// A module in a binary.
    Entry(Found),
    /// Whether a binary with these entries loads on each GPU that was asked for.
    Loading(Origin, Vec<Found>),
    Skip(Origin, Skip),
}

/// Finds the files of a run. All configuration is read here, so that a mistake in it stops the run
/// before any file changes.
pub fn plan(
    paths: &[PathBuf],
    language: Option<FileKind>,
    configs: Configs,
) -> Result<(Plan, Vec<Result<Planned>>)> {
    let Search { files, skipped } = search::find(paths, &configs)?;
    let (mut planned, mut asked) = (Vec::new(), Vec::new());
    for file in files {
        let config =
            file.as_ref().ok().map(|it| configs.of(&it.path)).transpose()?.unwrap_or_default();
        planned.push(file.map(|File { path, is_named, is_bare_header, is_outside }| {
            asked.push(path.clone());
            let kind = language
                .filter(|_| is_named)
                .or(config.kind(&path))
                .or(is_bare_header.then_some(FileKind::CUDA));
            Planned { path, config, kind, is_own: !is_outside }
        }));
    }
    let folders: Vec<_> = paths.iter().map(PathBuf::as_path).filter(|it| it.is_dir()).collect();
    Ok((Plan::new(configs, asked, &folders, skipped), planned))
}

type Tasks = Box<dyn Iterator<Item = Result<Task>>>;

fn one(task: Result<Task>) -> Tasks {
    Box::new(std::iter::once(task))
}

pub fn of_file(file: Result<Planned>) -> impl Iterator<Item = Result<(Task, Arc<Config>)>> {
    let config = file.as_ref().map(|it| it.config.clone()).unwrap_or_default();
    let tasks = file.and_then(split).unwrap_or_else(|error| one(Err(error)));
    tasks.map(move |task| Ok((task?, config.clone())))
}

fn split(Planned { path, config, kind, is_own }: Planned) -> Result<Tasks> {
    // A build hands a file to the tool for its extension, whatever it holds.
    let input = if kind.is_some() { Input::Text(Text::new(&path)) } else { Input::open(&path)? };
    Ok(match input {
        Input::Text(text) => {
            one(Ok(Task::File { path, text, language: kind.and_then(|it| it.0), is_own }))
        }
        Input::Binary(binary) => of_binary(*binary, !config.options.architectures.is_empty(), true),
        Input::Wheel(wheel) => of_wheel(*wheel, config),
    })
}

fn of_wheel(wheel: Wheel, config: Arc<Config>) -> Tasks {
    let (filter, has_gpus) = (config.clone(), !config.options.architectures.is_empty());
    Box::new(wheel.members(move |name| filter.takes(name)).flat_map(move |member| match member {
        // Most libraries of a wheel are for the host alone.
        Ok(Member::Binary(binary)) => of_binary(*binary, has_gpus, false),
        Ok(Member::Text(origin, bytes)) => {
            let kind = origin.inner_file.as_ref().and_then(|name| config.kind(Path::new(name)));
            one(Ok(Task::Member(origin, bytes, kind.and_then(|it| it.0))))
        }
        Ok(Member::Unread(origin)) => one(Ok(Task::Skip(origin, Skip::OtherKind))),
        Err(error) => one(Err(error)),
    }))
}

fn of_binary(mut binary: Binary, has_gpus: bool, needs_gpu_code: bool) -> Tasks {
    let (mut entries, mut origin, mut has_ptx) = (Vec::new(), Some(binary.origin().clone()), false);
    Box::new(std::iter::from_fn(move || {
        origin.as_ref()?;
        for found in binary.by_ref() {
            entries.extend(found.iter().filter(|_| has_gpus).cloned());
            if found.as_ref().map_or(true, Found::is_ptx) {
                has_ptx = true;
                return Some(found.map(Task::Entry));
            }
        }
        let origin = origin.take()?;
        match has_gpus && (needs_gpu_code || !entries.is_empty()) {
            true => Some(Ok(Task::Loading(origin, std::mem::take(&mut entries)))),
            false => (!has_ptx).then_some(Ok(Task::Skip(origin, Skip::NoPtx))),
        }
    }))
}

/// A binary needs only one entry that loads, so each is held only to the GPUs that it is meant for.
pub fn entry_options(found: &Found, options: &CheckOptions) -> CheckOptions {
    let (mut own, target) = (options.clone(), found.entry.target.parse::<Target>());
    own.architectures.retain(|&arch| target.as_ref().is_ok_and(|target| target.compiles_for(arch)));
    own.cuda.take_if(|_| !options.architectures.is_empty());
    own
}
