//! Follows what a made-up launch has made up: through registers, memory and branches.
//!
//! The launch runs on ordinary values. Beside them, each op learns what its operands and the way to
//! it relied on, and `predict` holds each finding against that. A real launch has no [`Tracker`].

mod branches;
mod memory;
mod outline;
mod reliance;

use std::cell::OnceCell;

use foldhash::HashMap;
use ptxkit::isa::{Operation, SpecialRegister, Sreg, Uniformity};
use ptxkit::resolve::Resolved;
use ptxkit::syntax::Instruction;
pub use reliance::{Control, Reliance, Usage};

use self::branches::{Looping, Open};
use self::outline::Outline;
use self::reliance::Reliances;
use crate::code::{Code, Constant, Op, Role, Site};
use crate::execute::{Context, Path};
use crate::grid::Grid;
use crate::instructions::CollectiveKind;
use crate::lanes::{ALL_LANES, Mask, Register, first_lane};
use crate::memory::map;
use crate::program::{FunctionId, Loaded};
use crate::undefined::Spread;

/// What a launch tells `predict`, apart from its findings.
#[derive(Debug, Clone, Copy, Default)]
pub struct Events {
    /// Why it was given up.
    pub stop: Option<Stop>,
    /// Whether other parameters could lead other ways.
    pub has_choices: bool,
    /// Whether those ways could synchronise otherwise.
    pub has_choice_of_order: bool,
    /// Whether only some warps of each block ran.
    pub is_sampled: bool,
    pub has_cut_loop: bool,
    /// Whether made-up numbers gave a loop no rounds.
    pub skips_loop: bool,
    /// Whether a launch on real data might write local or shared memory that this one did not.
    pub lacks_stores: bool,
    /// Whether a made-up condition decided any such store, whichever way it went.
    pub has_guarded_stores: bool,
    /// Whether global memory is written at an address that is not made up, and whether it has a strong access at one.
    pub writes_known_address: bool,
    pub blocks_can_meet: bool,
    /// Whether a made-up flag, lock or counter was read.
    pub reads_flags: bool,
    /// Whether an address relied on something made up, in global memory and elsewhere.
    pub has_guessed_address: [bool; 2],
    /// The first address in a made-up buffer that lacked its alignment.
    pub misaligned: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    OutOfSteps,
    /// Each thread's data decides whether it synchronises, so nothing is known to be ordered.
    OrderByData,
    /// An access by the index of a thread is out of bounds, in a shape that is only a guess.
    Overrun,
}

/// What the lanes at an op are to do.
pub enum Step {
    Run,
    /// Go on at this op instead.
    Leave(u32),
    Stop,
}

/// One function, over the launches of one kernel.
struct Function {
    id: FunctionId,
    outline: Outline,
    /// One for each op, in this launch.
    usage: Vec<Usage>,
}

/// One call of one warp.
#[derive(Default)]
struct Call {
    /// Its index among the functions.
    function: usize,
    rows: Vec<Reliances>,
    /// That of the call itself.
    inherited: Control,
    open: Vec<Open>,
    /// No branch that is open ends before this op.
    next_join: u32,
    loops: Vec<Looping>,
    steps: u64,
}

#[derive(Default)]
struct Warp {
    /// By the numbers of its frames.
    calls: Vec<Call>,
    /// For each word of its local memory.
    local: Vec<Reliances>,
    /// Of the last op that was no arithmetic.
    control: Control,
    operands: Reliance,
    pc: usize,
}

/// It serves all the launches of one kernel, and keeps what it has learnt of the code.
#[derive(Default)]
pub struct Tracker {
    functions: Vec<Function>,
    indices: HashMap<FunctionId, usize>,
    /// The offsets of the parameters that are taken for pointers, in order.
    pointers: Vec<u32>,
    /// By the seats of their blocks, and then their numbers.
    warps: Vec<Warp>,
    warps_per_block: usize,
    /// The last block to run, and what it has done with flags.
    history: (u64, Control),
    faults: HashMap<Site, Usage>,
    pub steps_left: u64,
    pub stops_at_overrun: bool,
    pub events: Events,
}

