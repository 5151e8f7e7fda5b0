//! Decides which launches to try, and what holds in all the shapes that fit the kernel.

use std::cell::OnceCell;

use foldhash::HashSet;
use ptxkit::{Code, Group};

use super::arguments::Values;
use super::gaps;
use super::kernel::{Ending, Kernel, Outcome};
use super::shapes::{self, Shape};
use super::verdict::{self, Standing, are_alike, is_misfit, places};
use crate::Finding;
use crate::code::{Op, Role, Site};
use crate::invented::Stop;
use crate::lanes::LANES;

/// A launch of fewer steps is made again with other values, whatever they could change.
const CHEAP_STEPS: u64 = 1_000;

/// What the launches of one shape gave.
struct Examined<'a> {
    shape: Shape,
    outcomes: Vec<Outcome<'a>>,
    findings: Vec<Finding>,
    /// In how many ways it seems not to be what the kernel was meant for.
    misfits: usize,
    /// Whether more threads reach code that it does not, which is then there for them.
    is_short: bool,
    reach: OnceCell<Reach>,
}

/// The instructions that the launches of a shape ran.
#[derive(Default)]
struct Reach {
    accesses: HashSet<Site>,
    barriers: HashSet<Site>,
}

impl Reach {
    fn of(outcomes: &[Outcome<'_>]) -> Self {
        let mut reach = Self::default();
        for (code, usage) in outcomes.iter().flat_map(|it| it.usages.functions()) {
            for ((op, flow), _) in
                code.ops.iter().zip(&code.flows).zip(usage).filter(|it| it.1.count != 0)
            {
                match (op, flow.role) {
                    (_, Role::Accesses(_)) => _ = reach.accesses.insert(flow.site),
                    (Op::Barrier(_), _) => _ = reach.barriers.insert(flow.site),
                    _ => {}
                }
            }
        }
        reach
    }
}

/// The shapes that have been tried.
#[derive(Default)]
struct Search<'a> {
    tried: Vec<Examined<'a>>,
}

pub fn findings(kernel: &mut Kernel<'_>, block: Option<[u32; 3]>) -> Vec<Finding> {
    if kernel.is_function() {
        return of_function(kernel);
    }
    let (mut search, mut is_exhaustive) = (Search::default(), true);
    for shape in shapes::candidates(kernel.prepared, kernel.code, block) {
        if !search.wants(shape) {
            continue;
        }
        is_exhaustive = !kernel.is_out_of_steps();
        if !is_exhaustive || search.add(kernel, shape) {
            break;
        }
    }
    let Some(best) = search.best() else { return Vec::new() };
    let alike = || search.tried.iter().filter(|it| it.rank() == best.rank());
    let holding = |own: &Examined<'_>| {
        Vec::from_iter(own.findings.iter().filter(|it| search.holds_in_all(it, own)).cloned())
    };
    let found = alike().map(holding).find(|it| is_exhaustive && !it.is_empty());
    if found.is_none() && alike().any(|it| !it.findings.is_empty()) {
        kernel.gaps.add(gaps::UNKNOWN_SHAPE);
    }
    note_gaps(kernel, best);
    found.unwrap_or_default()
}

