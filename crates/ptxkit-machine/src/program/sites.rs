//! Names an instruction together with the calls that led to it.
//!
//! In a debug build even `atomicAdd` is a call, so the instruction alone would only name a header.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use foldhash::HashMap;
use ptxkit::limits::MAX_SOURCE_BYTES;
use ptxkit::syntax::Instruction;
use ptxkit::{AllowComments, Diagnostic, Module, Span};

use crate::code::Site;

/// The first site that is no place in the text.
const FIRST_PATH: Site = MAX_SOURCE_BYTES as Site + 1;

/// Recursion has no end of paths. Past so many, instructions go without their calls.
const MAX_PATHS: usize = 1 << 18;

/// How many calls a diagnostic shows at each end of a long chain.
const CALLS_SHOWN: usize = 4;

pub struct Sites {
    pub module: Arc<Module>,
    paths: Mutex<Paths>,
    comments: OnceLock<AllowComments>,
}

#[derive(Default)]
struct Paths {
    /// A call, and an instruction of what it called.
    all: Vec<(Site, Site)>,
    known: HashMap<(Site, Site), Site>,
}

impl Sites {
    pub fn new(module: Arc<Module>) -> Self {
        Self { module, paths: Mutex::default(), comments: OnceLock::new() }
    }

    /// For launches whose findings are held against the comments later.
    pub fn without_comments(module: Arc<Module>) -> Self {
        Self { comments: AllowComments::default().into(), ..Self::new(module) }
    }

    pub fn comments(&self) -> &AllowComments {
        self.comments.get_or_init(|| self.module.allow_comments())
    }

    fn paths(&self) -> MutexGuard<'_, Paths> {
        self.paths.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The site of an instruction in a function that was called from `call`, if from anywhere.
    #[inline(always)]
    pub fn within(&self, call: Option<Site>, instruction: Site) -> Site {
        call.map_or(instruction, |call| self.path(call, instruction))
    }

    #[inline(never)]
    fn path(&self, call: Site, instruction: Site) -> Site {
        let Paths { all, known } = &mut *self.paths();
        if all.len() == MAX_PATHS {
            return known.get(&(call, instruction)).copied().unwrap_or(instruction);
        }
        *known.entry((call, instruction)).or_insert_with(|| {
            all.push((call, instruction));
            FIRST_PATH + all.len() as Site - 1
        })
    }

    /// The call that a site is within, and its instruction.
    fn split(&self, site: Site) -> (Option<Site>, Site) {
        let path = site.checked_sub(FIRST_PATH).map(|index| self.paths().all[index as usize]);
        path.map_or((None, site), |(call, instruction)| (Some(call), instruction))
    }

    pub fn span(&self, site: Site) -> Span {
        self.named(site).0
    }

    pub fn instruction(&self, site: Site) -> Option<Instruction<'_>> {
        self.module.statement_from(self.split(site).1 as usize)?.instruction()
    }

    /// An instruction with its mnemonic, or else a function with its name.
    pub fn named(&self, site: Site) -> (Span, String) {
        let (module, start) = (&self.module, self.split(site).1 as usize);
        let instruction = self.instruction(site).map(|it| (it.span(), it.mnemonic()));
        let functions = module.definitions().map(|it| (it.signature().name.span(), it.name()));
        let found =
            instruction.into_iter().chain(functions).find(|(span, _)| span.start() == start);
        let (span, name) = found.unwrap_or_default();
        (span, format!("`{name}`"))
    }

    /// Adds a label at a site, and then its calls.
    pub fn label(&self, diagnostic: Diagnostic, site: Site, text: String) -> Diagnostic {
        self.with_calls(diagnostic.label(self.span(site), text), site)
    }

    pub fn with_calls(&self, diagnostic: Diagnostic, site: Site) -> Diagnostic {
        let calls = std::iter::successors(self.split(site).0, |&call| self.split(call).0);
        with_calls(diagnostic, calls.map(|call| self.span(call)))
    }
}

/// Adds a label for each call, from the innermost.
pub fn with_calls(mut diagnostic: Diagnostic, calls: impl Iterator<Item = Span>) -> Diagnostic {
    let mut calls: Vec<_> = calls.collect();
    calls.dedup();
    if calls.len() > 2 * CALLS_SHOWN {
        calls.drain(CALLS_SHOWN..calls.len() - CALLS_SHOWN);
    }
    for call in calls {
        if call != diagnostic.span && diagnostic.labels.iter().all(|label| label.span != call) {
            diagnostic = diagnostic.label(call, Diagnostic::CALL_LABEL);
        }
    }
    diagnostic
}
