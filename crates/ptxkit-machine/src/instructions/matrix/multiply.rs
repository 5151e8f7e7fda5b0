//! Executes `D = A * B + C` on the registers of a warp.

use std::ops::Range;

use ptxkit::modifier::Type;
use ptxkit_ops::float::{Direction, Format};
use ptxkit_ops::matrix::{Factor, Product, Scales, multiply_add_f64, sparse};

use super::held::Held;
use crate::code::Role;
use crate::execute::{Context, Fault};
use crate::lanes::{Row, Slot, first_lane, lanes_where};
use crate::translate::Builder;

pub struct Multiply {
    pub product: Product,
    pub direction: Direction,
    pub a: Input,
    /// Its columns.
    pub b: Input,
    pub c: (Held, Type),
    pub d: (Held, Type),
    pub metadata: Option<Metadata>,
}

pub struct Input {
    pub held: Held,
    pub ty: Type,
    /// The bits of padding below each element.
    pub unused: u32,
    pub scaling: Option<Scaling>,
}

pub struct Scaling {
    pub held: Held,
    pub lines: usize,
    pub format: Format,
    /// How many factors a line has.
    pub count: usize,
    /// The byte and the thread.
    pub selectors: [Slot; 2],
}

pub struct Metadata {
    pub held: Held,
    /// Those of each row that the selector picks.
    pub chunks: Range<usize>,
    pub element_bits: u32,
    pub must_ascend: bool,
}

/// The values of A or B.
pub struct Values {
    pub elements: Vec<u32>,
    /// The factors, and where they are in each row of their operand.
    pub scales: Option<(Vec<u8>, Range<usize>)>,
}

impl Multiply {
    pub fn emit(self, b: &mut Builder<'_>) {
        b.effect(Role::Exchanges, move |context| match self.d.1 {
            Type::F64 => {
                self.run_f64(context);
                Ok(())
            }
            _ => self.run(context),
        });
    }

    fn run_f64(&self, context: &mut Context<'_, '_>) {
        let [a, b, mut d] =
            [&self.a.held, &self.b.held, &self.c.0].map(|it| it.read_wide(context.registers));
        multiply_add_f64(self.direction, self.product.k, &a, &b, &mut d);
        self.d.0.write_wide(context.registers, &d);
        self.follow_undefined(context.undefined, None, None);
    }

    fn run(&self, context: &mut Context<'_, '_>) -> Result<(), Fault> {
        let (a, b) = (self.a.values(context)?, self.b.values(context)?);
        let columns = self.metadata.as_ref().map(|it| it.columns(context, self.a.ty, &a.elements));
        let (columns, Product { m, n, k, sum, .. }) = (columns.transpose()?, self.product);
        let mut d = self.c.0.read(context.registers);
        convert(&mut d, self.c.1, sum, false);
        // One shape has several products.
        let rows = a.elements.chunks(a.elements.len() / (d.len() / (m * n)));
        for ((rows, lines), d) in rows.zip(b.elements.chunks(n * k)).zip(d.chunks_mut(m * n)) {
            let left = Factor { columns: columns.as_deref(), ..self.a.factor(rows, &a) };
            self.product.multiply_add(left, self.b.factor(lines, &b), d);
        }
        convert(&mut d, sum, self.d.1, self.product.saturates && sum != Type::S32);
        self.d.0.write(context.registers, &d);
        self.follow_undefined(context.undefined, Some([&a, &b]), columns.as_deref());
        Ok(())
    }
}

/// Between `.f16` and `.f32`. The old `.satfinite` makes infinity the largest value, and NaN zero.
fn convert(sums: &mut [u32], from: Type, to: Type, saturates: bool) {
    let formats = (from != to || saturates).then(|| Format::of(from).zip(Format::of(to)));
    let Some((from, to)) = formats.flatten() else { return };
    let largest = if saturates { to.decode(to.largest()) } else { f64::INFINITY };
    for sum in sums {
        let value = from.decode((*sum).into()).clamp(-largest, largest);
        let value = if saturates && value.is_nan() { 0.0 } else { value };
        *sum = to.encode(value, Direction::NEAREST_EVEN, false) as u32;
    }
}

