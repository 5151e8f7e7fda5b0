//! Copies and reductions of a range of bytes, and how any bulk operation completes.

use ptxkit::inst::{CpAsyncBulk, CpReduceAsyncBulk};
use ptxkit::modifier::{AtomOp, Report, Sem, Space, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::atomic::combine;

use crate::FailureKind;
use crate::asynchronous::{Move, Operation, Queue, Signal, Source, Span, Transform};
use crate::code::Refusal;
use crate::execute::{Access, Address, Context, Fault};
use crate::instructions::address::operand_address;
use crate::instructions::cluster::Targets;
use crate::lanes::{Mask, Register, first_lane, lanes};
use crate::translate::{Builder, Place, Translated};

/// Where a bulk operation goes, and whom it tells.
#[derive(Clone, Copy)]
pub struct Delivery {
    /// With none, it joins a bulk group.
    mbarrier: Option<Address>,
    targets: Targets,
    /// Whether the mbarrier may be in the other block of a pair.
    pub is_for_pair: bool,
    pub is_generic: bool,
    is_strong: bool,
}

impl Delivery {
    pub fn new(
        b: &mut Builder<'_>,
        mbarrier: Option<Operand<'_>>,
        space: Option<Space>,
        blocks: Option<Operand<'_>>,
    ) -> Translated<Self> {
        let mbarrier = mbarrier.map(|it| operand_address(b, it, space)).transpose()?;
        let targets = Targets::new(b, blocks)?;
        Ok(Self { mbarrier, targets, is_for_pair: false, is_generic: false, is_strong: false })
    }

    /// Issues one operation for each block that it goes to. `bytes` is what each mbarrier is told, if it is known.
    pub fn issue(
        &self,
        context: &mut Context<'_, '_>,
        lanes: Mask,
        (mut moves, transform): (Vec<Move>, Transform),
        bytes: Option<u32>,
    ) -> Result<(), Fault> {
        let (grid, Self { is_generic, is_strong, .. }) = (context.worker.grid, *self);
        let operation = || Operation { is_generic, is_strong, ..Operation::default() };
        let Some(mbarrier) = self.mbarrier else {
            return context.issue_moves(
                lanes,
                (moves, transform),
                Operation { queue: Some(Queue::Bulk), ..operation() },
            );
        };
        let lane = first_lane(lanes);
        let address = mbarrier.of_lane(context.registers, lane);
        let mbarrier = context.mbarrier_place(lane, address, mbarrier.reach)?;
        let (named, offset, _) = grid.owner(mbarrier);
        let first = moves.first().map_or(mbarrier, |it| it.to.start as usize);
        let (mut places, mut last) =
            (self.targets.places(context, lane, first)?.into_iter().peekable(), first);
        while let Some(place) = places.next() {
            let (rank, ..) = grid.owner(place);
            let told = if self.is_for_pair { rank & !1 | named & 1 } else { rank };
            if told != named && !self.targets.is_multicast() || told >= grid.cluster_size {
                let predicate = format!(
                    "writes to block {rank} of the cluster, but names an mbarrier of block {named}"
                );
                return Err(
                    Fault::misuse(lane, predicate).note("the mbarrier must be where the data goes")
                );
            }
            moves.iter_mut().for_each(|it| it.to.start = it.to.start + place as u64 - last as u64);
            last = place;
            let own =
                if places.peek().is_some() { moves.clone() } else { std::mem::take(&mut moves) };
            let told = grid.shared_place(told, offset);
            if bytes.is_none() {
                context
                    .block
                    .owe_bytes(told, (context.site, context.block.index, context.thread(lane)));
            }
            let signals = [Signal::bytes(told, bytes.unwrap_or(0))].into();
            context.issue_moves(lanes, (own, transform), Operation { signals, ..operation() })?;
        }
        Ok(())
    }
}

pub fn refuse_reports(report: Report) -> Translated {
    let refusal = || Refusal::new("reports to an mbarrier are not supported");
    (report == Report::Disabled).then_some(()).ok_or_else(refusal)
}

pub fn reduction(op: AtomOp, ty: Type, flushes: bool) -> Option<Transform> {
    Some(Transform::Reduce(combine(op, ty, flushes)?, ty.bits() as usize / 8))
}

struct Range {
    to: Address,
    from: Address,
    size: Register,
    /// The bytes at each end of the source that are not read.
    ignored: [Register; 2],
    /// Which of each 16 bytes are written.
    byte_mask: Register,
}

pub fn copy(b: &mut Builder<'_>, it: &CpAsyncBulk<'_>) -> Translated {
    refuse_reports(it.report_or_default())?;
    let mut delivery = Delivery::new(b, it.mbar, Some(it.dst_space), it.cta_mask)?;
    delivery.is_strong = it.sem_or_default() == Sem::Relaxed;
    let ends = [(it.dst, it.dst_space), (it.src, it.src_space)];
    let range =
        Range::new(b, ends, [Some(it.size), it.ignore_left, it.ignore_right, it.byte_mask])?;
    range.emit(b, delivery, Transform::None);
    Ok(())
}

pub fn reduce(b: &mut Builder<'_>, it: &CpReduceAsyncBulk<'_>) -> Translated {
    let delivery = Delivery::new(b, it.mbar, Some(it.dst_space), None)?;
    let transform = reduction(it.op, it.ty, !it.noftz);
    let transform =
        transform.ok_or_else(|| Refusal::new("the machine does not know this reduction"))?;
    let ends = [(it.dst, it.dst_space), (it.src, it.src_space)];
    Range::new(b, ends, [Some(it.size), None, None, None])?.emit(b, delivery, transform);
    Ok(())
}

impl Range {
    fn new(
        b: &mut Builder<'_>,
        ends: [(Operand<'_>, Space); 2],
        [size, left, right, byte_mask]: [Option<Operand<'_>>; 4],
    ) -> Translated<Self> {
        let [to, from] = ends.map(|(operand, space)| operand_address(b, operand, Some(space)));
        let mut value = |operand: Option<Operand<'_>>, default| {
            let place = operand.map_or(Ok(Place::constant(default)), |it| b.source(it))?;
            Ok(b.readable(place))
        };
        let (size, ignored) = (value(size, 0)?, [value(left, 0)?, value(right, 0)?]);
        Ok(Self { to: to?, from: from?, size, ignored, byte_mask: value(byte_mask, 0xFFFF)? })
    }

    fn emit(self, b: &mut Builder<'_>, delivery: Delivery, transform: Transform) {
        b.asynchronous(move |context| {
            lanes(context.mask).try_for_each(|lane| {
                let size = self.size.get(context.registers, lane) as u32;
                let moves = self.moves(context, lane, size.into())?;
                delivery.issue(context, 1 << lane, (moves, transform), Some(size))
            })
        });
    }

    fn moves(
        &self,
        context: &mut Context<'_, '_>,
        lane: usize,
        size: u64,
    ) -> Result<Vec<Move>, Fault> {
        let [left, right] =
            self.ignored.map(|it| u64::from(it.get(context.registers, lane) as u32));
        if !size.is_multiple_of(16) {
            let fault = Fault::new(
                FailureKind::Misaligned,
                lane,
                format!("moves {size} bytes, which is no multiple of 16"),
            );
            return Err(fault.note("round the size up, or move the rest with ordinary accesses"));
        }
        if left.max(right) > 15 {
            return Err(Fault::illegal(
                lane,
                format!("ignores {} bytes at an end, and 15 is the most", left.max(right)),
            ));
        }
        if size == 0 {
            return Ok(Vec::new());
        }
        let [to, from] = [self.to, self.from].map(|it| it.of_lane(context.registers, lane));
        [to, from].into_iter().try_for_each(|it| context.require_aligned(lane, it, 16))?;
        let (store, load) =
            (Access::new(1, true, self.to.reach), Access::new(1, false, self.from.reach));
        let byte_mask = self.byte_mask.get(context.registers, lane) as u16;
        if byte_mask != u16::MAX {
            let from = context.span(lane, from, size, load)?;
            let written = (0..size).filter(|it| byte_mask >> (it % 16) & 1 != 0);
            let each = written.map(|at| {
                Ok(Move {
                    to: context.span(lane, to.wrapping_add(at), 1, store)?,
                    from: Source::Memory(from.part(at, 1)),
                })
            });
            return each.collect();
        }
        let (to, read) = (context.span(lane, to, size, store)?, size.saturating_sub(left + right));
        let nothing = |to: Span| Move { to, from: Source::Nothing };
        if read == 0 {
            return Ok(vec![nothing(to)]);
        }
        let from = Source::Memory(context.span(lane, from.wrapping_add(left), read, load)?);
        let all = [
            nothing(to.part(0, left)),
            Move { to: to.part(left, read), from },
            nothing(to.part(left + read, right)),
        ];
        Ok(all.into_iter().filter(|it| it.to.len > 0).collect())
    }
}