impl<'a> Search<'a> {
    fn best(&self) -> Option<&Examined<'a>> {
        self.tried.iter().min_by_key(|it| it.rank())
    }

    /// Whether a shape could change the outcome.
    fn wants(&self, shape: Shape) -> bool {
        let Some(best) = self.best().filter(|it| it.rank().0 == 0) else { return true };
        let holds =
            |it: &Examined<'_>| (0..3).all(|axis| shape.block.0[axis] >= it.shape.block.0[axis]);
        let overruns = self
            .tried
            .iter()
            .any(|it| it.shape.cluster == shape.cluster && holds(it) && it.overruns());
        let has_global_race = best.findings.iter().any(|it| it.diagnostic.code == Code::GlobalRace);
        // More threads than fit seldom make a finding go away.
        let fitting = self.tried.iter().filter(|it| it.rank().0 == 0);
        let is_larger =
            fitting.map(|it| it.shape.block.count()).all(|it| it.max(256) < shape.block.count());
        !overruns && !is_larger && (!shape.is_unlikely || best.shape.is_unlikely || has_global_race)
    }

    /// Tells whether the search is over: a likely shape that fits and shows nothing leaves nothing to report.
    fn add(&mut self, kernel: &mut Kernel<'a>, shape: Shape) -> bool {
        let mut new = examine(kernel, shape, self.best());
        // Threads that cannot tell each other apart all reach the same code.
        for other in self.tried.iter_mut().filter(|_| kernel.prepared.features.thread_axes != 0) {
            new.is_short |= new.falls_short_of(other);
            other.is_short |= other.falls_short_of(&new);
        }
        let first = &new.outcomes[0];
        let is_idle = |it: &Finding| first.is_hint(it) || first.standing(it) == Standing::Dismissed;
        let has_only_hints = first.ending == Ending::Complete && first.findings.iter().all(is_idle);
        let is_over = new.findings.is_empty()
            && !shape.is_unlikely
            && !new.is_short
            && (new.misfits == 0 || has_only_hints);
        self.tried.push(new);
        is_over
    }

    fn holds_in_all(&self, finding: &Finding, best: &Examined<'_>) -> bool {
        let (code, rank) = (finding.diagnostic.code, best.rank());
        let shows = |it: &Examined<'_>| it.findings.iter().any(|own| are_alike(own, finding));
        // The right shape may be none of those that were tried.
        let is_by_shape = code == Code::OutOfBounds
            && best.outcomes.iter().any(|it| it.depends_on_thread(finding));
        let counts = |it: &&Examined<'_>| match code {
            _ if it.suits_one_thread() && it.shape.cluster == best.shape.cluster => true,
            // Nothing tells of a block that is too large for an index into global memory.
            Code::GlobalRace => it.rank().0 == rank.0 && it.shape.block.count() > 1,
            _ if is_misfit(code) => {
                it.rank() <= rank && it.outcomes[0].ending != Ending::Fault && !it.is_short
            }
            _ => it.rank() == rank,
        };
        self.tried.len() == 1 || !is_by_shape && self.tried.iter().filter(counts).all(shows)
    }
}

impl Examined<'_> {
    /// The lower, the more likely the kernel was meant for it.
    fn rank(&self) -> (usize, bool) {
        (self.misfits + usize::from(self.is_short), self.shape.is_unlikely)
    }

    fn reach(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::of(&self.outcomes))
    }

    /// Code for one warp needs no barriers. Other accesses differ by how loops are unrolled.
    fn falls_short_of(&self, other: &Self) -> bool {
        let threads = self.shape.block.count();
        if threads >= other.shape.block.count() || self.misfits > 0 {
            return false;
        }
        let (own, others) = (self.reach(), other.reach());
        !own.barriers.is_superset(&others.barriers)
            || threads <= LANES as u64
                && !own.barriers.is_empty()
                && !own.accesses.is_superset(&others.accesses)
    }

    /// Whether the kernel cannot tell its threads apart, and needs no whole warp.
    fn suits_one_thread(&self) -> bool {
        let needs_warp = |it: &Finding| it.diagnostic.code == Code::IllegalOperation;
        self.shape.block.count() == 1
            && !self.shape.is_unlikely
            && !self.outcomes[0].findings.iter().any(needs_warp)
    }

    fn overruns(&self) -> bool {
        has(&self.outcomes[0], Code::OutOfBounds)
    }
}

fn has(outcome: &Outcome<'_>, code: Code) -> bool {
    // A racing read that finds nothing written yet is a part of its race.
    let is_racing = |read: &Finding| {
        let races = outcome.findings.iter().filter(|it| !is_misfit(it.diagnostic.code));
        code == Code::UninitializedMemory
            && races.flat_map(|it| places(&it.diagnostic)).any(|it| it == read.diagnostic.span)
    };
    let mut own = outcome.findings.iter().filter(|it| it.diagnostic.code == code);
    own.any(|it| outcome.standing(it) != Standing::Dismissed && !is_racing(it))
}

/// It stops after one launch if that fits worse than the `best` so far, or shows just what that does.
fn examine<'a>(kernel: &mut Kernel<'a>, shape: Shape, best: Option<&Examined<'_>>) -> Examined<'a> {
    let first = kernel.launch(shape, Values::Large);
    let has_ended = matches!(first.ending, Ending::Fault | Ending::Refusal(_));
    let misfits =
        [has(&first, Code::OutOfBounds), has(&first, Code::UninitializedMemory), has_ended];
    // Nothing is known of what follows an overrun.
    let misfits =
        misfits.into_iter().filter(|&it| it || first.events.stop == Some(Stop::Overrun)).count();
    let mut examined = Examined {
        shape,
        outcomes: vec![first],
        findings: Vec::new(),
        misfits,
        is_short: false,
        reach: OnceCell::new(),
    };
    let agrees = |best: &&Examined<'_>| {
        misfits == best.rank().0
            && !best.findings.is_empty()
            && best.findings.iter().all(|it| examined.outcomes[0].shows(it))
    };
    if let Some(best) = best.filter(agrees) {
        let is_known = |own: &&Finding| best.findings.iter().any(|it| are_alike(own, it));
        examined.findings =
            examined.outcomes[0].findings.iter().filter(is_known).cloned().collect();
    } else if best.is_none_or(|it| misfits <= it.rank().0)
        && examined.outcomes[0].events.stop != Some(Stop::Overrun)
    {
        try_other_values(kernel, shape, &mut examined.outcomes);
        examined.findings = verdict::accepted(&examined.outcomes).into_iter().cloned().collect();
    }
    examined
}

