//! `tcgen05.ld` and `tcgen05.st`, between the registers of a warp and its quarter of tensor memory.

use ptxkit::Code;
use ptxkit::inst::{Tcgen05Ld, Tcgen05LdRed, Tcgen05St};
use ptxkit::modifier::{AtomOp, TmemShape, TmemWait, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::float::{Extreme, Format};
use ptxkit_ops::tensor_memory::{self, Cell, QUARTER, transferred};

use super::memory::{Address, Patch, Words, fault};
use crate::asynchronous::{Operation, Queue, Span};
use crate::code::Role;
use crate::execute::{Context, Fault};
use crate::instructions::described::uniform;
use crate::lanes::{ALL_LANES, LANES, Slot, per_lane};
use crate::translate::{Builder, Translated, elements};
use crate::undefined::Taints;
use crate::values::Format as Width;

#[derive(Clone)]
struct Transfer {
    address: Address,
    /// A register's cell is the sum of the address and one of each.
    of_threads: [Cell; LANES],
    of_registers: Vec<Cell>,
    /// Whether a register stands for the low halves of two columns.
    is_packed: bool,
    /// The lanes and the columns of an access, and how far away the second is, if there are two.
    size: Cell,
    split: Option<Cell>,
}

impl Transfer {
    fn new(
        b: &mut Builder<'_>,
        (shape, registers, is_packed): (TmemShape, usize, bool),
        address: Operand<'_>,
        split: Option<Operand<'_>>,
    ) -> Translated<Self> {
        b.converge();
        b.features.is_asynchronous = true;
        let split = split.map(|it| b.immediate(it)).transpose()?.map(|it| Cell::at(it as u32));
        let cell = |thread: usize, register: usize| {
            let Cell { lane, column } = transferred(shape, thread as u32, register as u32);
            Cell::new(lane, column << u32::from(is_packed))
        };
        let of_thread =
            |thread| cell(thread, 0) + split.filter(|_| thread >= 16).unwrap_or_default();
        Ok(Self {
            address: Address::new(b, address)?,
            of_threads: per_lane(of_thread),
            of_registers: (0..registers).map(|register| cell(0, register)).collect(),
            is_packed,
            size: cell(LANES - 1, registers - 1) + Cell::new(1, 1 + u32::from(is_packed)),
            split,
        })
    }

    /// Its first cell, and all its bytes.
    fn locate(
        &self,
        context: &mut Context<'_, '_>,
        verb: &str,
    ) -> Result<(Cell, Vec<Span>), Fault> {
        uniform(context, self.address.base, "the address")?;
        let given = self.address.cell(context.registers, 0);
        let (own, warp) = (context.warp as u32 % 4 * QUARTER, context.warp);
        let height = self.size.lane + self.split.map_or(0, |it| it.lane);
        let fits = given.lane < tensor_memory::LANES && given.lane % QUARTER + height <= QUARTER;
        let first = Cell::new(own + given.lane % QUARTER, given.column);
        if !fits || first != given {
            let predicate = format!(
                "{verb} the lanes {} to {} of tensor memory, but warp {warp} reaches only {own} to {}",
                given.lane,
                given.lane + height - 1,
                own + QUARTER - 1
            );
            let note = "add `32 * (warp % 4) << 16` to the address";
            if !fits {
                return Err(fault(0, predicate).note(note));
            }
            // A GPU takes no notice of which quarter the address names.
            context.report_here(Code::TensorMemory, &predicate, None, |it| it.note(note));
        }
        let (mut spans, place) = (Vec::new(), (0, context.block.rank));
        for Cell { lane, column } in [first].into_iter().chain(self.split.map(|it| first + it)) {
            let lanes = ((1 << self.size.lane) - 1) << lane;
            Patch::new(lanes, column, self.size.column)
                .add_spans(context, place, verb, &mut spans)?;
        }
        Ok((first, spans))
    }

    /// The place of a byte of a register whose cell is given.
    fn byte(&self, words: Words, cell: Cell, byte: usize) -> usize {
        match self.is_packed {
            true => words.place(cell + Cell::new(0, byte as u32 / 2)) + byte % 2,
            false => words.place(cell) + byte,
        }
    }

    fn load(&self, context: &mut Context<'_, '_>, slots: &[Slot]) -> Result<(), Fault> {
        let (first, reads) = self.locate(context, "reads")?;
        let (words, is_defined) =
            (Words::of(context.worker.grid, context.block.rank), context.are_defined(&reads));
        context.issue(
            ALL_LANES,
            Operation { reads, queue: Some(Queue::TensorLoads), ..Operation::default() },
        )?;
        context.commit_group(Queue::TensorLoads);
        for (slot, &cell) in slots.iter().zip(&self.of_registers) {
            let (cell, memory) = (first + cell, &context.block.shared[..]);
            *slot.narrow_mut(context.registers) = per_lane(|thread| {
                let word = |column| {
                    words.get(memory, cell + self.of_threads[thread] + Cell::new(0, column))
                };
                if self.is_packed { word(0) & 0xFFFF | word(1) << 16 } else { word(0) }
            });
            if is_defined {
                context.undefined.define(*slot, ALL_LANES);
                continue;
            }
            let mut taints = Taints::default();
            for (thread, byte) in
                (0..LANES).flat_map(|thread| (0..4).map(move |byte| (thread, byte)))
            {
                let place = self.byte(words, cell + self.of_threads[thread], byte);
                if let Some(taint) = context.taint_in(place..place + 1) {
                    let (lower, _) = taints.get(thread).unwrap_or_default();
                    taints.set(thread, lower | 0xFF << (8 * byte), taint);
                }
            }
            context.undefined.assign(*slot, ALL_LANES, &taints);
        }
        context.start_loading(slots);
        Ok(())
    }

    fn store(&self, context: &mut Context<'_, '_>, slots: &[Slot]) -> Result<(), Fault> {
        let (first, writes) = self.locate(context, "writes")?;
        let words = Words::of(context.worker.grid, context.block.rank);
        writes.iter().for_each(|it| context.set_taint(it.places(), None));
        let mut rows = Vec::with_capacity(slots.len());
        for (&slot, &cell) in slots.iter().zip(&self.of_registers) {
            rows.push((first + cell, *slot.narrow(context.registers)));
            let Some(taints) = context.undefined.of(slot, ALL_LANES).cloned() else { continue };
            for (thread, byte) in
                (0..LANES).flat_map(|thread| (0..4).map(move |byte| (thread, byte)))
            {
                let taint = taints.get(thread).filter(|(bits, _)| bits >> (8 * byte) & 0xFF != 0);
                let place = self.byte(words, first + cell + self.of_threads[thread], byte);
                context.set_taint(place..place + 1, taint.map(|it| it.1));
            }
        }
        let (of_threads, is_packed) = (self.of_threads, self.is_packed);
        let mut operation =
            Operation { writes, queue: Some(Queue::TensorStores), ..Operation::default() };
        operation.work = Some(Box::new(move |block, _| {
            for (cell, row) in rows {
                for (word, cell) in row.into_iter().zip(of_threads.map(|it| cell + it)) {
                    if is_packed {
                        words.set(&mut block.shared, cell + Cell::new(0, 1), word >> 16);
                    }
                    words.set(
                        &mut block.shared,
                        cell,
                        if is_packed { word & 0xFFFF } else { word },
                    );
                }
            }
        }));
        // CUTLASS's attention leaves out a wait, and is right on a GPU. Only another seed makes the store late.
        if let Some(work) = operation.work.take_if(|_| context.worker.grid.launch.seed == 0) {
            work(context.block, context.worker);
        }
        context.issue(ALL_LANES, operation).map(drop)
    }
}

pub fn load(b: &mut Builder<'_>, it: &Tcgen05Ld<'_>) -> Translated {
    emit_load(b, (it.shape, it.pack), [it.r, it.taddr], it.half_split_offset)
}

fn emit_load(
    b: &mut Builder<'_>,
    (shape, is_packed): (TmemShape, bool),
    [results, address]: [Operand<'_>; 2],
    split: Option<Operand<'_>>,
) -> Translated {
    let places = b.destinations(results)?;
    let transfer = Transfer::new(b, (shape, places.len(), is_packed), address, split)?;
    let slots: Vec<_> = places.into_iter().map(|it| b.output(it, Width::unsigned(32))).collect();
    let role = Role::Accesses(transfer.address.base.slot);
    b.located_effect(role, move |context| transfer.load(context, &slots));
    Ok(())
}

pub fn load_and_reduce(b: &mut Builder<'_>, it: &Tcgen05LdRed<'_>) -> Translated {
    emit_load(b, (it.shape, false), [it.r, it.taddr], it.half_split_offset)?;
    let (ty, is_max) = (it.ty, it.op == AtomOp::Max);
    let extreme = Extreme { is_max, nan: it.nan, abs: it.abs, ..Extreme::MIN };
    let pick = move |a: u64, b: u64| match ty {
        Type::F32 => extreme.apply(Format::F32, a, b),
        Type::S32 if ((a as i32) < b as i32) != is_max => a,
        Type::U32 if (a < b) != is_max => a,
        _ => b,
    };
    let (result, values) = (b.destinations(it.redval)?, b.destinations(it.r)?);
    let reduce = move |result: &mut [u64], values: &[u64]| {
        result[0] = values.iter().copied().reduce(pick).unwrap_or(0);
    };
    b.each_of(&result, &values, Box::new(reduce));
    Ok(())
}

pub fn store(b: &mut Builder<'_>, it: &Tcgen05St<'_>) -> Translated {
    let form = (it.shape, elements(it.r).len(), it.unpack);
    let transfer = Transfer::new(b, form, it.taddr, it.half_split_offset)?;
    let slots: Vec<_> = b.sources(it.r)?.into_iter().map(|it| b.input(it, 32)).collect();
    let role = Role::Accesses(transfer.address.base.slot);
    b.located_effect(role, move |context| transfer.store(context, &slots));
    Ok(())
}

pub fn wait(b: &mut Builder<'_>, wait: TmemWait) -> Translated {
    b.converge();
    b.asynchronous(move |context| {
        if wait == TmemWait::Loads {
            context.finish_loading();
            return context.wait_for_groups(Queue::TensorLoads, 0, false);
        }
        context.commit_group(Queue::TensorStores);
        context.wait_for_groups(Queue::TensorStores, 0, false)
    });
    Ok(())
}
