//! Which findings of some launches, all of one shape, hold whatever was made up.

use ptxkit::inst::Inst;
use ptxkit::isa::Operation;
use ptxkit::syntax::Instruction;
use ptxkit::{Code, Diagnostic, Group, Span};

use super::arguments::Values;
use super::kernel::{Ending, Outcome};
use crate::Finding;
use crate::code::Site;
use crate::invented::{Control, Reliance, Usage};
use crate::sanitize::{REGISTERS, is_between_blocks};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A made-up value may be all that brings it about.
    Dismissed,
    /// It counts if it shows under different values, and under none that reach its code does it fail to.
    IfAlways,
    /// It is a bug whenever its code is reached.
    Sure,
}

/// The instructions that a finding concerns.
pub fn places(diagnostic: &Diagnostic) -> impl Iterator<Item = Span> + Clone {
    let labels = diagnostic.labels.iter().filter(|it| it.message != Diagnostic::CALL_LABEL);
    std::iter::once(diagnostic.span).chain(labels.map(|it| it.span))
}

fn instruction(finding: &Finding, at: Span) -> Option<Instruction<'_>> {
    finding.module.statement_from(at.start())?.instruction()
}

fn does(finding: &Finding, operation: Operation) -> bool {
    instruction(finding, finding.diagnostic.span).is_some_and(|it| it.does(operation))
}

fn sets_up_mbarrier(finding: &Finding) -> bool {
    instruction(finding, finding.diagnostic.span)
        .is_some_and(|it| matches!(it.decode(), Inst::MbarrierInit(_)))
}

fn is_volatile(finding: &Finding, at: Span) -> bool {
    instruction(finding, at)
        .is_some_and(|it| it.does(Operation::Handshake) && it.accesses().all(|it| !it.is_atomic))
}

/// Threads that hang at different barriers have diverged, whatever else is wrong.
pub fn by_cause(mut finding: Finding) -> Finding {
    let is_barrier =
        |at| instruction(&finding, at).is_some_and(|it| it.does(Operation::BlockBarrier));
    let is_hang = finding.diagnostic.code == Code::Deadlock;
    if is_hang && !has_one_place(&finding) && places(&finding.diagnostic).all(is_barrier) {
        finding.diagnostic.code = Code::DivergentBarrier;
    }
    finding
}

fn has_one_place(finding: &Finding) -> bool {
    places(&finding.diagnostic).all(|it| it == finding.diagnostic.span)
}

/// Whether it is typical of a launch that the kernel was not meant for.
pub fn is_misfit(code: Code) -> bool {
    matches!(
        code,
        Code::OutOfBounds
            | Code::UninitializedMemory
            | Code::Deadlock
            | Code::IllegalOperation
            | Code::RegisterBudget
    )
}

/// Whether threads may be out of step after it, in ways that are no further bugs.
fn upsets_order(code: Code) -> bool {
    matches!(code, Code::DivergentBarrier | Code::MbarrierMisuse)
}

