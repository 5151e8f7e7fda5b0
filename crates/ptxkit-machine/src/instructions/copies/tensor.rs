//! Copies and reductions of a box of a tensor.

use ptxkit::inst::{CpAsyncBulkTensor, CpReduceAsyncBulkTensor};
use ptxkit::modifier::{AtomOp, CtaGroup, Space, TensorMode};
use ptxkit::syntax::Operand;

use super::bulk::{Delivery, reduction, refuse_reports};
use crate::asynchronous::{Move, Operation, Queue, Source, Span, SpanFinder, Transform};
use crate::code::Refusal;
use crate::execute::{Access, Address, Context, Fault, Reach};
use crate::instructions::address::operand_address;
use crate::lanes::{Mask, Register, Row, first_lane, lanes_where};
use crate::memory::map;
use crate::tensor_map::{ALIGNMENT, BYTES, Error, TensorCopy, TensorMap, Walk};
use crate::translate::{Builder, Translated};

struct Boxed {
    tensor_map: Address,
    shared: Address,
    mode: TensorMode,
    stores: bool,
    op: Option<AtomOp>,
    coordinates: Vec<Register>,
    im2col: Vec<Register>,
}

pub fn copy(b: &mut Builder<'_>, it: &CpAsyncBulkTensor<'_>) -> Translated {
    refuse_reports(it.report_or_default())?;
    refuse_overrides(it.override_address)?;
    let mut delivery = Delivery::new(b, it.mbar, Some(it.dst_space), it.cta_mask)?;
    delivery.is_for_pair = it.cta_group_or_default() == CtaGroup::Two;
    let shared = it.dst.map(|at| (at, it.dst_space)).or(it.src.map(|at| (at, it.src_space)));
    let shared = shared.ok_or_else(|| Refusal::new("it names no shared memory"))?;
    let mut boxed = Boxed::new(b, (it.tensor_map, it.coords), shared, it.mode_or_default())?;
    boxed.stores = it.dst.is_none();
    boxed.im2col = it.im2col_info.map_or(Ok(Vec::new()), |it| registers(b, it))?;
    boxed.emit(b, delivery);
    Ok(())
}

pub fn reduce(b: &mut Builder<'_>, it: &CpReduceAsyncBulkTensor<'_>) -> Translated {
    refuse_overrides(it.override_address)?;
    let delivery = Delivery::new(b, None, None, None)?;
    let boxed =
        Boxed::new(b, (it.tensor_map, it.coords), (it.src, it.src_space), it.mode_or_default())?;
    Boxed { op: Some(it.op), ..boxed }.emit(b, delivery);
    Ok(())
}

fn refuse_overrides(has_any: bool) -> Translated {
    (!has_any).then_some(()).ok_or_else(|| Refusal::new("overriding a tensor map is not supported"))
}

fn registers(b: &mut Builder<'_>, operand: Operand<'_>) -> Translated<Vec<Register>> {
    Ok(b.sources(operand)?.into_iter().map(|place| b.readable(place)).collect())
}

