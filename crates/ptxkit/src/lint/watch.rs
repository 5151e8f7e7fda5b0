//! Lets lints watch the simulation of a block. All that are on share one run.

use super::{Findings, FunctionContext};
use crate::analysis::LaunchBounds;
use crate::analysis::simulation::{
    Access, Cta, Event, Footprint, Observer, Setting, Shape, Step, Threads, simulate,
};
use crate::isa::Operation;
use crate::syntax::Function;
use crate::{Diagnostic, Span};

/// Some threads of a block, at one step.
pub(super) struct Scene<'s, 'c, 'a> {
    pub cta: &'s mut Cta<'c, 'a>,
    pub step: &'s Step<'a>,
    pub threads: Threads,
}

pub(super) trait Watcher<'a> {
    /// A new run starts.
    fn begin(&mut self) {}

    fn observe(
        &mut self,
        scene: &mut Scene<'_, '_, 'a>,
        event: &Event<'_, 'a>,
        reports: &mut Reports,
    );
}

/// The findings of one watcher. A run meets a fault again and again, and it is reported once.
#[derive(Default)]
pub(super) struct Reports {
    found: Vec<Diagnostic>,
    causes: Vec<Span>,
}

/// One slip often shows in every copy of an unrolled loop.
const MAX_REPORTS: usize = 3;

impl Reports {
    /// Whether a finding with this cause would be kept.
    pub fn takes(&self, cause: Span) -> bool {
        self.found.len() < MAX_REPORTS && !self.causes.contains(&cause)
    }

    pub fn add(&mut self, cause: Span, cta: &Cta<'_, '_>, diagnostic: Diagnostic) {
        if self.takes(cause) && self.found.iter().all(|known| known.span != diagnostic.span) {
            self.causes.push(cause);
            self.found.push(cta.launch().into_iter().fold(diagnostic, Diagnostic::note));
        }
    }
}

impl Scene<'_, '_, '_> {
    pub fn span(&self) -> Span {
        self.step.instruction.span()
    }

    /// The access of an ordinary load or store, and its size.
    pub fn plain_access<'e>(&self, event: &Event<'e, '_>) -> Option<(&'e Access<'e>, u64)> {
        let Event::Access(access @ &Access { size: Some(size @ 1..=32), .. }) = *event else {
            return None;
        };
        self.step
            .bound
            .operations
            .has_any([Operation::Load, Operation::Store])
            .then_some((access, size))
    }

    /// The bytes of a shared variable that an access touches, if they are known.
    pub fn in_shared(&mut self, access: &Access<'_>) -> Option<Footprint> {
        let footprint = self.cta.footprint(access, self.threads)?;
        (self.cta.variable(access.address.pointer).space == ptxkit_isa::Space::Shared)
            .then_some(footprint)
    }

    /// The addresses of those threads that are in the first warp to take part, by lane, if they are known.
    pub fn addresses_in_warp(&mut self, access: &Access<'_>) -> Option<Vec<(usize, u64)>> {
        let (table, warp) = (
            self.cta.table(&access.address, self.threads)?,
            self.cta.sets.members(self.threads).next()? / 32,
        );
        let threads = self.cta.sets.members(self.threads).take_while(|thread| thread / 32 == warp);
        Some(
            threads
                .map(|thread| (thread % 32, table.of(thread).wrapping_add(access.offset as u64)))
                .collect(),
        )
    }

    /// Where the statement with this index stands.
    pub fn span_of(&self, statement: u32) -> Span {
        self.cta.statement(statement).map_or(self.span(), |it| it.span())
    }
}

struct Watchers<'a>(Vec<(usize, Box<dyn Watcher<'a> + 'a>, Reports)>);

impl<'a> Observer<'a> for Watchers<'a> {
    fn begin(&mut self) {
        self.0.iter_mut().for_each(|(_, watcher, _)| watcher.begin());
    }

    fn observe(
        &mut self,
        cta: &mut Cta<'_, 'a>,
        step: &Step<'a>,
        threads: Threads,
        event: &Event<'_, 'a>,
    ) {
        let mut scene = Scene { cta, step, threads };
        for (_, watcher, reports) in &mut self.0 {
            watcher.observe(&mut scene, event, reports);
        }
    }
}

/// Each watcher comes with the index of its findings.
pub(super) fn run<'a>(
    context: &FunctionContext<'_, 'a>,
    watchers: Vec<(usize, Box<dyn Watcher<'a> + 'a>)>,
    findings: &mut [Findings<'_>],
) {
    let Some(&(first, _)) = watchers.first() else { return };
    let (module, bounds) = (context.module, LaunchBounds::of(context.function));
    let setting = Setting {
        behaviours: module.behaviours(),
        callees: &|| module.callees(),
        shape: shape(context.function, bounds, module.options.block),
        registers_at_entry: module
            .architectures
            .first()
            .and_then(|&arch| bounds.registers_at_entry(arch)),
        wants_every_step: context.operations().has(Operation::WgmmaStart),
    };
    let mut watchers =
        Watchers(watchers.into_iter().map(|(index, it)| (index, it, Reports::default())).collect());
    if !simulate(context.cfg(), &setting, &mut watchers) {
        findings[first].give_up(context.function, "running it takes too many steps");
    }
    for (index, _, reports) in watchers.0 {
        findings[index].extend(reports.found);
    }
}

fn shape(function: Function<'_>, bounds: LaunchBounds, given: Option<[u32; 3]>) -> Shape {
    const MAX_THREADS: u64 = 1024;
    let fits = |threads: u64| (1..=MAX_THREADS).contains(&threads);
    let exact = bounds.block.or(given.map(|shape| shape.map(u64::from)));
    let has_rows = || {
        function
            .other_names()
            .any(|it| it.as_str() == "%tid" && it.selector().is_none_or(|(it, _)| it != ".x"))
    };
    match (exact, bounds.max_threads) {
        _ if !function.is_kernel() => Shape::Callee,
        (Some(shape), _) if fits(shape.into_iter().fold(1, u64::saturating_mul)) => {
            Shape::Exact(shape)
        }
        (_, Some(threads)) if fits(threads) && !has_rows() => Shape::AtMost(threads),
        _ => Shape::Unknown,
    }
}