impl Outcome<'_> {
    fn usage(&self, finding: &Finding) -> Usage {
        let is_fault = matches!(
            finding.diagnostic.code,
            Code::OutOfBounds | Code::Misaligned | Code::WrongSpace
        );
        let of = |span: Span| {
            let site = span.start() as Site;
            self.usages.at_fault(site).filter(|_| is_fault).unwrap_or_else(|| self.usages.of(site))
        };
        places(&finding.diagnostic).map(of).fold(Usage::default(), Usage::with)
    }

    pub fn standing(&self, finding: &Finding) -> Standing {
        use Code::*;
        let (code, Usage { address, operands, unset, control, .. }) =
            (finding.diagnostic.code, self.usage(finding));
        let (values, guessed) = (address | operands, Reliance::INPUT | Reliance::MEMORY);
        let is_conditional = control.has_any(Control::BY_INPUT | Control::BY_MEMORY);
        let is_bounded = control.has_any(Control::SPLIT_BY_BOUND);
        let lacks_stores = self.events.lacks_stores;
        let (is_dismissed, needs_more) = match code {
            OutOfBounds => (
                values.has_any(guessed | Reliance::BLOCK)
                    || operands.has_any(Reliance::POINTER)
                    || is_bounded
                    || control.has_any(Control::REPEATED),
                is_conditional,
            ),
            Misaligned => (values.has_any(guessed), is_conditional),
            // Most others hinge on the cluster, or on a descriptor that the host makes.
            IllegalOperation => (
                values.has_any(guessed)
                    || ![Operation::BlockBarrier, Operation::BlockArrive]
                        .into_iter()
                        .any(|it| does(finding, it)),
                is_conditional,
            ),
            // No index brings a pointer of the host into another state space.
            WrongSpace => (
                values.has_any(Reliance::NUMBER | Reliance::MEMORY)
                    && !address.has_any(Reliance::POINTER),
                false,
            ),
            UnsetRegister | MissingReturn => (
                unset.has_any(Reliance::MEMORY)
                    || control.has_any(Control::BY_MEMORY)
                    || code == MissingReturn && lacks_stores,
                unset.has_any(Reliance::INPUT) && unset.has_any(Reliance::THREAD),
            ),
            UninitializedMemory => {
                let Usage { address, control, .. } =
                    self.usages.of(finding.diagnostic.span.start() as Site);
                let is_picked = address.has_any(guessed)
                    || control.has_any(Control::SPLIT_BY_BOUND | Control::BY_MEMORY);
                (is_picked || !control.has_any(Control::AFTER_ALL_STORES), true)
            }
            // Where clusters take over the work of others, the made-up grid decides who waits for whom.
            Deadlock => (
                values.has_any(guessed)
                    || control.has_any(Control::POLLING)
                    || self.features.cancels_clusters,
                true,
            ),
            DivergentBarrier => (operands.has_any(guessed), control.has_any(Control::BY_MEMORY)),
            WarpMask => (operands.has_any(guessed), is_conditional),
            // Threads that all set up one mbarrier tell that the kernel is for one thread.
            SharedRace if has_one_place(finding) && sets_up_mbarrier(finding) => (true, false),
            // Code that was written for warps in lockstep is common in libraries, and only a run tells that apart.
            SharedRace if places(&finding.diagnostic).all(|it| is_volatile(finding, it)) => {
                (true, false)
            }
            GlobalRace if self.spans_a_flag(finding) => (false, true),
            GlobalRace => (values.has_any(guessed) || self.is_for_fewer_threads(finding), true),
            // No descriptor changes which registers are in flight.
            WgmmaOrder if finding.subject == REGISTERS => (false, is_bounded),
            BankConflict | StridedAccess => (address.has_any(Reliance::MEMORY), false),
            _ => (self.hinges_on_data(finding), values.has_any(guessed) || is_bounded),
        };
        // Sizes that are small or zero may be ones that the host never passes.
        let is_of_any_size = matches!(
            code,
            SharedRace
                | DivergentBarrier
                | AsyncCopyWait
                | WgmmaOrder
                | ProxyFence
                | WrongSpace
                | UnsetRegister
                | MissingReturn
        );
        let is_odd = self.values.are_small() && !is_of_any_size || self.is_at_edge(finding);
        let is_refused = matches!(self.ending, Ending::Refusal(_));
        match () {
            _ if is_dismissed || is_refused || control.has_any(Control::SPLIT_BY_DATA) => {
                Standing::Dismissed
            }
            _ if code.group() == Some(Group::Performance) && is_odd => Standing::Dismissed,
            _ if needs_more || is_odd => Standing::IfAlways,
            _ => Standing::Sure,
        }
    }

    /// Whether it shows only where a small size ends within the block, or gives a loop no rounds.
    fn is_at_edge(&self, finding: &Finding) -> bool {
        let is_cut =
            self.events.skips_loop || self.usage(finding).control.has_any(Control::SPLIT_BY_EDGE);
        self.values.are_small() && is_cut && finding.diagnostic.code != Code::DivergentBarrier
    }

    /// Whether it only tells of the shape: more threads, or other ones, might write what is unwritten here.
    pub fn is_hint(&self, finding: &Finding) -> bool {
        let is_by_thread = || {
            self.usages
                .of(finding.diagnostic.span.start() as Site)
                .address
                .has_any(Reliance::THREAD)
        };
        finding.diagnostic.code == Code::UninitializedMemory
            && (self.events.has_guarded_stores || self.is_guess && is_by_thread())
    }

    /// Whether another finding tells its cause.
    fn is_consequence(&self, finding: &Finding) -> bool {
        use Code::*;
        let at = finding.diagnostic.span;
        let mut others = self.findings.iter().map(|it| &it.diagnostic);
        match finding.diagnostic.code {
            Deadlock => {
                others.any(|it| it.code == DivergentBarrier && places(it).any(|it| it == at))
            }
            OutOfBounds | Misaligned | WrongSpace => {
                others.any(|it| it.code == UnsetRegister && places(it).any(|it| it == at))
            }
            _ => false,
        }
    }

    /// Whether other data might keep the two sides of a race apart. An atomic is meant to hit any element.
    fn hinges_on_data(&self, race: &Finding) -> bool {
        let is_by_data =
            |it: &Span| self.usages.of(it.start() as Site).address.has_any(Reliance::MEMORY);
        let is_atomic = |it: Span| {
            instruction(race, it).is_some_and(|it| it.accesses().any(|it| it.is_atomic))
                && race.diagnostic.code == Code::SharedRace
        };
        let mut sides = places(&race.diagnostic);
        !sides.clone().filter(is_by_data).all(is_atomic) || sides.all(|it| is_by_data(&it))
    }

    /// Whether one block raised a flag after its access, and the other waited for one before. With the right
    /// fences that is no race, wherever the two land.
    fn spans_a_flag(&self, race: &Finding) -> bool {
        let has = |at: Span, control| self.usages.of(at.start() as Site).control.has_any(control);
        let (later, mut others) = (race.diagnostic.span, places(&race.diagnostic));
        is_between_blocks(race.rank)
            && has(later, Control::AFTER_WAIT)
            && others.clone().all(|it| !has(it, Control::CROWDED))
            && others.any(|it| it != later && has(it, Control::BEFORE_SIGNAL))
    }

    /// Whether a race in global memory rather tells that the kernel is for one block, or for one thread.
    fn is_for_fewer_threads(&self, race: &Finding) -> bool {
        let mut sides = places(&race.diagnostic).map(|it| self.usages.of(it.start() as Site));
        let is_one_store = has_one_place(race);
        let has = |usage: Usage, index| usage.address.has_any(index);
        if sides.clone().any(|it| it.control.has_any(Control::CROWDED)) {
            return true;
        }
        if !is_between_blocks(race.rank) {
            return sides.any(|it| !has(it, Reliance::THREAD));
        }
        // Atomics, flags and locks tell that blocks are meant to meet.
        let is_meant = sides.clone().any(|it| it.control.has_any(Control::AFTER_FLAG))
            || does(race, Operation::Handshake);
        let is_one_cell = sides.clone().all(|it| !has(it, Reliance::THREAD | Reliance::BLOCK));
        let is_plain = self.features.block_axes.is_power_of_two()
            && sides.clone().all(|it| !it.control.has_any(Control::BY_MEMORY));
        match is_one_cell {
            true if is_one_store => !does(race, Operation::Handshake),
            true => !is_meant && !is_plain,
            false => !is_meant && (!is_plain || sides.any(|it| !has(it, Reliance::BLOCK))),
        }
    }

    /// Whether a thread's index decides where a finding's access goes.
    pub fn depends_on_thread(&self, finding: &Finding) -> bool {
        let usage = self.usage(finding);
        (usage.address | usage.operands).has_any(Reliance::THREAD)
    }

    /// Whether it has a finding that is of the same bug as one of another launch.
    pub fn shows(&self, finding: &Finding) -> bool {
        self.findings.iter().any(|own| are_alike(own, finding))
    }

    /// Whether it ran the instruction of a finding as another launch did, up to two rounds of each warp.
    fn repeats(&self, finding: &Finding, other: &Self) -> bool {
        let (code, site) = (finding.diagnostic.code, finding.diagnostic.span.start() as Site);
        let rounds =
            if is_misfit(code) || self.values == Values::FlagsSet { 1 } else { 2 * other.warps };
        let has_failed = places(&finding.diagnostic)
            .any(|it| self.usages.at_fault(it.start() as Site).is_some());
        // One that was cut short may only not have got to the other side.
        let has_run = |it: Span| self.usages.of(it.start() as Site).count != 0;
        let is_short = self.ending != Ending::Complete && !places(&finding.diagnostic).all(has_run);
        let needed = rounds.min(other.usages.of(site).count.into()).max(1);
        !has_failed && !is_short && u64::from(self.usages.of(site).count) >= needed
    }
}