/// The [`Usage`] of each op of some functions, in one launch.
#[derive(Default)]
pub struct Usages<'m> {
    functions: Vec<(&'m Code, Vec<Usage>)>,
    faults: HashMap<Site, Usage>,
    /// Few launches have a finding to look up.
    by_site: OnceCell<HashMap<Site, Usage>>,
}

impl<'m> Usages<'m> {
    /// Over the ops of one instruction, in whatever call.
    pub fn of(&self, site: Site) -> Usage {
        let by_site = self.by_site.get_or_init(|| {
            let mut all = HashMap::<Site, Usage>::default();
            let ops = self.functions().flat_map(|(code, usage)| code.flows.iter().zip(usage));
            for (flow, &usage) in ops.filter(|it| it.1.count != 0) {
                all.entry(flow.site).and_modify(|it| *it = it.with(usage)).or_insert(usage);
            }
            all
        });
        by_site.get(&site).copied().unwrap_or_default()
    }

    /// That of an access when it first failed.
    pub fn at_fault(&self, site: Site) -> Option<Usage> {
        self.faults.get(&site).copied()
    }

    /// Each function that was entered.
    pub fn functions(&self) -> impl Iterator<Item = (&'m Code, &[Usage])> {
        self.functions.iter().map(|(code, usage)| (*code, &usage[..]))
    }
}

impl Tracker {
    pub fn new(pointers: Vec<u32>) -> Self {
        Self { pointers, ..Self::default() }
    }

    pub fn start_launch(&mut self, grid: &Grid<'_>, steps: u64) {
        (self.warps_per_block, self.steps_left) = (grid.thread_ids.len(), steps);
        let is_sampled = grid.sample_of_warps().is_some();
        self.events = Events { is_sampled, lacks_stores: is_sampled, ..Events::default() };
        self.history = (u64::MAX, Control::default());
    }

    pub fn finish_launch<'m>(&mut self, program: &'m Loaded) -> Usages<'m> {
        let entered = self.functions.iter_mut().filter(|it| !it.usage.is_empty());
        let functions =
            entered.map(|it| (program.code(it.id), std::mem::take(&mut it.usage))).collect();
        Usages { functions, faults: std::mem::take(&mut self.faults), by_site: OnceCell::new() }
    }

    /// The hook for lanes of a warp that enter a function, in some frame.
    pub fn enter(&mut self, (seat, warp): (usize, usize), frame: u32, code: &Code, is_first: bool) {
        let function = *self.indices.entry(code.id).or_insert_with(|| {
            self.functions.push(Function {
                id: code.id,
                outline: Outline::new(code),
                usage: Vec::new(),
            });
            self.functions.len() - 1
        });
        self.functions[function].usage.resize(code.ops.len(), Usage::default());
        self.steps_left = self.steps_left.saturating_sub(u64::from(code.rows) / 8);
        let index = seat * self.warps_per_block + warp;
        self.warps.resize_with(self.warps.len().max(index + 1), Warp::default);
        let warp = &mut self.warps[index];
        if is_first {
            warp.local.clear();
            warp.control = Control::default();
        }
        warp.calls.resize_with(warp.calls.len().max(frame as usize + 1), Call::default);
        let call = &mut warp.calls[frame as usize];
        (call.function, call.inherited, call.next_join) = (function, warp.control, u32::MAX);
        call.steps = 0;
        call.open.clear();
        call.loops.clear();
        call.rows.clear();
        call.rows.resize(code.rows as usize, Reliances::default());
        for &(register, constant) in &code.constants {
            if let Constant::Argument { offset, bytes } = constant {
                let is_pointer = bytes == 8 && self.pointers.binary_search(&offset).is_ok();
                let reliance = if is_pointer { Reliance::POINTER } else { Reliance::INPUT };
                call.rows[register.slot.0 as usize] = Reliances::all(reliance);
            }
        }
    }
}

