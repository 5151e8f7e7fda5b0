//! Takes the bodies of a module from the checker, and gives it the findings.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::{Arc, Mutex, PoisonError};

use ptxkit::inst::Inst;
use ptxkit::syntax::{Instruction, StatementKind};
use ptxkit::{Body, BodyPass, CheckOptions, Code, Group, Level, Levels, Module};

use super::kernel::Kernel;
use super::{gaps, search, triage, verdict};
use crate::limits::MAX_LINT_CALL_PAIRS;
use crate::memory::Memory;
use crate::program::{Loaded, Prepared, Sites};
use crate::{Finding, Findings, Gpu};

/// One slip often shows in every copy of an unrolled loop.
const MAX_SHOWN: usize = 3;

/// The module, as one thread has loaded it.
struct Bench {
    program: Loaded,
    memory: Memory,
}

pub struct Pass<'a> {
    module: &'a Arc<Module>,
    block: Option<[u32; 3]>,
    codes: Vec<Code>,
    /// Those of the launches. Every bug is sought, since one that is allowed still tells of the launch.
    levels: Levels,
    /// Whether a lint of performance is on, which concerns every kernel.
    is_timed: bool,
    /// Each kernel could run every function, which would take quadratic time in a huge module.
    follows_calls: bool,
    /// Those that no thread is using, or why there can be none.
    benches: Mutex<Vec<Result<Bench, Cow<'static, str>>>>,
}

impl<'a> Pass<'a> {
    pub fn new(module: &'a Arc<Module>, options: &CheckOptions) -> Self {
        let is_found_here = |code: &Code| {
            matches!(code.group(), Some(Group::Bug | Group::Pedantic))
                || matches!(code, Code::BankConflict | Code::StridedAccess)
        };
        let (codes, mut levels) =
            (Vec::from_iter(Code::all().filter(is_found_here)), Levels::default());
        for &code in codes.iter().filter(|it| it.group() != Some(Group::Bug)) {
            if options.levels.of(code) != Level::Allow {
                levels.set(code, Level::Warn);
            }
        }
        let is_timed = levels.of(Code::StridedAccess) != Level::Allow;
        let count = |is_kernel| {
            module.definitions().filter(|it| it.is_kernel() == is_kernel).count() as u64
        };
        let follows_calls = count(true) * count(false) <= MAX_LINT_CALL_PAIRS;
        Self {
            module,
            block: options.block,
            codes,
            levels,
            is_timed,
            follows_calls,
            benches: Mutex::default(),
        }
    }

    fn load(&self, body: &Body<'_, '_>) -> Result<Bench, Cow<'static, str>> {
        let is_body = |kind| matches!(kind, StatementKind::Function(it) if it.has_body());
        let mut others = self.module.statements().filter(|it| !is_body(it.kind()));
        let architecture =
            body.architecture().filter(|_| others.all(|it| body.is_valid(it.span())));
        let architecture = architecture.ok_or("the module has errors outside its functions")?;
        if self.module.address_size() == 32
            && self.module.statements().any(|it| {
                matches!(
                    it.kind(),
                    StatementKind::Directive(ptxkit::syntax::Directive::AddressSize(_))
                )
            })
        {
            return Err("only modules with `.address_size 64` can be run".into());
        }
        let gpu = Gpu::new(architecture).map_err(|it| it.message().to_owned())?;
        let mut memory = Memory::new(gpu.memory_bytes());
        memory.is_restored = true;
        let program = Loaded::unchecked(Arc::clone(self.module), 0, gpu, &mut memory);
        let mut program = program.map_err(|it| it.message().to_owned())?;
        program.sites = Arc::new(Sites::without_comments(Arc::clone(self.module)));
        for function in self.module.definitions().filter(|it| !body.is_valid(it.span())) {
            program.drop_body(function.name());
        }
        Ok(Bench { program, memory })
    }

    fn look_at(&self, body: &mut Body<'_, '_>, Bench { program, memory }: &mut Bench) {
        let function = body.function();
        // Of two bodies with one name, the machine has the first.
        let is_own =
            |&id: &_| program.has_body(id) && program.function(id).span() == function.span();
        let Some(id) = program.functions.named(function.name()).filter(is_own) else { return };
        let prepared = Prepared::new(program, id);
        let mut kernel = Kernel::new((program, memory), &prepared, &self.levels);
        let found = search::findings(&mut kernel, self.block);
        kernel.gaps.tell(&self.codes, body);
        report(found, body);
        program.forget_code(id);
    }
}

impl BodyPass for Pass<'_> {
    fn codes(&self) -> &[Code] {
        &self.codes
    }

    fn run(&self, body: &mut Body<'_, '_>) {
        // What a kernel calls is checked with the values that it is really given.
        if !body.function().is_kernel() && body.is_reachable() {
            return;
        }
        if !self.is_timed && !triage::needs_launch(body.function()) {
            return body.give_up(gaps::OF_GLOBAL_MEMORY, gaps::GUESSED_GLOBAL);
        }
        let is_call = |it: Instruction<'_>| matches!(it.decode(), Inst::Call(_));
        if !self.follows_calls && body.function().instructions().any(is_call) {
            return body.give_up(&self.codes, gaps::TOO_MANY_CALLS);
        }
        let benches = || self.benches.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = benches().pop();
        let mut bench = spare.unwrap_or_else(|| self.load(body));
        match &mut bench {
            Ok(bench) => self.look_at(body, bench),
            Err(reason) => body.give_up(&self.codes, reason),
        }
        benches().push(bench);
    }
}

/// Tells each bug once, and of each code only the worst few.
fn report(found: Vec<Finding>, body: &mut Body<'_, '_>) {
    let mut findings = Findings::default();
    found
        .into_iter()
        .map(verdict::by_cause)
        .filter(|it| !body.allows(&it.diagnostic))
        .for_each(|it| findings.add(Finding { count: 0, ..it }));
    let mut bugs = findings.into_bugs();
    bugs.sort_by_key(|it| (it.diagnostic.code.as_str(), Reverse(it.rank)));
    for alike in bugs.chunk_by_mut(|a, b| a.diagnostic.code == b.diagnostic.code) {
        let (shown, hidden) = alike.split_at_mut(MAX_SHOWN.min(alike.len()));
        if let Some(last) =
            shown.iter_mut().max_by_key(|it| it.diagnostic.span).filter(|_| !hidden.is_empty())
        {
            let plural = if hidden.len() == 1 { "" } else { "s" };
            last.diagnostic.notes.push(format!(
                "this function has {} more finding{plural} of this lint",
                hidden.len()
            ));
        }
        shown.iter().for_each(|it| body.report(it.diagnostic.clone()));
    }
}
