//! The unfinished calls of a warp, with their registers and local memory.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut, Range};

use super::paths::Path;
use super::polls::Polls;
use super::progress::deciding_rows;
use super::{BlockState, Context, Worker};
use crate::code::{Code, Site};
use crate::instructions::Votes;
use crate::lanes::{ALL_LANES, Mask, Row, lanes};
use crate::program::Sites;
use crate::sanitize::{BusyRegisters, local_index};
use crate::undefined::{Mark, Marks, UndefinedRegisters};

/// Lanes that call together share a frame.
pub struct Frame<'m> {
    pub code: &'m Code,
    pub local_start: u32,
    /// Those that are in it, or in what it called.
    pub lanes: Mask,
    /// The frame that called, and the op of the call.
    pub caller: Option<(u32, u32)>,
    /// The site of that call. Only the checks have it.
    pub call: Option<Site>,
    /// The first and the last op of the loops that lanes went round since this was [reset](Frames::forget_loops).
    pub looped: (u32, u32),
}

impl Frame<'_> {
    #[inline(always)]
    pub fn site(&self, pc: u32, sites: &Sites) -> Site {
        sites.within(self.call, self.code.flows[pc as usize].site)
    }
}

pub const NO_LOOP: (u32, u32) = (u32::MAX, 0);

/// What the ops of a frame change. It is apart, so that they can also see the frames of their callers.
#[derive(Default)]
pub struct Registers {
    pub rows: Box<[Row]>,
    pub undefined: UndefinedRegisters,
    pub busy: BusyRegisters,
    pub local_end: u32,
}

#[derive(Default)]
pub struct Frames<'m> {
    all: Vec<Frame<'m>>,
    registers: Vec<Registers>,
    free: Vec<u32>,
    pub register_bytes: usize,
    pub local: Vec<Row>,
    pub local_marks: Marks,
}

impl<'m> Frames<'m> {
    pub fn clear(&mut self) {
        self.all.clear();
        self.registers.clear();
        self.free.clear();
        if !self.local.is_empty() {
            self.local.clear();
            self.local_marks = Marks::default();
        }
    }

    #[inline(always)]
    pub fn registers(&mut self, frame: u32) -> &mut Registers {
        &mut self.registers[frame as usize]
    }

    pub fn rows(&self, frame: u32) -> &[Row] {
        &self.registers[frame as usize].rows
    }

    #[inline(always)]
    pub fn context<'a>(
        &'a mut self,
        path: Path,
        (warp, polls, votes): (usize, &'a mut Polls, Votes),
        block: &'a mut BlockState,
        worker: &'a mut Worker<'m>,
    ) -> Context<'a, 'm> {
        let Registers { rows, undefined, busy, local_end } =
            &mut self.registers[path.frame as usize];
        Context {
            registers: rows,
            mask: path.mask,
            local: &mut self.local,
            local_marks: &mut self.local_marks,
            undefined,
            busy,
            frames: (&self.all, path.frame),
            site: 0,
            local_end,
            warp,
            polls,
            votes,
            block,
            worker,
        }
    }

    pub fn add(&mut self, frame: Frame<'m>, registers: Registers) -> u32 {
        self.register_bytes += size_of_val(&*registers.rows);
        let Some(index) = self.free.pop() else {
            self.all.push(frame);
            self.registers.push(registers);
            return self.all.len() as u32 - 1;
        };
        (self[index], self.registers[index as usize]) = (frame, registers);
        index
    }

    pub fn leave(&mut self, index: u32, lanes: Mask, worker: &mut Worker<'m>) {
        let frame = &mut self.all[index as usize];
        frame.lanes &= !lanes;
        if frame.lanes == 0 {
            let registers = std::mem::take(&mut self.registers[index as usize]);
            self.register_bytes -= size_of_val(&*registers.rows);
            worker.recycle(frame.code, registers);
            self.free.push(index);
        }
    }

    /// Marks some whole words of local memory as unwritten.
    pub fn forget_local(&mut self, bytes: Range<u32>, mask: Mask) {
        let index = |lane, offset: u32| local_index(lane, offset as usize);
        if mask == ALL_LANES {
            return self
                .local_marks
                .set(index(0, bytes.start)..index(0, bytes.end), Mark::UNWRITTEN);
        }
        for offset in bytes.step_by(4) {
            lanes(mask)
                .map(|lane| index(lane, offset))
                .for_each(|at| self.local_marks.set(at..at + 4, Mark::UNWRITTEN));
        }
    }

    /// Copies the marks of a word of local memory.
    pub fn copy_marks(&mut self, to: u32, from: u32, mask: Mask) {
        let [to, from] = [to, from].map(|offset| local_index(0, offset as usize));
        if mask == ALL_LANES && self.local_marks.is_defined(from..from + size_of::<Row>()) {
            return self.local_marks.set(to..to + size_of::<Row>(), Mark::DEFINED);
        }
        for byte in lanes(mask).flat_map(|lane| 4 * lane..4 * lane + 4) {
            self.local_marks.set(to + byte..to + byte + 1, self.local_marks.get(from + byte));
            if let Some(&signature) = self.local_marks.signatures.get(&(from + byte)) {
                self.local_marks.signatures.insert(to + byte, signature);
            }
        }
    }

    pub fn forget_loops(&mut self) {
        self.all.iter_mut().for_each(|frame| frame.looped = NO_LOOP);
    }

    /// All that decides what the lanes of some paths will do, if they keep to the loops that they are in.
    pub fn hash(&self, paths: &[Path], hasher: &mut impl Hasher) {
        hasher.write(bytemuck::cast_slice(&self.local));
        for (index, frame) in (0..).zip(&self.all).filter(|(_, frame)| frame.lanes != 0) {
            (frame.code.id, frame.caller, frame.lanes, frame.looped).hash(hasher);
            let own = paths.iter().filter(|path| path.frame == index).map(|path| path.pc);
            let calls = self.all.iter().filter(|it| it.lanes != 0).filter_map(|it| it.caller);
            let (first, last) = frame.looped;
            let deciding = (first <= last).then(|| {
                let stands: Vec<_> =
                    own.chain(calls.filter(|it| it.0 == index).map(|it| it.1)).collect();
                deciding_rows(frame.code, first..last + 1, &stands)
            });
            let deciding = deciding.flatten();
            for (row, values) in self.rows(index).iter().enumerate() {
                if deciding.as_ref().is_none_or(|deciding| deciding[row]) {
                    hasher.write(bytemuck::bytes_of(values));
                }
            }
        }
    }
}

impl<'m> Index<u32> for Frames<'m> {
    type Output = Frame<'m>;

    fn index(&self, index: u32) -> &Frame<'m> {
        &self.all[index as usize]
    }
}

impl IndexMut<u32> for Frames<'_> {
    fn index_mut(&mut self, index: u32) -> &mut Self::Output {
        &mut self.all[index as usize]
    }
}
