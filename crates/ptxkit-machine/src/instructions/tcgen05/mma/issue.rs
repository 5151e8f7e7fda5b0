//! What an MMA touches, and which of its results are undefined.

use ptxkit_ops::tensor_memory::{Cell, scale_factor};

use super::parts::{Left, Mma};
use crate::asynchronous::Operation;
use crate::execute::{Context, Fault};
use crate::instructions::described::{Described, undefined_lines};
use crate::instructions::tcgen05::copy::{SHIFTED, shift_marks};
use crate::instructions::tcgen05::memory::{Patch, Words};
use crate::instructions::tcgen05::pipeline;

impl Mma {
    pub fn issue(self, context: &mut Context<'_, '_>, lane: usize) -> Result<(), Fault> {
        let (mut operation, mut shifted) = (Operation::default(), Vec::new());
        let half = 0xFFFF_0000_FFFF_0000_FFFF_0000_FFFF << self.d.lane;
        let lanes = if self.path.is_half() { half } else { u128::MAX };
        for (rank, disabled) in self.ranks.clone().zip(self.disabled) {
            let (at, Operation { reads, writes, .. }) = ((lane, rank), &mut operation);
            self.b.add_spans(context, at, "B", reads)?;
            match self.a {
                Left::Shared(ref a) => a.add_spans(context, at, "A", reads)?,
                Left::Tensor(column) => {
                    let (depth, bits) = self.row_of_a();
                    Patch::new(lanes, column, depth * bits / 32).add_spans(
                        context,
                        at,
                        "reads A from",
                        reads,
                    )?;
                    if self.shifts_a {
                        Patch::new(lanes, column, SHIFTED).add_spans(
                            context,
                            at,
                            "shifts",
                            &mut shifted,
                        )?;
                    }
                }
            }
            if let Some(column) = self.metadata {
                let patch = Patch::new(lanes, column, self.groups() / 8);
                patch.add_spans(context, at, "reads metadata from", reads)?;
            }
            for (side, scaling) in (0..2).flat_map(|side| Some((side, self.scaling.as_ref()?))) {
                let (lines, end) =
                    (self.lines()[side], self.operands()[side].scale_byte + scaling.count);
                let (last, _) = scale_factor(0, (lines - 1, lines), end - 1);
                let patch = Patch::new(lanes, scaling.columns[side], last.column + 1);
                patch.add_spans(context, at, "reads scale factors from", reads)?;
            }
            let patch = Patch::new(lanes & !disabled, self.d.column, self.width());
            patch.add_spans(context, at, "writes D to", writes)?;
        }
        let is_d_defined = self.d_exponent.is_none() || context.are_defined(&operation.writes);
        if !is_d_defined || !context.are_defined(&operation.reads) {
            self.follow_undefined(context);
        } else if self.d_exponent.is_none() {
            operation.writes.iter().for_each(|it| context.set_taint(it.places(), None));
        }
        if let (Left::Tensor(column), true) = (&self.a, self.shifts_a) {
            let grid = context.worker.grid;
            self.ranks
                .clone()
                .for_each(|rank| shift_marks(context, Words::of(grid, rank), *column));
            operation.writes.extend(shifted);
        }
        let first_rank = self.ranks.start;
        operation.work =
            Some(Box::new(move |block, worker| self.run(&mut block.shared, worker.grid)));
        pipeline::issue(context, (lane, first_rank), operation)
    }

    /// An element of D is undefined if it was, or if anything is that its row of A or its column of B consists of.
    #[cold]
    fn follow_undefined(&self, context: &mut Context<'_, '_>) {
        let (grid, (depth, bits), width) = (context.worker.grid, self.row_of_a(), self.width());
        let lines = |context: &mut Context<'_, '_>, it: &Described, rank| {
            undefined_lines(&it.unknowns(context, rank), it.depth as usize)
        };
        let b: Vec<_> = self.ranks.clone().flat_map(|rank| lines(context, &self.b, rank)).collect();
        for rank in self.ranks.clone() {
            let a =
                if let Left::Shared(it) = &self.a { lines(context, it, rank) } else { Vec::new() };
            for quarter in self.quarters(grid, rank) {
                let words = quarter.words;
                let mut first_of = |places: &mut dyn Iterator<Item = usize>| {
                    places.filter_map(|it| context.taint_in(it..it + 1)).next()
                };
                let mut row = |(row, lane): (u32, u32)| {
                    let columns = if let Left::Tensor(it) = self.a {
                        it..it + depth * bits / 32
                    } else {
                        0..0
                    };
                    let own = columns.flat_map(|column| words.places(Cell::new(lane, column), 1));
                    let metadata = self.metadata_of(words, lane).map(|it| it.0);
                    let mut places = own.chain(metadata).chain(self.scales_of(&quarter, 0, row));
                    a.get(row as usize).copied().flatten().or_else(|| first_of(&mut places))
                };
                let rows: Vec<_> =
                    quarter.rows.clone().zip(quarter.lanes()).map(&mut row).collect();
                let column = |column: u32| {
                    let is_used = !self.zero_columns.is_zero(quarter.part as usize, column);
                    let own = b[(quarter.part * width + column) as usize].filter(|_| is_used);
                    own.or_else(|| first_of(&mut self.scales_of(&quarter, 1, column)))
                };
                let columns: Vec<_> = (0..width).map(column).collect();
                for (column, of_column) in (self.d.column..).zip(columns) {
                    let lanes =
                        quarter.lanes().zip(&rows).filter(|it| quarter.enabled >> it.0 & 1 != 0);
                    for (lane, of_row) in lanes {
                        let places = words.places(Cell::new(lane, column), 1);
                        let old = self.d_exponent.and_then(|_| context.taint_in(places.clone()));
                        context.set_taint(
                            places,
                            old.or(*of_row).or(of_column).map(|it| it.computed()),
                        );
                    }
                }
            }
        }
    }
}
