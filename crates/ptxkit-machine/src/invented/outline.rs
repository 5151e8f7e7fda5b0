//! What lies under a branch or in a loop. The ops of a loop are side by side, and a basic block
//! comes after all that lead to it, so each of these is a range.

use std::ops::Range;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use ptxkit::isa::{Effect, Memory, Operation};
use ptxkit::modifier::Space;
use ptxkit::syntax::Instruction;

use super::Reliance;
use crate::code::{Callee, Code, Op};
use crate::program::{Body, Loaded};

/// How far some code takes part in the order of threads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ties {
    None,
    /// The lanes of a warp meet in it.
    Warp,
    /// It has barriers of the whole block.
    Block,
    /// It takes a step of a protocol, or calls what cannot be told.
    Protocol,
}

/// The ops that a branch decides, or those of a loop.
pub struct Stretch {
    pub ops: Range<u32>,
    /// The rows that it may write, and later ops read.
    pub written: Vec<u32>,
    /// Whether it may store to shared or local memory.
    pub stores: bool,
    pub ties: Ties,
    /// Whether it may wait for a flag.
    pub polls: bool,
    pub has_loop: bool,
}

/// What the instruction of an op with an effect does.
#[derive(Clone, Copy, Default)]
pub struct Kind {
    pub is_strong: bool,
    /// Whether it may store to shared or local memory.
    stores: bool,
    pub is_step_of_protocol: bool,
}

impl Kind {
    fn of(instruction: Option<Instruction<'_>>) -> Self {
        use Operation::*;
        let Some(instruction) = instruction else { return Self::default() };
        let (effects, global) =
            (instruction.effects(), Effect::Writes(Memory::Space(Space::Global)));
        let waits = [CopyWait, BulkWait, WgmmaWait, MbarrierWait, MbarrierArrive];
        let is_step = effects.iter().any(|it| matches!(it, Effect::Barrier | Effect::Async))
            || waits.into_iter().any(|it| instruction.does(it));
        Self {
            is_strong: instruction.does(Handshake),
            stores: effects.iter().any(|it| matches!(it, Effect::Writes(_)) && *it != global),
            is_step_of_protocol: is_step && !instruction.does(BlockReduce),
        }
    }
}

/// What is known of one function. All but its jumps is worked out on demand.
pub struct Outline {
    /// Each op that leaves the straight line, with one of its targets.
    jumps: Vec<(u32, u32)>,
    branches: HashMap<u32, Rc<Stretch>>,
    loops: HashMap<u32, (Rc<Stretch>, Option<u32>)>,
    produced: HashMap<usize, Reliance>,
    /// By op.
    accesses: Vec<Option<Kind>>,
    /// How many ops have been looked at since this was last taken.
    pub work: u64,
}

impl Outline {
    pub fn new(code: &Code) -> Self {
        let (mut jumps, end) = (Vec::new(), code.ops.len() as u32);
        for (pc, op) in (0..).zip(&code.ops) {
            match *op {
                Op::Branch { target, .. } | Op::Jump(target) => jumps.push((pc, target)),
                Op::Switch { table, .. } => {
                    let targets = code.tables[table as usize].iter().copied();
                    jumps.extend(
                        [targets.clone().min(), targets.max()]
                            .into_iter()
                            .flatten()
                            .map(|it| (pc, it)),
                    );
                }
                Op::Exit | Op::Return => jumps.push((pc, end)),
                _ => {}
            }
        }
        let (branches, loops, produced) = Default::default();
        Self { jumps, branches, loops, produced, accesses: vec![None; code.ops.len()], work: 0 }
    }

    pub fn produced(&mut self, pc: usize, find: impl FnOnce() -> Reliance) -> Reliance {
        *self.produced.entry(pc).or_insert_with(find)
    }