impl Input {
    fn values(&self, context: &Context<'_, '_>) -> Result<Values, Fault> {
        let mut elements = self.held.read(context.registers);
        if self.unused != 0 {
            elements.iter_mut().for_each(|it| *it >>= self.unused);
        }
        let scales = self.scaling.as_ref().map(|scaling| {
            let picked = scaling.picked(context.registers)?;
            let all = scaling.held.read(context.registers);
            let rows = all.chunks(all.len() / scaling.lines);
            Ok((rows.flat_map(|row| &row[picked.clone()]).map(|&it| it as u8).collect(), picked))
        });
        Ok(Values { elements, scales: scales.transpose()? })
    }

    fn factor<'a>(&self, elements: &'a [u32], values: &'a Values) -> Factor<'a> {
        let scales = self.scaling.as_ref().zip(values.scales.as_ref());
        let scales =
            scales.map(|(scaling, (factors, _))| Scales { format: scaling.format, factors });
        Factor { scales, ..Factor::new(self.ty, elements) }
    }
}

impl Scaling {
    fn picked(&self, registers: &[Row]) -> Result<Range<usize>, Fault> {
        let [bytes, threads] = self.selectors.map(|it| it.narrow(registers));
        let of = |lane: usize| [bytes[lane], threads[lane]].map(|it| usize::from(it as u16));
        let ([byte, thread], others) = (of(0), lanes_where(|lane| of(lane) != of(0)));
        if others != 0 {
            return Err(Fault::illegal(
                first_lane(others),
                "selects other scale factors than lane 0",
            ));
        }
        if byte >= 4 || byte % self.count != 0 || 4 * thread >= self.held.len / self.lines {
            let predicate =
                format!("has the selector {{{byte}, {thread}}}, which names no scale factors");
            return Err(Fault::illegal(0, predicate));
        }
        Ok(4 * thread + byte..4 * thread + byte + self.count)
    }
}

impl Metadata {
    /// The chunks that its operand has for each row.
    pub const WIDTH: usize = 16;

    /// The dense column of each element of A.
    fn columns(&self, context: &Context<'_, '_>, ty: Type, a: &[u32]) -> Result<Vec<u8>, Fault> {
        let (all, kept) =
            (self.held.read(context.registers), sparse::kept_per_chunk(self.element_bits));
        let rows = all.chunks(Self::WIDTH).map(|row| &row[self.chunks.clone()]);
        let mut columns = vec![0; a.len()];
        for (row, columns) in rows.clone().zip(columns.chunks_mut(kept * self.chunks.len())) {
            let packed = row.iter().rfold(0, |packed, &it| packed << 4 | u64::from(it));
            sparse::columns(self.element_bits, packed, columns);
        }
        // Padding is often zeros in both, and then it does not matter where they go.
        let is_wrong = |&(_, (&indices, elements)): &(usize, (&u32, &[u32]))| {
            !sparse::is_valid(ty, self.must_ascend, indices as u8)
                && elements.iter().any(|&it| it != 0)
        };
        let is_checked =
            context.worker.has_checks() && self.held.unknowns(context.undefined).is_none();
        match rows
            .flatten()
            .zip(a.chunks(kept))
            .enumerate()
            .take_while(|_| is_checked)
            .find(is_wrong)
        {
            Some((at, (indices, _))) => {
                let (row, chunk) = (at / self.chunks.len(), at % self.chunks.len());
                let predicate = format!(
                    "has the metadata {indices:#06b}, which means nothing, for chunk {chunk} of row {row}"
                );
                Err(Fault::illegal(row % 8 * 4, predicate))
            }
            None => Ok(columns),
        }
    }
}