impl Call {
    #[inline(always)]
    fn read(&self, registers: &[Register]) -> Reliances {
        registers.iter().fold(Reliances::default(), |all, it| all | self.rows[it.slot.0 as usize])
    }

    #[inline(always)]
    fn write(&mut self, registers: &[Register], lanes: Mask, new: Reliances) {
        for register in registers {
            self.rows[register.slot.0 as usize].set(lanes, new);
            if register.bits > 64 {
                self.rows[register.slot.0 as usize + 2].set(lanes, new);
            }
        }
    }
}

impl Context<'_, '_> {
    /// The hook before each op. `others` are the rest of the warp.
    #[inline(always)]
    pub fn follow_inventions(&mut self, code: &Code, pc: usize, others: &[Path]) -> Step {
        let Some(tracker) = self.worker.tracker.as_deref_mut() else { return Step::Run };
        let (flow, mask) = (&code.flows[pc], self.mask);
        let warp = &mut tracker.warps[self.block.seat * tracker.warps_per_block + self.warp];
        let call = &mut warp.calls[self.frames.1 as usize];
        call.steps += 1;
        tracker.steps_left = tracker.steps_left.saturating_sub(1);
        if pc as u32 >= call.next_join {
            call.join(pc as u32, mask, self.undefined);
        }
        if self.undefined.is_any() {
            let usage = &mut tracker.functions[call.function].usage[pc];
            for it in flow.reads.iter().filter(|it| self.undefined.is_unread(it.slot, mask)) {
                usage.unset |= call.rows[it.slot.0 as usize].of(mask);
                (usage.control, usage.count) =
                    (usage.control | call.control(mask), usage.count.max(1));
            }
        }
        let Role::Computes(spread) = flow.role else { return self.follow_effect(code, pc, others) };
        let read = match flow.reads[..] {
            // Only the lane's own number is computed from nothing.
            [] => Reliances::all(Reliance::THREAD),
            [a, b] if spread == Spread::Sum => call.read(&[a]).plus(call.read(&[b])),
            _ => call.read(&flow.reads),
        };
        call.write(&flow.writes, mask, read);
        Step::Run
    }

