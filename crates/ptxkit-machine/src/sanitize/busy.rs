//! The registers that asynchronous work is using: those of a `wgmma`, and those that a `tcgen05.ld` fills.
//!
//! Compilers copy such registers freely, and `ptxas` merges the copies. So a move passes the state on, and is no use.

use ptxkit::{Code, Diagnostic};

use crate::asynchronous::Queue;
use crate::code::{Code as Ops, Op, Role, Site};
use crate::execute::Context;
use crate::lanes::Slot;
use crate::undefined::Spread;

/// Of several that a move picks from, the greatest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Free,
    /// Since the last `wgmma.fence`.
    Changed(Site),
    /// By the `tcgen05.ld` of this number.
    Loading(u32),
    /// It holds a part of A.
    Factor(Mma),
    /// It was copied from an accumulator.
    Copied(Mma),
    Sum(Mma),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mma {
    /// How many commits came before it.
    group: u32,
    site: Site,
}

/// Those of one call.
#[derive(Default)]
pub struct BusyRegisters {
    /// For each row. While it is empty, ops run with no regard to this.
    rows: Vec<State>,
    commits: u32,
    loads: u32,
    is_fenced: bool,
}

impl BusyRegisters {
    #[inline(always)]
    pub fn is_watched(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        (self.commits, self.loads, self.is_fenced) = (0, 0, false);
    }

    pub fn commit(&mut self) {
        self.commits = self.commits.wrapping_add(1);
    }

    pub fn wait_for_groups(&mut self, spared: u32) {
        let commits = self.commits;
        self.free(|state| match state {
            State::Factor(it) | State::Copied(it) | State::Sum(it) => {
                commits.wrapping_sub(it.group) > spared
            }
            _ => false,
        });
    }

    fn free(&mut self, is_over: impl Fn(State) -> bool) {
        self.rows.iter_mut().filter(|it| is_over(**it)).for_each(|it| *it = State::Free);
    }
}

impl Context<'_, '_> {
    fn watch_registers(&mut self) {
        if self.worker.has_checks() {
            self.busy.rows.resize(self.registers.len(), State::Free);
        }
    }

    /// `wgmma.fence`.
    pub fn fence_registers(&mut self) {
        self.watch_registers();
        self.busy.is_fenced = true;
        self.busy.free(|state| matches!(state, State::Changed(_)));
    }

    /// A `wgmma.mma_async` takes over its registers.
    pub fn start_multiplying(&mut self, factors: &[Slot], sums: &[Slot]) {
        self.watch_registers();
        if !self.busy.is_watched() {
            return;
        }
        let in_kernel = || {
            self.worker
                .grid
                .program
                .function(self.frames.0[self.frames.1 as usize].code.id)
                .is_kernel()
        };
        if !self.busy.is_fenced && in_kernel() {
            self.report_missing_fence(None);
        }
        let mma = Mma { group: self.busy.commits, site: self.site };
        let mut last = State::Free;
        for (slots, new) in [(factors, State::Factor(mma)), (sums, State::Sum(mma))] {
            for slot in slots {
                let old = std::mem::replace(&mut self.busy.rows[slot.0 as usize], new);
                match (old, new) {
                    _ if old == last => continue,
                    (State::Changed(site), _) => self.report_missing_fence(Some(site)),
                    (State::Copied(it) | State::Sum(it), State::Factor(_)) => {
                        self.report_use_of(it, "reads an accumulator")
                    }
                    (State::Factor(it), State::Sum(_)) => self.report_use_of(it, WRITES_A),
                    _ => continue,
                }
                last = old;
            }
        }
    }

    /// A `tcgen05.ld`, which is a group of its own, starts to fill some registers.
    pub fn start_loading(&mut self, slots: &[Slot]) {
        self.watch_registers();
        self.busy.loads = self.busy.loads.wrapping_add(1);
        for slot in slots.iter().filter(|_| self.worker.has_checks()) {
            self.busy.rows[slot.0 as usize] = State::Loading(self.busy.loads);
        }
    }

