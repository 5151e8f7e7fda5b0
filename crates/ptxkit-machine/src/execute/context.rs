//! What an op can reach.

use ptxkit::Code;

use super::frames::Frame;
use super::polls::Polls;
use super::{BlockState, Worker};
use crate::FailureKind;
use crate::code::Site;
use crate::instructions::Votes;
use crate::lanes::{LANES, Mask, Row};
use crate::limits::MAX_LOCAL_BYTES;
use crate::sanitize::BusyRegisters;
use crate::undefined::{Marks, UndefinedRegisters};

/// What an op can reach, for the lanes that execute it.
pub struct Context<'a, 'm> {
    pub registers: &'a mut [Row],
    /// Never empty.
    pub mask: Mask,
    /// The warp's local memory. Word `n` of each thread is in row `n`.
    pub local: &'a mut Vec<Row>,
    pub local_marks: &'a mut Marks,
    pub undefined: &'a mut UndefinedRegisters,
    pub busy: &'a mut BusyRegisters,
    /// All the calls of the warp, and which of them this is.
    pub frames: (&'a [Frame<'m>], u32),
    /// That of the op. It is kept up only for the checks.
    pub site: Site,
    /// Where the local memory of this call ends.
    pub local_end: &'a mut u32,
    /// The warp's number in its block.
    pub warp: usize,
    pub polls: &'a mut Polls,
    /// The outcome of the last barrier that the warp passed.
    pub votes: Votes,
    pub block: &'a mut BlockState,
    pub worker: &'a mut Worker<'m>,
}

/// What one thread did wrong.
pub struct Fault(pub(super) Box<FaultDetails>);

pub(super) struct FaultDetails {
    pub kind: FailureKind,
    pub lane: usize,
    pub predicate: String,
    pub note: Option<String>,
    /// In place of that of its kind.
    pub code: Option<Code>,
    /// The instruction, the block and the thread, if it is of an operation that completes.
    pub issuer: Option<(Site, u64, usize)>,
    /// The address, if it lacks alignment in made-up memory.
    pub misaligned: Option<u64>,
}

impl Fault {
    /// `predicate` goes on from the name of the instruction, as in "reads past the end".
    #[cold]
    pub fn new(kind: FailureKind, lane: usize, predicate: impl Into<String>) -> Self {
        let predicate = predicate.into();
        Self(Box::new(FaultDetails {
            kind,
            lane,
            predicate,
            note: None,
            code: None,
            issuer: None,
            misaligned: None,
        }))
    }

    #[cold]
    pub fn illegal(lane: usize, predicate: impl Into<String>) -> Self {
        Self::new(FailureKind::IllegalOperation, lane, predicate)
    }

    /// One of an mbarrier.
    #[cold]
    pub fn misuse(lane: usize, predicate: String) -> Self {
        Self::illegal(lane, predicate).code(Code::MbarrierMisuse)
    }

    pub fn code(mut self, code: Code) -> Self {
        self.0.code = Some(code);
        self
    }

    pub fn issued_by(mut self, issuer: (Site, u64, usize)) -> Self {
        self.0.issuer = Some(issuer);
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.0.note = Some(note.into());
        self
    }
}

impl<'m> Context<'_, 'm> {
    /// A lane's number in its block.
    pub fn thread(&self, lane: usize) -> usize {
        self.warp * LANES + lane
    }

    pub fn warp_in_cluster(&self) -> usize {
        self.block.first_warp + self.warp
    }

    /// This call, and those that led to it.
    #[inline(always)]
    pub fn callers(&self) -> impl Iterator<Item = &Frame<'m>> {
        let (all, own) = self.frames;
        std::iter::successors(Some(&all[own as usize]), |it| {
            it.caller.map(|(it, _)| &all[it as usize])
        })
    }

    /// Lets this call use local memory up to `end`.
    pub fn grow_local(&mut self, lane: usize, end: u64) -> Result<u32, Fault> {
        let end = reserve_local(self.local, self.local_marks, lane, end)?;
        *self.local_end = end.max(*self.local_end);
        Ok(end)
    }
}

pub(super) fn reserve_local(
    local: &mut Vec<Row>,
    marks: &mut Marks,
    lane: usize,
    end: u64,
) -> Result<u32, Fault> {
    if end > MAX_LOCAL_BYTES.into() {
        let predicate = format!("needs more than {MAX_LOCAL_BYTES} bytes of local memory");
        return Err(Fault::new(FailureKind::StackOverflow, lane, predicate));
    }
    let rows = end.div_ceil(4) as usize;
    if rows > local.len() {
        local.resize(rows, Row::ZERO);
        marks.grow(size_of_val(&local[..]));
    }
    Ok(end as u32)
}