fn try_other_values<'a>(kernel: &mut Kernel<'a>, shape: Shape, outcomes: &mut Vec<Outcome<'a>>) {
    let Outcome { events, steps, .. } = outcomes[0];
    let is_cheap = steps < CHEAP_STEPS;
    let is_endless = events.stop == Some(Stop::OutOfSteps);
    let mut launch = |outcomes: &mut Vec<Outcome<'a>>, values: Values, is_wanted: bool| {
        if is_wanted && outcomes.iter().all(|it| it.values != values) {
            outcomes.push(kernel.launch(shape, values));
        }
    };
    // These can find more.
    launch(
        outcomes,
        Values::Small,
        events.has_choices && (is_cheap || is_endless || events.has_choice_of_order),
    );
    launch(outcomes, Values::Zero, events.has_choices && is_cheap);
    let is_worth_more = steps < 4 * CHEAP_STEPS && events.has_choice_of_order;
    launch(outcomes, Values::Few, events.has_choices && is_worth_more);

    // These can only confirm or refute.
    let standings = outcomes.iter().flat_map(|own| {
        own.findings
            .iter()
            .filter(|it| !own.is_hint(it))
            .map(|it| (own.standing(it), it.diagnostic.code.group()))
    });
    let standings =
        standings.filter(|it| it.0 != Standing::Dismissed && it.1 != Some(Group::Performance));
    let Some(least) = standings.map(|it| it.0).min() else { return };
    let is_doubtful = least == Standing::IfAlways;
    launch(outcomes, Values::Falling, is_doubtful);
    for values in [Values::Small, Values::Zero] {
        launch(outcomes, values, is_doubtful && events.has_choices);
    }
    launch(outcomes, Values::Few, is_doubtful && is_endless);
    let reads_flags = outcomes.iter().any(|it| it.events.reads_flags);
    launch(outcomes, Values::FlagsSet, reads_flags);
    if let Some(address) = outcomes.iter().find_map(|it| it.events.misaligned) {
        launch(outcomes, Values::Aligning(address), true);
    }
}

/// Nothing is known of the other threads, nor of what its callers have done.
fn of_function(kernel: &mut Kernel<'_>) -> Vec<Finding> {
    use Code::*;
    let threads = if kernel.prepared.features.is_asynchronous { 128 } else { 32 };
    let examined = examine(
        kernel,
        Shape { block: threads.into(), cluster: None, is_unlikely: false, is_guess: false },
        None,
    );
    kernel.gaps.add(gaps::NO_KERNEL);
    let is_own = |it: &&Finding| match it.diagnostic.code {
        UnsetRegister | MissingReturn | WrongSpace | WgmmaOrder => true,
        OutOfBounds | Misaligned => examined.outcomes.iter().all(|own| !own.depends_on_thread(it)),
        _ => false,
    };
    examined.findings.iter().filter(is_own).cloned().collect()
}

fn note_gaps(kernel: &mut Kernel<'_>, examined: &Examined<'_>) {
    let outcomes = || {
        examined
            .outcomes
            .iter()
            .filter(|it| !matches!(it.values, Values::FlagsSet | Values::Aligning(_)))
    };
    // One launch that runs to its end makes up for others that were too long, or that the kernel refuses.
    let has_complete =
        outcomes().any(|it| it.ending == Ending::Complete && it.values != Values::Zero);
    for outcome in outcomes() {
        let mut events = outcome.events;
        events.stop.take_if(|_| has_complete);
        kernel.gaps.add_launch(&events, &outcome.usages);
        match &outcome.ending {
            _ if has_complete => {}
            Ending::Refusal(reason) | Ending::GivenUp(Some(reason)) => {
                kernel.gaps.add(reason.clone())
            }
            Ending::Fault => {
                kernel.gaps.add("a fault ended the launch, so what follows it was not run")
            }
            Ending::Complete | Ending::GivenUp(None) => {}
        }
    }
}
