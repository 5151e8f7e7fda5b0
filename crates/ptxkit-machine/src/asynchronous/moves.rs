//! Operations that copy bytes, or combine them with others.

use ptxkit_ops::atomic::Combine;

use super::{Operation, Span, Work};
use crate::execute::{BlockState, Context, Fault, Worker};
use crate::lanes::Mask;
use crate::memory::{Touch, from_bytes, to_bytes};

#[derive(Clone, Copy)]
pub struct Move {
    pub to: Span,
    pub from: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    /// At least as long as the destination.
    Memory(Span),
    /// These bytes, over and over.
    Pattern([u8; 16]),
    /// It leaves the destination undefined.
    Nothing,
}

impl Source {
    pub const ZEROS: Self = Self::Pattern([0; 16]);
}

impl Move {
    /// Adds it to some others, as a part of the last if it goes on from there in both memories.
    #[inline(always)]
    pub fn add_to(self, moves: &mut Vec<Self>) {
        match (moves.last_mut(), self.from) {
            (Some(Self { to, from: Source::Memory(from) }), Source::Memory(next))
                if to.start + to.len == self.to.start && from.start + from.len == next.start =>
            {
                (to.len, from.len) = (to.len + self.to.len, from.len + next.len);
            }
            _ => moves.push(self),
        }
    }
}

/// What happens to the elements on their way.
#[derive(Clone, Copy)]
pub enum Transform {
    None,
    /// The bytes of each move go through this.
    Convert(fn(&mut [u8])),
    /// Each, of so many bytes, is combined with the one that it would replace.
    Reduce(Combine, usize),
}

impl Context<'_, '_> {
    /// Some lanes issue an operation whose accesses and work are some moves.
    pub fn issue_moves(
        &mut self,
        lanes: Mask,
        (moves, transform): (Vec<Move>, Transform),
        mut operation: Operation,
    ) -> Result<(), Fault> {
        operation.reduces = matches!(transform, Transform::Reduce(..));
        for Move { to, from } in &moves {
            operation.writes.push(*to);
            if let Source::Memory(from) = from {
                operation.reads.push(*from);
            }
        }
        self.check(|context, sanitizer| {
            Span::merge(&mut operation.reads);
            Span::merge(&mut operation.writes);
            context.follow_moves(sanitizer, &moves, operation.reduces);
        });
        operation.work = Some(work(moves, transform));
        self.issue(lanes, operation).map(drop)
    }
}

pub(super) fn work(moves: Vec<Move>, transform: Transform) -> Work {
    Box::new(move |block, worker| {
        let mut bytes = Vec::new();
        for Move { to, from } in moves {
            bytes.clear();
            match from {
                Source::Memory(from) => block.read_span(from, worker, &mut bytes),
                Source::Pattern(pattern) => {
                    bytes.extend(pattern.iter().cycle().take(to.len as usize))
                }
                Source::Nothing => continue,
            }
            if let Transform::Convert(convert) = transform {
                convert(&mut bytes);
            }
            let mut rest = &bytes[..];
            block.write_span(to, worker, |old| {
                let Some(new) = rest.split_off(..old.len()) else { return };
                let Transform::Reduce(combine, size) = transform else {
                    return old.copy_from_slice(new);
                };
                for (old, new) in old.chunks_mut(size).zip(new.chunks(size)) {
                    to_bytes(
                        old,
                        combine(from_bytes(old) as u64, from_bytes(new) as u64, 0).into(),
                    );
                }
            });
        }
    })
}

/// A span that was freed in the meantime is left out.
impl BlockState {
    pub fn read_span(&self, span: Span, worker: &mut Worker<'_>, into: &mut Vec<u8>) {
        if span.is_shared {
            return into.extend_from_slice(&self.shared[span.places()]);
        }
        let (mut at, end) = (span.start, span.start + span.len);
        while at < end
            && let Ok(extent) = worker.global.find(at, false)
        {
            let (offset, len) = (at - extent.start, end.min(extent.start + extent.len) - at);
            into.extend_from_slice(&worker.global.bytes(extent)[offset as usize..][..len as usize]);
            worker.global.note_read(extent, Touch::Range { offset, len });
            at += len;
        }
    }

    /// `change` gets its bytes, piece by piece.
    fn write_span(
        &mut self,
        span: Span,
        worker: &mut Worker<'_>,
        mut change: impl FnMut(&mut [u8]),
    ) {
        if span.is_shared {
            return change(&mut self.shared[span.places()]);
        }
        worker.changes += 1;
        let (mut at, end) = (span.start, span.start + span.len);
        while at < end
            && let Ok(extent) = worker.global.find(at, true)
        {
            let (offset, len) = (at - extent.start, end.min(extent.start + extent.len) - at);
            change(&mut worker.global.bytes_mut(extent)[offset as usize..][..len as usize]);
            worker.global.note_read(extent, Touch::Range { offset, len });
            worker.global.note_write(extent, Touch::Range { offset, len });
            at += len;
        }
    }
}
