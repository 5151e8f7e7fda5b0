//! Decides which launches to try, and what holds in all the shapes that fit the kernel.

use ptxkit::{Code, Group};

use super::arguments::Values;
use super::gaps;
use super::kernel::{Ending, Kernel, Outcome};
use super::shapes::{self, Shape};
use super::verdict::{self, Standing, are_alike, is_misfit, places};
use crate::Finding;
use crate::code::{Op, Role};
use crate::lanes::LANES;

/// What the launches of one shape gave.
struct Examined<'a> {
    shape: Shape,
    outcomes: Vec<Outcome<'a>>,
    findings: Vec<Finding>,
    /// In how many ways it seems not to be what the kernel was meant for.
    misfits: usize,
    reach: Reach,
}

/// How many ops the first launch of a shape ran.
#[derive(Clone, Copy, Default)]
struct Reach {
    accesses: usize,
    barriers: usize,
}

/// The shapes that have been tried.
#[derive(Default)]
struct Search<'a> {
    tried: Vec<Examined<'a>>,
    furthest: Reach,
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
    let holds = |finding: &&Finding| is_exhaustive && search.holds_in_all(finding, best);
    let found: Vec<_> = best.findings.iter().filter(holds).cloned().collect();
    let is_doubtful = |it: &Examined<'_>| search.rank(it) == search.rank(best) && !it.findings.is_empty();
    if found.is_empty() && search.tried.iter().any(is_doubtful) {
        kernel.gaps.add(gaps::UNKNOWN_SHAPE);
    }
    note_gaps(kernel, best);
    found
}

impl<'a> Search<'a> {
    /// The lower, the more likely the kernel was meant for it. Code that only more threads reach is there for them.
    fn rank(&self, it: &Examined<'_>) -> (usize, bool) {
        let is_one_warp = it.shape.block.count() <= LANES as u64;
        let is_short = it.reach.barriers < self.furthest.barriers || is_one_warp && it.reach.accesses < self.furthest.accesses;
        let is_complete = it.outcomes[0].ending == Ending::Complete;
        (it.misfits + usize::from(is_short && is_complete), it.shape.is_unlikely)
    }

    fn best(&self) -> Option<&Examined<'a>> {
        self.tried.iter().min_by_key(|it| self.rank(it))
    }

    /// Whether a shape could change the outcome.
    fn wants(&self, shape: Shape) -> bool {
        let Some(best) = self.best().filter(|it| self.rank(it).0 == 0) else { return true };
        let holds = |it: &Examined<'_>| (0..3).all(|axis| shape.block.0[axis] >= it.shape.block.0[axis]);
        let overruns = self.tried.iter().any(|it| it.shape.cluster == shape.cluster && holds(it) && it.overruns());
        let has_global_race = best.findings.iter().any(|it| it.diagnostic.code == Code::GlobalRace);
        !overruns && (!shape.is_unlikely || best.shape.is_unlikely || has_global_race)
    }

    /// Tells whether the search is over: a likely shape that fits and shows nothing leaves nothing to report.
    fn add(&mut self, kernel: &mut Kernel<'a>, shape: Shape) -> bool {
        let examined = examine(kernel, shape, self.best().map_or(usize::MAX, |it| self.rank(it).0));
        let Reach { accesses, barriers } = examined.reach;
        self.furthest = Reach { accesses: accesses.max(self.furthest.accesses), barriers: barriers.max(self.furthest.barriers) };
        let is_over = self.rank(&examined) == (0, false) && examined.findings.is_empty();
        self.tried.push(examined);
        is_over
    }

    fn holds_in_all(&self, finding: &Finding, best: &Examined<'_>) -> bool {
        let (code, rank) = (finding.diagnostic.code, self.rank(best));
        let shows = |it: &Examined<'_>| it.findings.iter().any(|own| are_alike(own, finding));
        // The right shape may be none of those that were tried.
        let is_by_shape = code == Code::OutOfBounds && best.outcomes.iter().any(|it| it.depends_on_thread(finding));
        let counts = |it: &&Examined<'_>| match code {
            // Nothing tells of a block that is too large for an index into global memory.
            Code::GlobalRace => self.rank(it).0 == rank.0 && it.shape.block.count() > 1,
            _ if is_misfit(code) => self.rank(it) <= rank && it.outcomes[0].ending != Ending::Fault,
            _ => self.rank(it) == rank,
        };
        self.tried.len() == 1 || !is_by_shape && self.tried.iter().filter(counts).all(shows)
    }
}

impl Examined<'_> {
    fn overruns(&self) -> bool {
        has(&self.outcomes[0], Code::OutOfBounds)
    }
}

fn has(outcome: &Outcome<'_>, code: Code) -> bool {
    // A racing read that finds nothing written yet is a part of its race.
    let is_racing = |read: &Finding| {
        let races = outcome.findings.iter().filter(|it| !is_misfit(it.diagnostic.code));
        code == Code::UninitializedMemory && races.flat_map(|it| places(&it.diagnostic)).any(|it| it == read.diagnostic.span)
    };
    let mut own = outcome.findings.iter().filter(|it| it.diagnostic.code == code);
    own.any(|it| outcome.standing(it) != Standing::Dismissed && !is_racing(it))
}