    #[inline(never)]
    fn follow_effect(&mut self, code: &Code, pc: usize, others: &[Path]) -> Step {
        let Some(tracker) = self.worker.tracker.as_deref_mut() else { return Step::Run };
        if tracker.steps_left == 0 || tracker.events.stop.is_some() {
            tracker.events.stop.get_or_insert(Stop::OutOfSteps);
            return Step::Stop;
        }
        let (op, flow, mask) = (&code.ops[pc], &code.flows[pc], self.mask);
        let warp = &mut tracker.warps[self.block.seat * tracker.warps_per_block + self.warp];
        let call = &mut warp.calls[self.frames.1 as usize];
        let function = &mut tracker.functions[call.function];
        let operands = match (op, flow.role) {
            (_, Role::Accesses(address)) => call.rows[address.0 as usize].of(mask),
            (_, Role::AccessesIn(address, lanes)) => call.rows[address.0 as usize].of(lanes),
            (Op::Branch { predicate, .. }, _) => call.rows[predicate.0 as usize].of(mask),
            _ => call.read(&flow.reads).of(mask),
        };
        (warp.control, warp.operands, warp.pc) = (call.control(mask), operands, pc);
        let (usage, instruction) =
            (&mut function.usage[pc], || self.worker.grid.program.sites.instruction(flow.site));
        usage.control |= warp.control;
        if tracker.history.0 != self.block.index {
            tracker.history = (self.block.index, Control::BEFORE_SIGNAL);
        }
        usage.control |= tracker.history.1;
        usage.count = usage.count.saturating_add(1);
        let result = match (op, flow.role) {
            (Op::Branch { .. } | Op::Jump(_) | Op::Switch { .. }, _) => {
                return self.follow_branch(code, pc as u32, operands, others);
            }
            // The hook for the access sets what it loads, unless it fails.
            (_, Role::Accesses(_) | Role::AccessesIn(..)) => {
                let kind = function.outline.access(pc, instruction);
                self.worker
                    .global
                    .made_up()
                    .into_iter()
                    .for_each(|it| it.is_for_flag = kind.is_strong);
                if kind.is_step_of_protocol {
                    // A copy can also fail by its source.
                    warp.operands |= call.read(&flow.reads).of(mask);
                }
                usage.address |= operands;
                let is_guessed = operands.has_any(Reliance::INPUT | Reliance::MEMORY);
                let is_plain_store = flow.writes.is_empty()
                    && !kind.is_strong
                    && !kind.is_step_of_protocol
                    && !self.worker.grid.kernel.features.polls;
                let is_made_up = |it: &Register| {
                    flow.role == Role::Accesses(it.slot)
                        && map::MADE_UP.contains(&it.get(self.registers, first_lane(mask)))
                };
                // Nothing can be told from where it lands, and whatever is loaded there is made up anyway.
                if is_guessed
                    && is_plain_store
                    && !self.undefined.is_any()
                    && flow.reads.iter().any(is_made_up)
                {
                    tracker.events.has_guessed_address[0] = true;
                    return if self.worker.sanitizer.as_ref().is_some_and(|it| it.times_accesses) {
                        Step::Run
                    } else {
                        Step::Leave(pc as u32 + 1)
                    };
                }
                return Step::Run;
            }
            (Op::Collective(collective), _) => {
                let choices = collective.members.iter().chain(&collective.sources[1..]);
                choices.for_each(|it| usage.operands |= call.rows[it.0 as usize].of(mask));
                let by_lane = collective.kind == CollectiveKind::Elect;
                let own = if by_lane { Reliance::THREAD } else { Reliance::NONE };
                call.read(&flow.reads).of(ALL_LANES) | own
            }
            (_, Role::Exchanges | Role::Multiplies) => {
                usage.operands |= operands;
                operands | Reliance::DATA | Reliance::THREAD
            }
            _ => {
                usage.operands |= operands;
                if flow.writes.is_empty() {
                    return Step::Run;
                }
                operands | function.outline.produced(pc, || produced_by(instruction()))
            }
        };
        call.write(&flow.writes, mask, Reliances::all(result));
        Step::Run
    }
}

/// What the results of an instruction rely on, beyond its operands.
fn produced_by(instruction: Option<Instruction<'_>>) -> Reliance {
    let Some(instruction) = instruction else { return Reliance::DATA };
    let special = instruction.operands().into_iter().find_map(|it| match it.resolve() {
        Resolved::Special(sreg, _) => SpecialRegister::of(sreg),
        _ => None,
    });
    match special.map(|it| (it.id(), it.uniformity(), it.is_volatile())) {
        Some((Sreg::Ntid | Sreg::ClusterNctaid | Sreg::ClusterNctarank, ..)) => Reliance::NONE,
        // A peer's rank is as certain as a thread's index, since all of a cluster runs.
        Some((Sreg::ClusterCtaid | Sreg::ClusterCtarank, ..)) => Reliance::NONE,
        Some((Sreg::Ctaid | Sreg::Nctaid | Sreg::Clusterid | Sreg::Nclusterid, ..)) => {
            Reliance::BLOCK
        }
        Some((Sreg::Warpid, ..) | (_, Uniformity::Thread, false)) => Reliance::THREAD,
        Some((Sreg::Clock | Sreg::ClockHi | Sreg::Clock64, ..)) => Reliance::NONE,
        Some((Sreg::Globaltimer | Sreg::GlobaltimerLo | Sreg::GlobaltimerHi, ..)) => Reliance::NONE,
        Some(_) => Reliance::LOADED,
        None if instruction.does(Operation::BlockReduce) => Reliance::LOADED,
        None if instruction.does(Operation::MbarrierWait) => Reliance::NONE,
        None if instruction.does(Operation::MbarrierArrive) => Reliance::NONE,
        None if instruction.does(Operation::ResizeStack) => Reliance::NONE,
        None => Reliance::DATA | Reliance::THREAD,
    }
}