    pub fn access<'a>(
        &mut self,
        pc: usize,
        find: impl FnOnce() -> Option<Instruction<'a>>,
    ) -> Kind {
        *self.accesses[pc].get_or_insert_with(|| Kind::of(find()))
    }

    fn jumps_from(&self, pc: u32) -> &[(u32, u32)] {
        &self.jumps[self.jumps.partition_point(|it| it.0 < pc)..]
    }

    /// It ends where all ways from the branch meet, and starts before the branch if one leads back.
    pub fn under(&mut self, program: &Loaded, code: &Code, branch: u32) -> Rc<Stretch> {
        if let Some(known) = self.branches.get(&branch) {
            return Rc::clone(known);
        }
        let mut ops = branch + 1..branch + 1;
        for &(from, to) in self.jumps_from(branch) {
            if from >= ops.end {
                break;
            }
            ops = ops.start.min(to)..ops.end.max(to);
        }
        let stretch = self.stretch(program, code, ops);
        Rc::clone(self.branches.entry(branch).or_insert(stretch))
    }

    /// Whether the way from an op to a later one has no loop on it.
    pub fn avoids_loops(&mut self, code: &Code, mut from: u32, to: u32) -> bool {
        while let Some(&(pc, target)) = self.jumps_from(from).first().filter(|it| it.0 < to) {
            self.work += 1;
            if target <= pc {
                return false;
            }
            from = if matches!(code.ops[pc as usize], Op::Branch { .. }) { pc + 1 } else { target };
        }
        true
    }

    /// The loop that starts at an op, and the branch by which it is meant to be left.
    pub fn of_loop(
        &mut self,
        program: &Loaded,
        code: &Code,
        header: u32,
    ) -> (Rc<Stretch>, Option<u32>) {
        if let Some(known) = self.loops.get(&header) {
            return known.clone();
        }
        let later = self.jumps_from(header);
        let last = later.iter().rfind(|it| it.1 == header).map_or(header, |it| it.0);
        let is_exit = |&&(from, to): &&(u32, u32)| {
            matches!(code.ops[from as usize], Op::Branch { .. }) && (to > last || from == last)
        };
        let mut exits = later.iter().take_while(|it| it.0 <= last).filter(is_exit).map(|it| it.0);
        let exit = exits.clone().find(|&it| it + 1 >= last).or_else(|| exits.next());
        self.work += later.len() as u64 / 8;
        let known = (self.stretch(program, code, header..last + 1), exit);
        self.loops.entry(header).or_insert(known).clone()
    }

    fn stretch(&mut self, program: &Loaded, code: &Code, ops: Range<u32>) -> Rc<Stretch> {
        let flows = &code.flows[ops.start as usize..ops.end as usize];
        // Other rows live within a basic block, where only a guard can skip an op.
        let is_guard = flows.first().map(|it| it.site) == flows.last().map(|it| it.site);
        let is_read_later = !matches!(code.ops.get(ops.end as usize), None | Some(Op::Exit));
        let rows =
            flows.iter().filter(|_| is_read_later).flat_map(|it| &it.writes).map(|it| it.slot.0);
        let mut written: Vec<_> = rows.filter(|&row| is_guard || row < code.lasting_rows).collect();
        written.sort_unstable();
        written.dedup();
        let has_loop = self
            .jumps_from(ops.start)
            .iter()
            .take_while(|it| it.0 < ops.end)
            .any(|it| it.1 <= it.0);
        let mut stretch = Stretch {
            ops: ops.clone(),
            written,
            stores: false,
            ties: Ties::None,
            polls: false,
            has_loop,
        };
        let (own, mut pending, mut seen) = (code.id, vec![(code, ops)], HashSet::default());
        while let Some((code, ops)) = pending.pop() {
            self.work += ops.len() as u64 / 4;
            for pc in ops.map(|it| it as usize) {
                let ties = match &code.ops[pc] {
                    Op::Call(call) => match call.callee {
                        Callee::Named(id) => {
                            if matches!(program.functions.body(id), Body::Function)
                                && seen.insert(id)
                            {
                                let callee = program.code(id);
                                pending.push((callee, 0..callee.ops.len() as u32));
                            }
                            Ties::None
                        }
                        Callee::Pointer(_) => Ties::Protocol,
                    },
                    Op::Collective(_) | Op::Converge => Ties::Warp,
                    Op::Barrier(barrier) if barrier.is_for_all() => Ties::Block,
                    Op::Barrier(_) | Op::Await(_) | Op::Refused(_) => Ties::Protocol,
                    Op::Effect(_) => {
                        let flow = &code.flows[pc];
                        let find = || program.sites.instruction(flow.site);
                        let kind =
                            if code.id == own { self.access(pc, find) } else { Kind::of(find()) };
                        stretch.stores |= kind.stores;
                        stretch.polls |= kind.is_strong && !flow.writes.is_empty();
                        if kind.is_step_of_protocol { Ties::Protocol } else { Ties::None }
                    }
                    _ => Ties::None,
                };
                stretch.ties = stretch.ties.max(ties);
            }
        }
        Rc::new(stretch)
    }
}