/// It stops after one launch if that shows more than `most_misfits`.
fn examine<'a>(kernel: &mut Kernel<'a>, shape: Shape, most_misfits: usize) -> Examined<'a> {
    let first = kernel.launch(shape, Values::Large);
    let has_ended = matches!(first.ending, Ending::Fault | Ending::Refusal(_));
    let misfits = [has(&first, Code::OutOfBounds), has(&first, Code::UninitializedMemory), has_ended];
    let (misfits, mut reach) = (misfits.into_iter().filter(|&it| it).count(), Reach::default());
    for (code, usage) in first.usages.functions() {
        for ((op, flow), _) in code.ops.iter().zip(&code.flows).zip(usage).filter(|it| it.1.count != 0) {
            reach.accesses += usize::from(matches!(flow.role, Role::Accesses(_)));
            reach.barriers += usize::from(matches!((op, flow.role), (Op::Barrier(_) | Op::Await(_), _) | (Op::Effect(_), Role::Decides)));
        }
    }
    let mut outcomes = vec![first];
    if misfits > most_misfits {
        return Examined { shape, outcomes, findings: Vec::new(), misfits, reach };
    }
    if outcomes[0].events.has_choices {
        outcomes.extend([Values::Small, Values::Zero].map(|it| kernel.launch(shape, it)));
    }
    let standings = outcomes.iter().flat_map(|own| own.findings.iter().map(|it| (own.standing(it), it.diagnostic.code)));
    let standings: Vec<_> = standings.filter(|it| it.0 != Standing::Dismissed && it.1.group() != Some(Group::Performance)).collect();
    if !standings.is_empty() {
        let events = || outcomes.iter().map(|it| it.events);
        let more = [
            standings.iter().any(|it| it.0 == Standing::IfAlways).then_some(Values::Falling),
            events().any(|it| it.reads_flags).then_some(Values::FlagsSet),
            events().find_map(|it| it.misaligned).map(Values::Aligning),
        ];
        outcomes.extend(more.into_iter().flatten().map(|it| kernel.launch(shape, it)));
    }
    let findings: Vec<_> = verdict::accepted(&outcomes).into_iter().map(|it| it.1.clone()).collect();
    if let Some(v) = std::env::var_os("PKDEBUG") { eprintln!("{} {} {:?} {} misfits {misfits} reach {} {} => {:?}", kernel.prepared.description.name, shape.block, shape.cluster, shape.is_unlikely, reach.accesses, reach.barriers, findings.iter().map(|it| it.diagnostic.code.as_str()).collect::<std::collections::BTreeSet<_>>()); for o in outcomes.iter().filter(|_| v != "0") { eprintln!("  {:?} {:?} {:?} {:?}", o.values, o.ending, o.events.stop, o.findings.iter().map(|f| format!("{}:{:?}", f.diagnostic.code, o.standing(f))).collect::<std::collections::BTreeSet<_>>()); for f in o.findings.iter().filter(|_| v == "2") { eprintln!("    {:?} {:?} {:?}", o.standing(f), f, places(&f.diagnostic).map(|s| (f.module.source().location(s.start()).line, o.usages.of(s.start() as u32))).collect::<Vec<_>>()); } } } // DEBUG
    Examined { shape, outcomes, findings, misfits, reach }
}

/// Nothing is known of the other threads, nor of what its callers have done.
fn of_function(kernel: &mut Kernel<'_>) -> Vec<Finding> {
    use Code::*;
    let threads = if kernel.prepared.features.is_asynchronous { 128 } else { 32 };
    let examined = examine(kernel, Shape { block: threads.into(), cluster: None, is_unlikely: false }, usize::MAX);
    kernel.gaps.add(gaps::NO_KERNEL);
    let is_own = |it: &&Finding| match it.diagnostic.code {
        UnsetRegister | MissingReturn | WrongSpace | WgmmaOrder => true,
        OutOfBounds | Misaligned => examined.outcomes.iter().all(|own| !own.depends_on_thread(it)),
        _ => false,
    };
    examined.findings.iter().filter(is_own).cloned().collect()
}

fn note_gaps(kernel: &mut Kernel<'_>, examined: &Examined<'_>) {
    let outcomes = || examined.outcomes.iter().take_while(|it| matches!(it.values, Values::Large | Values::Small | Values::Zero));
    // One launch that runs to its end makes up for others that were too long, or that the kernel refuses.
    let has_complete = outcomes().any(|it| it.ending == Ending::Complete && it.values != Values::Zero);
    for outcome in outcomes() {
        let mut events = outcome.events;
        events.stop.take_if(|_| has_complete);
        kernel.gaps.add_launch(&events, &outcome.usages);
        match &outcome.ending {
            _ if has_complete => {}
            Ending::Refusal(reason) | Ending::GivenUp(Some(reason)) => kernel.gaps.add(reason.clone()),
            Ending::Fault => kernel.gaps.add("a fault ended the launch, so what follows it was not run"),
            Ending::Complete | Ending::GivenUp(None) => {}
        }
    }
}