pub fn are_alike(one: &Finding, other: &Finding) -> bool {
    let shares_place =
        || places(&one.diagnostic).any(|own| places(&other.diagnostic).any(|it| it == own));
    one.diagnostic.code == other.diagnostic.code
        && (shares_place() || !one.subject.is_empty() && one.subject == other.subject)
}

/// Those that hold.
pub fn accepted<'o>(outcomes: &'o [Outcome<'_>]) -> Vec<&'o Finding> {
    let mut accepted = Vec::new();
    for own in outcomes {
        if matches!(own.values, Values::FlagsSet | Values::Aligning(_)) {
            continue;
        }
        for finding in own.findings.iter().filter(|it| !own.is_consequence(it)) {
            if holds(finding, own, outcomes) {
                accepted.push(finding);
            } else if upsets_order(finding.diagnostic.code) {
                break;
            }
        }
    }
    accepted
}

fn holds(finding: &Finding, own: &Outcome<'_>, all: &[Outcome<'_>]) -> bool {
    let code = finding.diagnostic.code;
    let is_lacking = |it: &Outcome<'_>| {
        !matches!(it.ending, Ending::Refusal(_)) && !it.shows(finding) && it.repeats(finding, own)
    };
    let is_excused = all.iter().any(|it| match it.values {
        // The host may pass a pointer that is offset to match.
        Values::Aligning(_) => {
            code == Code::Misaligned && it.findings.iter().all(|it| it.diagnostic.code != code)
        }
        // A wait that ends at once may be for a flag that the host has set.
        Values::FlagsSet => code.group() == Some(Group::Bug) && is_lacking(it),
        _ => false,
    });
    let others =
        || all.iter().filter(|it| !matches!(it.values, Values::FlagsSet | Values::Aligning(_)));
    let shows_with = |values| others().any(|it| it.values == values && it.shows(finding));
    let shows_only_at_edge = |it: &Outcome<'_>| {
        it.findings.iter().all(|own| !are_alike(own, finding) || it.is_at_edge(own))
    };
    match own.standing(finding) {
        _ if is_excused => false,
        Standing::Dismissed => false,
        _ if own.is_hint(finding) => false,
        Standing::Sure => true,
        Standing::IfAlways => {
            let is_repeated = match is_misfit(code) {
                true => shows_with(Values::Large) && shows_with(Values::Falling),
                false => {
                    others().filter(|it| it.shows(finding)).count() > 1
                        && !others().all(shows_only_at_edge)
                }
            };
            is_repeated && !others().any(is_lacking)
        }
    }
}
