//! Lets lints watch the simulation of a CTA. All that are on share one run.

use std::sync::OnceLock;

use foldhash::HashSet;

use crate::analysis::LaunchBounds;
use crate::analysis::simulation::{
    Access, Behaviour, Callees, Cta, Event, Footprint, Observer, Setting, Shape, Step, Threads,
    behaviours, simulate,
};
use crate::check::{Findings, FunctionContext, SharedPass};
use crate::diagnostic::wording::plural;
use crate::isa::Operation;
use crate::syntax::{BindingMap, Function};
use crate::{Code, Diagnostic, Span};

/// What the file of a lint that watches needs.
pub(super) mod prelude {
    pub(crate) use crate::analysis::simulation::Event;
    pub(crate) use crate::check::prelude::*;
    pub(in crate::lint) use crate::lint::watch::{NO_CTA_SHAPE, Reports, Scene, Watcher};
}

/// It gives no watcher for a body that cannot have the fault.
pub(super) type NewWatcher =
    for<'a> fn(&FunctionContext<'_, 'a>) -> Option<Box<dyn Watcher<'a> + 'a>>;

/// Why a lint that needs every thread of a CTA did not run.
pub(super) const NO_CTA_SHAPE: &str =
    "the size of a thread block is not declared; give it with --block, or with `.reqntid`";

/// Some threads of a CTA, at one step.
pub(super) struct Scene<'s, 'c, 'a> {
    pub cta: &'s mut Cta<'c, 'a>,
    pub step: &'s Step<'a>,
    pub threads: Threads,
}

pub(super) trait Watcher<'a> {
    /// Why it cannot see all that it looks for, whatever the runs do.
    fn blind_spot(&self, _: Shape) -> Option<&'static str> {
        None
    }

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
    found: Vec<Finding>,
    places: HashSet<Span>,
    /// Why it could not look at everything.
    gaps: Vec<&'static str>,
}

struct Finding {
    diagnostic: Diagnostic,
    cause: Span,
    weight: u64,
}

/// One slip often shows in every copy of an unrolled loop.
const MAX_SHOWN: usize = 3;

const OVER_BUDGET: &str =
    "a long loop or a large body used up the steps of a run; check a build with fewer rounds";
const UNREACHED: &str =
    "some code runs only for certain data in memory, or for parameters that were not tried";

impl Reports {
    /// Whether a finding at this place would be kept.
    pub fn takes(&self, place: Span) -> bool {
        !self.places.contains(&place)
    }

    /// Of the findings with one cause, only the first that no comment allows is shown.
    pub fn add(&mut self, cause: Span, cta: &Cta<'_, '_>, diagnostic: Diagnostic) {
        self.add_weighed(0, cause, cta, diagnostic);
    }

    /// The same for a finding that is worse than those of less weight.
    pub fn add_weighed(
        &mut self,
        weight: u64,
        cause: Span,
        cta: &Cta<'_, '_>,
        diagnostic: Diagnostic,
    ) {
        if self.places.insert(diagnostic.span) {
            let diagnostic = cta.launch().into_iter().fold(diagnostic, Diagnostic::note);
            self.found.push(Finding { diagnostic, cause, weight });
        }
    }

    pub fn give_up(&mut self, reason: &'static str) {
        if !self.gaps.contains(&reason) {
            self.gaps.push(reason);
        }
    }

    fn show(mut self, function: Function<'_>, findings: &mut Findings<'_>) {
        self.gaps.into_iter().for_each(|reason| findings.give_up(function, reason));
        let mut causes = HashSet::default();
        self.found.retain(|it| !(findings.is_allowed)(&it.diagnostic) && causes.insert(it.cause));
        self.found.sort_by_key(|it| std::cmp::Reverse(it.weight));
        let hidden = self.found.len().saturating_sub(MAX_SHOWN);
        self.found.truncate(MAX_SHOWN);
        if let Some(last) =
            self.found.iter_mut().max_by_key(|it| it.diagnostic.span).filter(|_| hidden > 0)
        {
            let note = format!("this function has {} of this lint", plural(hidden, "more finding"));
            last.diagnostic.notes.push(note);
        }
        findings.extend(self.found.into_iter().map(|it| it.diagnostic));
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

/// Each with the index of its findings.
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

/// The simulation of each body of one module. What concerns the whole module is worked out on first use.
pub(super) struct Simulation<'a> {
    watcher: fn(Code) -> Option<NewWatcher>,
    behaviours: OnceLock<BindingMap<Behaviour>>,
    callees: OnceLock<Callees<'a>>,
}

impl Simulation<'_> {
    pub fn new(watcher: fn(Code) -> Option<NewWatcher>) -> Self {
        Self { watcher, behaviours: OnceLock::new(), callees: OnceLock::new() }
    }
}

impl<'a> SharedPass<'a> for Simulation<'a> {
    fn reports(&self, code: Code) -> bool {
        (self.watcher)(code).is_some()
    }

    fn run(&self, context: &FunctionContext<'_, 'a>, mut findings: Vec<&mut Findings<'_>>) {
        let watchers = findings.iter().enumerate().filter_map(|(index, findings)| {
            Some((index, (self.watcher)(findings.code)?(context)?, Reports::default()))
        });
        let mut watchers = Watchers(watchers.collect());
        if watchers.0.is_empty() {
            return;
        }
        let (module, bounds) = (context.module, LaunchBounds::of(context.function));
        let setting = Setting {
            behaviours: self.behaviours.get_or_init(|| behaviours(module.module)),
            callees: &|| self.callees.get_or_init(|| Callees::new(module.calls())),
            shape: shape(context.function, bounds, module.options.block),
            registers_at_entry: module
                .architectures
                .first()
                .and_then(|&arch| bounds.registers_at_entry(arch)),
            wants_every_step: context.operations().has(Operation::WgmmaStart),
        };
        let coverage = simulate(context.cfg(), &setting, &mut watchers);
        let shared = match coverage.is_over_budget {
            true => Some(OVER_BUDGET),
            false => coverage.has_unreached_code.then_some(UNREACHED),
        };
        for (index, watcher, mut reports) in watchers.0 {
            watcher
                .blind_spot(setting.shape)
                .into_iter()
                .chain(shared)
                .for_each(|it| reports.give_up(it));
            reports.show(context.function, findings[index]);
        }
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
