//! From each multiplying instruction to a [`Multiply`].

use ptxkit::inst::{Mma, MmaSp, WmmaMma};
use ptxkit::modifier::{Layout, Matrix, MmaKind, Rounding, ScaleVec, Shape, SparseMetadata, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::float::{Direction, Format};
use ptxkit_ops::matrix::{Instruction, Product, layouts};

use super::held::Held;
use super::multiply::{Input, Metadata, Multiply, Scaling};
use crate::code::Refusal;
use crate::translate::{Builder, Translated};

/// What all the instructions have.
struct Form<'a> {
    instruction: Instruction,
    shape: Shape,
    /// These two are of A, B, C and D.
    types: [Type; 4],
    operands: [Operand<'a>; 4],
    layouts: [Layout; 2],
    kind: Option<MmaKind>,
    satfinite: bool,
    rounding: Option<Rounding>,
}

pub fn wmma(b: &mut Builder<'_>, it: &WmmaMma<'_>) -> Translated {
    b.converge();
    let [atype, btype] = [it.atype, it.btype].map(|it| it.unwrap_or(Type::F16));
    let form = Form {
        instruction: Instruction::Wmma,
        shape: it.shape,
        types: [atype, btype, it.ctype, it.dtype],
        operands: [it.a, it.b, it.c, it.d],
        layouts: [it.alayout, it.blayout],
        kind: None,
        satfinite: it.satfinite,
        rounding: it.rnd,
    };
    let mut multiply = form.multiply(b, None, [None, None])?;
    multiply.product.bit_op = it.op;
    multiply.emit(b);
    Ok(())
}

pub fn dense(b: &mut Builder<'_>, it: &Mma<'_>) -> Translated {
    b.converge();
    let form = Form {
        instruction: Instruction::Mma,
        shape: it.shape,
        types: [it.atype, it.btype, it.ctype, it.dtype],
        operands: [it.a, it.b, it.c, it.d],
        layouts: [it.alayout, it.blayout],
        kind: it.kind,
        satfinite: it.satfinite,
        rounding: it.rnd,
    };
    let operands =
        [it.scale_a_data.zip(it.scale_a_selector), it.scale_b_data.zip(it.scale_b_selector)];
    let scalings = scalings(b, it.scale_type.zip(it.scale_vec_or_default()), operands)?;
    let mut multiply = form.multiply(b, None, scalings)?;
    multiply.product.bit_op = it.op;
    multiply.emit(b);
    Ok(())
}

pub fn sparse(b: &mut Builder<'_>, it: &MmaSp<'_>) -> Translated {
    b.converge();
    let form = Form {
        instruction: Instruction::Mma,
        shape: it.shape,
        types: [it.atype, it.btype, it.ctype, it.dtype],
        operands: [it.a, it.b, it.c, it.d],
        layouts: [it.alayout, it.blayout],
        kind: it.kind,
        satfinite: it.satfinite,
        rounding: None,
    };
    let (element_bits, _) = layouts::container(it.atype, it.kind);
    let chunks = layouts::chunks_per_row(element_bits, layouts::dimensions(it.shape)[2]) as usize;
    let selector = b.source(it.f)?.known().filter(|&it| it < 16 / chunks as u64);
    let selector = selector.ok_or_else(|| Refusal::new("its selector names no lanes"))?;
    let metadata = Metadata {
        held: Held::of_operand(b, layouts::metadata(element_bits), it.e)?,
        chunks: selector as usize * chunks..(selector as usize + 1) * chunks,
        element_bits,
        must_ascend: it.sp == SparseMetadata::Ordered,
    };
    let operands =
        [it.scale_a_data.zip(it.scale_a_selector), it.scale_b_data.zip(it.scale_b_selector)];
    let scalings = scalings(b, it.scale_type.zip(it.scale_vec_or_default()), operands)?;
    form.multiply(b, Some(metadata), scalings)?.emit(b);
    Ok(())
}

/// Those of A and B, from the data and the selectors of each.
fn scalings(
    b: &mut Builder<'_>,
    modifiers: Option<(Type, ScaleVec)>,
    operands: [Option<(Operand<'_>, Operand<'_>)>; 2],
) -> Translated<[Option<Scaling>; 2]> {
    let mut scaling = |matrix, operands: Option<_>| {
        let Some(((ty, count), (data, selectors))) = modifiers.zip(operands) else {
            return Ok(None);
        };
        let (Some(format), &[byte, thread]) = (Format::of(ty), &b.sources(selectors)?[..]) else {
            return Err(Refusal::new("the machine does not know this scaling"));
        };
        Ok(Some(Scaling {
            held: Held::of_operand(b, layouts::scales(matrix), data)?,
            lines: layouts::scales(matrix).size()[0] as usize,
            format,
            count: layouts::count(count) as usize,
            selectors: [byte, thread].map(|it| b.input(it, 16)),
        }))
    };
    Ok([scaling(Matrix::A, operands[0])?, scaling(Matrix::B, operands[1])?])
}

impl Form<'_> {
    fn multiply(
        &self,
        b: &mut Builder<'_>,
        metadata: Option<Metadata>,
        [a_scaling, b_scaling]: [Option<Scaling>; 2],
    ) -> Translated<Multiply> {
        let Self { shape, types: [atype, btype, ctype, dtype], operands, kind, .. } = *self;
        let fragment = |matrix, ty: Type, layout| match self.instruction {
            Instruction::Wmma => layouts::wmma(matrix, shape, ty),
            _ => {
                let (bits, _) = layouts::container(ty, kind.filter(|_| matrix != Matrix::C));
                layouts::mma(matrix, (shape, atype), bits, layout, metadata.is_some())
            }
        };
        let mut factor = |fragment, ty, operand, scaling| -> Translated<Input> {
            let (held, (_, unused)) =
                (Held::of_operand(b, fragment, operand)?, layouts::container(ty, kind));
            Ok(Input { held, ty, unused, scaling })
        };
        let left =
            factor(fragment(Matrix::A, atype, self.layouts[0]), atype, operands[0], a_scaling)?;
        let columns = fragment(Matrix::B, btype, self.layouts[1]).transposed();
        let right = factor(columns, btype, operands[1], b_scaling)?;
        let c = Held::of_operand(b, fragment(Matrix::C, ctype, Layout::Row), operands[2])?;
        let results = b.destinations(operands[3])?;
        let d = Held::output(b, fragment(Matrix::C, dtype, Layout::Row), &results)?;
        let size = layouts::dimensions(shape).map(|it| it as usize);
        let sum = if ctype == dtype { dtype } else { Type::F32 };
        let product = Product::new(b.scope.program.gpu.target(), self.instruction, size, sum);
        Ok(Multiply {
            product: Product { kind, saturates: self.satfinite, ..product },
            direction: Direction::of(self.rounding).unwrap_or(Direction::NEAREST_EVEN),
            a: left,
            b: right,
            c: (c, ctype),
            d: (d, dtype),
            metadata,
        })
    }
}
