//! `wgmma.mma_async`, dense and sparse.

use std::ops::Range;

use ptxkit::modifier::{BitOp, Shape, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::bits::mask;
use ptxkit_ops::descriptor::{Major, MatrixDescriptor};
use ptxkit_ops::matrix::{Factor, Instruction, Product, layouts, sparse};

use super::meeting::{self, Fetched, ROWS};
use crate::code::{Op, Role};
use crate::execute::Context;
use crate::instructions::described::{Described, undefined_lines, uniform};
use crate::instructions::matrix::{Held, Unknowns};
use crate::lanes::{Register, Slot};
use crate::translate::{Builder, Translated, elements};

/// What the dense and the sparse instruction have.
pub struct Form<'a> {
    pub shape: Shape,
    /// These two are of A, B and D.
    pub types: [Type; 3],
    pub matrices: [Operand<'a>; 3],
    pub scale_d: Operand<'a>,
    /// These two are of A and B.
    pub signs: [Option<Operand<'a>>; 2],
    pub transposes: [Option<Operand<'a>>; 2],
    /// The metadata and its selector.
    pub sparsity: Option<(Operand<'a>, Operand<'a>)>,
    pub saturates: bool,
    pub bit_op: Option<BitOp>,
}

/// One warp's part.
struct Multiply {
    product: Product,
    /// The elements of a row of A.
    depth: usize,
    types: [Type; 2],
    are_negated: [bool; 2],
    a: Option<Held>,
    /// With the chunks of each row that the selector picks.
    metadata: Option<(Held, Range<usize>)>,
    keeps_d: Slot,
    d: Held,
}

/// The chunks that the operand of metadata has for each row.
const CHUNKS: usize = 16;

impl Form<'_> {
    pub fn emit(self, b: &mut Builder<'_>) -> Translated {
        let ([_, n, k], [atype, btype, dtype]) = (layouts::dimensions(self.shape), self.types);
        let depth = if self.sparsity.is_some() { k / 2 } else { k };
        let is_in_registers = elements(self.matrices[0]).len() > 1;
        b.converge();
        let left = (!is_in_registers).then(|| self.described(b, 0, 64, depth)).transpose()?;
        let described = [left, Some(self.described(b, 1, n, k)?)];
        let scale_d = b.source(self.scale_d)?;
        b.readable(scale_d);
        b.asynchronous(move |context| {
            let mut operands = [None, None];
            for ((operand, it), name) in operands.iter_mut().zip(&described).zip(NAMES) {
                let Some((register, described)) = it else { continue };
                let descriptor = MatrixDescriptor::of_wgmma(uniform(context, *register, name)?);
                *operand = Some(Described { descriptor, ..described.clone() });
            }
            meeting::arrive(context, operands)
        });
        b.emit(Op::Await(Box::new(meeting::wait())));

        let mut input = |fragment, operand| Held::of_operand(b, fragment, operand);
        let a = is_in_registers
            .then(|| input(layouts::left(atype.bits(), ROWS as u32, depth), self.matrices[0]));
        let metadata = self.sparsity.map(|it| input(layouts::metadata(atype.bits()), it.0));
        let (a, metadata) = (a.transpose()?, metadata.transpose()?);
        let chunks = layouts::chunks_per_row(atype.bits(), k) as usize;
        let selector = self.sparsity.map_or(Ok(0), |it| b.immediate(it.1))? as usize;
        let first = selector % CHUNKS.div_ceil(chunks) * chunks;
        let mut is_negated = |index: usize| {
            self.signs[index].map_or(Ok(false), |it| b.immediate(it).map(|sign| sign != 1))
        };
        let size = [ROWS, n as usize, k as usize];
        let are_negated = [is_negated(0)?, is_negated(1)?];
        let product = Product::new(b.scope.program.gpu.target(), Instruction::Wgmma, size, dtype);
        let (sums, keeps_d) = (b.destinations(self.matrices[2])?, b.input(scale_d, 1));
        let fragment = layouts::accumulator(dtype.bits(), ROWS as u32, n);
        let multiply = Multiply {
            product: Product { saturates: self.saturates, bit_op: self.bit_op, ..product },
            depth: depth as usize,
            types: [atype, btype],
            are_negated,
            a,
            metadata: metadata.map(|held| (held, first..first + chunks)),
            keeps_d,
            d: Held::updated(b, fragment, n, &sums)?,
        };
        b.effect(Role::Multiplies, move |context| {
            multiply.run(context);
            Ok(())
        });
        Ok(())
    }

    /// The register with the descriptor of A or B, and all else that is needed to find it.
    fn described(
        &self,
        b: &mut Builder<'_>,
        index: usize,
        lines: u32,
        depth: u32,
    ) -> Translated<(Register, Described)> {
        let transposes = self.transposes[index].map_or(Ok(0), |it| b.immediate(it))?;
        let (place, bits) = (b.sources(self.matrices[index])?[0], self.types[index].bits());
        let described = Described {
            descriptor: MatrixDescriptor::of_wgmma(0),
            major: Major::of(transposes != 0),
            lines: 0..lines,
            depth,
            bits,
            padded_bits: bits,
        };
        Ok((b.readable(place), described))
    }
}

const NAMES: [&str; 2] = ["the descriptor of A", "the descriptor of B"];

impl Multiply {
    fn run(&self, context: &mut Context<'_, '_>) {
        let (fetched, first_row) = meeting::leave(context);
        context.start_multiplying(self.a.as_ref().map_or(&[], Held::slots), self.d.slots());
        let own = self.a.as_ref().map(|it| it.read(context.registers));
        let rows = own
            .as_deref()
            .unwrap_or_else(|| &fetched.matrices[0][first_row * self.depth..][..ROWS * self.depth]);
        let columns = self.metadata.as_ref().map(|(held, chunks)| {
            let mut columns = vec![0; rows.len()];
            let all = held.read(context.registers);
            for (row, columns) in all.chunks(CHUNKS).zip(columns.chunks_mut(self.depth)) {
                let packed =
                    row[chunks.clone()].iter().rfold(0, |high, &it| high << 4 | u64::from(it));
                sparse::columns(self.types[0].bits(), packed, columns);
            }
            columns
        });
        let factor = |index: usize, elements| Factor {
            is_negated: self.are_negated[index],
            ..Factor::new(self.types[index], elements)
        };
        let keeps_d = self.keeps_d.mask(context.registers) != 0;
        let mut d = if keeps_d { self.d.read(context.registers) } else { vec![0; self.d.len] };
        let a = Factor { columns: columns.as_deref(), ..factor(0, rows) };
        self.product.multiply_add(a, factor(1, &fetched.matrices[1]), &mut d);
        self.d.write(context.registers, &d);
        if context.undefined.is_any() || fetched.undefined.iter().any(|it| !it.is_empty()) {
            let unknowns = self.unknowns(context, (&fetched, first_row), keeps_d);
            self.d.set_unknowns(context.undefined, unknowns);
        }
    }

    /// An element of D is undefined if it was, or if anything in its row of A or its column of B is.
    fn unknowns(
        &self,
        context: &Context<'_, '_>,
        (fetched, first_row): (&Fetched, usize),
        keeps_d: bool,
    ) -> Option<Unknowns> {
        let [shared_rows, columns] = &fetched.undefined;
        let own = self.a.as_ref().and_then(|it| it.unknowns(context.undefined));
        let own_rows = own.map(|it| undefined_lines(&it, self.depth)).unwrap_or_default();
        let metadata = self
            .metadata
            .as_ref()
            .and_then(|(held, chunks)| Some((held.unknowns(context.undefined)?, chunks)));
        let row = |row: usize| {
            let of_metadata = metadata.as_ref().and_then(|(all, chunks)| {
                all[row * CHUNKS..][(*chunks).clone()].iter().flatten().next().map(|it| it.1)
            });
            let of_a = own_rows.get(row).or(shared_rows.get(first_row + row));
            of_a.copied().flatten().or(of_metadata)
        };
        let rows: [_; ROWS] = std::array::from_fn(row);
        let old = keeps_d.then(|| self.d.unknowns(context.undefined)).flatten();
        if old.is_none() && rows.iter().chain(columns).all(Option::is_none) {
            return None;
        }
        let Product { n, sum, .. } = self.product;
        let element = |at: usize| {
            let old = old.as_ref().and_then(|it| it[at]).map(|it| it.1);
            let taint = old.or(rows[at / n]).or(columns.get(at % n).copied().flatten())?;
            Some((mask(sum.bits()), taint.computed()))
        };
        Some((0..self.d.len).map(element).collect())
    }
}