impl Boxed {
    fn new(
        b: &mut Builder<'_>,
        (tensor_map, coordinates): (Operand<'_>, Operand<'_>),
        (shared, space): (Operand<'_>, Space),
        mode: TensorMode,
    ) -> Translated<Self> {
        Ok(Self {
            tensor_map: operand_address(b, tensor_map, None)?,
            shared: operand_address(b, shared, Some(space))?,
            coordinates: registers(b, coordinates)?,
            mode,
            stores: true,
            op: None,
            im2col: Vec::new(),
        })
    }

    fn emit(self, b: &mut Builder<'_>, delivery: Delivery) {
        b.asynchronous(move |context| {
            let mut rest = context.mask;
            while rest != 0 {
                let lane = first_lane(rest);
                let alike = rest & self.lanes_like(context.registers, lane);
                rest &= !alike;
                let shared = self.shared.of_lane(context.registers, lane);
                context.require_aligned(lane, shared, 128)?;
                if context.worker.tracker.is_some() {
                    self.copy_made_up(context, alike, shared, &delivery)?;
                    continue;
                }
                let walk = self.walk(context, lane, shared as u32)?;
                let moves = (self.moves(context, lane, &walk)?, self.transform(lane, &walk)?);
                delivery.issue(context, alike, moves, Some(walk.bytes))?;
            }
            Ok(())
        });
    }

    /// CUTLASS lets a whole warp store one box. That is one store, and no race.
    fn lanes_like(&self, registers: &[Row], lane: usize) -> Mask {
        if !self.stores || self.op.is_some() {
            return 1 << lane;
        }
        let operands = |lane| {
            let addresses = [self.shared, self.tensor_map].map(|it| it.of_lane(registers, lane));
            self.coordinates.iter().map(move |it| it.get(registers, lane)).chain(addresses)
        };
        lanes_where(|other| operands(other).eq(operands(lane)))
    }

    /// A made-up launch has no tensor maps. Of any box, only so much is certain: it has the first 16 bytes.
    fn copy_made_up(
        &self,
        context: &mut Context<'_, '_>,
        lanes: Mask,
        shared: u64,
        delivery: &Delivery,
    ) -> Result<(), Fault> {
        let lane = first_lane(lanes);
        self.map_span(context, lane)?;
        let first =
            context.span(lane, shared, 16, Access::new(16, !self.stores, self.shared.reach))?;
        if self.stores {
            let operation =
                Operation { reads: vec![first], queue: Some(Queue::Bulk), ..Operation::default() };
            return context.issue(lanes, operation).map(drop);
        }
        context.make_up_shared_memory();
        delivery.issue(
            context,
            lanes,
            (vec![Move { to: first, from: Source::ZEROS }], Transform::None),
            None,
        )
    }

    fn map_span(&self, context: &mut Context<'_, '_>, lane: usize) -> Result<Span, Fault> {
        let address = self.tensor_map.of_lane(context.registers, lane);
        let access = Access::new(ALIGNMENT, false, Reach::Global);
        let span = context.span(lane, address, BYTES as u64, access).map_err(|fault| {
            fault.note("a tensor map must be aligned to 64 bytes, and be in global or constant memory or a `__grid_constant__` parameter")
        })?;
        context.check_tensor_map(lane, span);
        Ok(span)
    }

    fn walk(&self, context: &mut Context<'_, '_>, lane: usize, shared: u32) -> Result<Walk, Fault> {
        let span = self.map_span(context, lane)?;
        let mut bytes = Vec::with_capacity(BYTES);
        context.block.read_span(span, context.worker, &mut bytes);
        let fault = |error: Error| Fault::new(error.kind(), lane, format!("is refused: {error}"));
        let map =
            TensorMap::from_bytes(bytes.first_chunk().unwrap_or(&[0; BYTES])).map_err(fault)?;
        let value = |it: &Register| it.get(context.registers, lane);
        let coordinates = &Vec::from_iter(self.coordinates.iter().map(|it| value(it) as i32));
        let im2col = &Vec::from_iter(self.im2col.iter().map(|it| value(it) as u16));
        map.walk(&TensorCopy { mode: self.mode, stores: self.stores, coordinates, im2col, shared })
            .map_err(fault)
    }

    fn moves(
        &self,
        context: &mut Context<'_, '_>,
        lane: usize,
        walk: &Walk,
    ) -> Result<Vec<Move>, Fault> {
        let mut in_shared = SpanFinder::new(Access::new(1, !self.stores, self.shared.reach));
        let mut in_global = SpanFinder::new(Access::new(1, self.stores, Reach::Global));
        let (mut moves, mut fill) = (Vec::with_capacity(walk.pieces.len()), [0; 16]);
        walk.fill(&mut fill);
        for piece in
            walk.pieces.iter().filter(|it| it.bytes > 0 && (it.global.is_some() || !self.stores))
        {
            let address = map::SHARED + u64::from(piece.shared);
            let shared = in_shared.find(context, lane, address, piece.shared_bytes.into())?;
            let global =
                piece.global.map(|it| in_global.find(context, lane, it, piece.bytes.into()));
            let global = global.transpose().map_err(|fault| {
                fault.note(
                    "the address, the sizes or the strides of the tensor map do not fit its memory",
                )
            })?;
            moves.push(match global {
                Some(to) if self.stores => Move { to, from: Source::Memory(shared) },
                Some(from) => Move { to: shared, from: Source::Memory(from) },
                None => Move { to: shared, from: Source::Pattern(fill) },
            });
        }
        Ok(moves)
    }

    fn transform(&self, lane: usize, walk: &Walk) -> Result<Transform, Fault> {
        let element = walk.element;
        let Some(op) = self.op else {
            return Ok(element.conversion(self.stores).map_or(Transform::None, Transform::Convert));
        };
        let transform = element.ty().and_then(|ty| reduction(op, ty, element.flushes()));
        transform.ok_or_else(|| {
            Fault::illegal(lane, format!("cannot reduce elements of the type {element:?} this way"))
        })
    }
}