    /// The hook before each op, while registers are watched.
    #[inline(never)]
    pub fn follow_busy(&mut self, code: &Ops, pc: usize) {
        let flow = &code.flows[pc];
        let read = flow.reads.iter().map(|it| self.busy.rows[it.slot.0 as usize]);
        let read = read.max().unwrap_or(State::Free);
        let written = match (flow.role, read) {
            (Role::Multiplies, _) => return,
            (Role::Computes(Spread::Move), State::Factor(_)) => State::Free,
            (Role::Computes(Spread::Move), State::Sum(it)) => State::Copied(it),
            (Role::Computes(Spread::Move), _) => read,
            _ => {
                if read > State::Changed(Site::MAX) {
                    self.read_busy(code, pc);
                }
                State::Changed(flow.site)
            }
        };
        for register in &flow.writes {
            let own = &mut self.busy.rows[register.slot.0 as usize];
            match (std::mem::replace(own, written), written) {
                // It is copied back, and stays what it was.
                (State::Sum(_), State::Copied(it)) => *own = State::Sum(it),
                _ if flow.role == Role::Computes(Spread::Move) => {}
                (State::Sum(it), _) => self.report_use_at(pc, it, "writes an accumulator"),
                (State::Factor(it), _) => self.report_use_at(pc, it, WRITES_A),
                _ => {}
            }
        }
        if let Op::Call(_) = code.ops[pc] {
            // The function may fence and wait.
            self.busy.is_fenced = true;
            self.busy.free(|state| !matches!(state, State::Loading(_)));
        }
    }

    fn read_busy(&mut self, code: &Ops, pc: usize) {
        for register in &code.flows[pc].reads {
            match self.busy.rows[register.slot.0 as usize] {
                State::Copied(it) | State::Sum(it) => {
                    return self.report_use_at(pc, it, "reads an accumulator");
                }
                // A load whose value is there has read tensor memory. It tells no mbarrier, and so cannot fail.
                State::Loading(number) => {
                    let newer = self.busy.loads.wrapping_sub(number);
                    _ = self.wait_for_groups(Queue::TensorLoads, newer, false);
                    self.busy.rows[register.slot.0 as usize] = State::Free;
                }
                _ => {}
            }
        }
    }

    /// `tcgen05.wait::ld`.
    pub fn finish_loading(&mut self) {
        self.busy.rows.clear();
    }

    #[cold]
    fn report_use_at(&mut self, pc: usize, mma: Mma, what: &str) {
        self.move_site_to(pc);
        self.report_use_of(mma, what);
    }

    #[cold]
    fn report_use_of(&mut self, mma: Mma, what: &str) {
        let note = match self.busy.commits.wrapping_sub(mma.group).checked_sub(1) {
            None => {
                "the MMA is in no group yet: run `wgmma.commit_group`, and then `wgmma.wait_group`"
                    .into()
            }
            Some(newer) => {
                format!("run `wgmma.wait_group` first; a count of at most {newer} covers the MMA")
            }
        };
        let predicate = format!("{what} of an MMA that may still be running");
        self.report_order(&predicate, Some((mma.site, "the MMA starts here")), note);
    }

    #[cold]
    fn report_missing_fence(&mut self, change: Option<Site>) {
        let predicate = match change {
            Some(_) => "uses a register that has changed since the last `wgmma.fence`",
            None => "has no `wgmma.fence` before it",
        };
        let note = "run `wgmma.fence` after the last change to the accumulators and to A";
        self.report_order(predicate, change.map(|it| (it, "it changes here")), note.into());
    }

    fn report_order(&mut self, predicate: &str, other: Option<(Site, &str)>, note: String) {
        self.report_here(Code::WgmmaOrder, predicate, other, |it: Diagnostic| it.note(note));
    }
}

const WRITES_A: &str = "writes a register of matrix A";
