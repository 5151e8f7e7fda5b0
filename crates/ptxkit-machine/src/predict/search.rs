//! Decides which launches to try, and what holds in all the shapes that fit the kernel.

use ptxkit::{Code, Group};

use super::arguments::Values;
use super::gaps;
use super::kernel::{Ending, Kernel, Outcome};
use super::shapes::{self, Shape};
use super::verdict::{self, Standing, are_alike, is_misfit, places};
use crate::Finding;

/// What the launches of one shape gave.
struct Examined<'a> {
    shape: Shape,
    outcomes: Vec<Outcome<'a>>,
    findings: Vec<Finding>,
    /// In how many ways it seems not to be what the kernel was meant for.
    misfits: usize,
}

pub fn findings(kernel: &mut Kernel<'_>, block: Option<[u32; 3]>) -> Vec<Finding> {
    if kernel.is_function() {
        return of_function(kernel);
    }
    let mut shapes = shapes::candidates(kernel.prepared, kernel.code, block);
    let mut tried = Vec::from_iter(shapes.next().map(|it| examine(kernel, it)));
    let mut is_exhaustive = true;
    // A likely shape that fits and shows nothing leaves nothing to report.
    while tried.last().is_some_and(|it| it.misfits > 0 || !it.findings.is_empty() || it.shape.is_unlikely)
        && let Some(shape) = shapes.next()
    {
        let has_fit = tried.iter().any(|it| it.misfits == 0);
        let has_global_race = || tried.iter().flat_map(|it| &it.findings).any(|it| it.diagnostic.code == Code::GlobalRace);
        if shape.is_unlikely && has_fit && !has_global_race() {
            continue;
        }
        if kernel.is_out_of_steps() {
            is_exhaustive = false;
            break;
        }
        tried.push(examine(kernel, shape));
    }

    let Some(best) = tried.iter().min_by_key(|it| it.rank()) else { return Vec::new() };
    let holds = |finding: &&Finding| tried.len() == 1 || is_exhaustive && holds_in_all(finding, best, &tried);
    let found: Vec<_> = best.findings.iter().filter(holds).cloned().collect();
    let is_doubtful = |it: &Examined<'_>| it.rank() == best.rank() && !it.findings.is_empty();
    if tried.len() > 1 && found.is_empty() && tried.iter().any(is_doubtful) {
        kernel.gaps.add(gaps::UNKNOWN_SHAPE);
    }
    note_gaps(kernel, best);
    found
}

impl Examined<'_> {
    /// The lower, the more likely the kernel was meant for it.
    fn rank(&self) -> (usize, bool) {
        (self.misfits, self.shape.is_unlikely)
    }

    fn shows(&self, finding: &Finding) -> bool {
        self.findings.iter().any(|own| are_alike(own, finding))
    }
}

fn holds_in_all(finding: &Finding, best: &Examined<'_>, tried: &[Examined<'_>]) -> bool {
    let code = finding.diagnostic.code;
    if is_misfit(code) {
        // The right shape may be none of those that were tried.
        let is_by_shape = code == Code::OutOfBounds && best.outcomes.iter().any(|it| it.depends_on_thread(finding));
        return !is_by_shape && tried.iter().all(|it| it.shows(finding) || it.outcomes[0].ending != Ending::Complete);
    }
    // Nothing tells of a block that is too large for an index into global memory.
    let counts = |it: &&Examined<'_>| match code {
        Code::GlobalRace => it.misfits == best.misfits && it.shape.block.count() > 1,
        _ => it.rank() == best.rank(),
    };
    tried.iter().filter(counts).all(|it| it.shows(finding))
}

fn examine<'a>(kernel: &mut Kernel<'a>, shape: Shape) -> Examined<'a> {
    let mut outcomes = vec![kernel.launch(shape, Values::Large)];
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

    // A racing read that finds nothing written yet tells nothing of the shape.
    let is_racing = |read: &Finding| {
        let races = findings.iter().filter(|it| !is_misfit(it.diagnostic.code));
        races.flat_map(|it| places(&it.diagnostic)).any(|it| it == read.diagnostic.span)
    };
    let has = |code| findings.iter().any(|it| it.diagnostic.code == code && (code != Code::UninitializedMemory || !is_racing(it)));
    let has_ended = matches!(outcomes[0].ending, Ending::Fault | Ending::Refusal(_));
    let misfits = [has(Code::OutOfBounds), has(Code::UninitializedMemory), has_ended].into_iter().filter(|&it| it).count();
    Examined { shape, outcomes, findings, misfits }
}

/// Nothing is known of the other threads, nor of what its callers have done.
fn of_function(kernel: &mut Kernel<'_>) -> Vec<Finding> {
    use Code::*;
    let threads = if kernel.prepared.features.is_asynchronous { 128 } else { 32 };
    let examined = examine(kernel, Shape { block: threads.into(), cluster: None, is_unlikely: false });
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
