//! From the values of an MMA's operands to what it does, if they are valid.

use ptxkit::Target;
use ptxkit::modifier::{CtaGroup, MmaKind, ScaleVec, Type};
use ptxkit_ops::Swizzle;
use ptxkit_ops::descriptor::{
    Field, InstructionDescriptor, Major, Operand, ZeroColumns, stray_bits,
};
use ptxkit_ops::matrix::layouts;
use ptxkit_ops::tensor_memory::{Cell, DataPath};

use super::Form;
use super::parts::{Left, Mma, Scaling};
use crate::execute::{Context, Fault};
use crate::instructions::described::Described;
use crate::instructions::tcgen05::copy::descriptor;
use crate::instructions::tcgen05::memory::{Address, fault, ranks};
use crate::instructions::tcgen05::{SM_107, unsupported};
use crate::lanes::Register;

impl Form {
    /// How many scale factors a line has.
    fn scale_count(&self, k: u32) -> u32 {
        match self.scales.map(|it| it.1) {
            None => 0,
            _ if self.kind == MmaKind::Mxf8f6f4 => 1,
            Some(ScaleVec::Block16) if k == 96 => 6,
            Some(ScaleVec::Block32) if k == 96 => 3,
            Some(ScaleVec::X4 | ScaleVec::Block16) => 4,
            Some(_) => 2,
        }
    }

    /// The instruction descriptor, or what is wrong with it.
    fn instruction(
        &self,
        gpu: Target,
        bits: u32,
        stray: u64,
    ) -> Result<(InstructionDescriptor, DataPath), String> {
        if stray != 0 {
            return Err(format!(
                "bit {} is set, and means nothing to `{}`",
                stray.ilog2(),
                self.kind
            ));
        }
        let decoded = InstructionDescriptor::decode(self.kind, bits).ok_or(SM_107)?;
        let it = decoded.map_err(|invalid| invalid.to_string())?;
        let blocks = if self.group == CtaGroup::One { 1 } else { 2 };
        let InstructionDescriptor { m, n, k, is_sparse, .. } = it;
        let path = DataPath::of(m, blocks, is_sparse, self.is_ws)
            .filter(|path| !(it.scale.is_some() || self.shifts_a) || !path.is_half())
            .ok_or_else(|| format!("M is {m}, which this form does not have"))?;
        let (step, count) = (8 * blocks, self.scale_count(k));
        let is_whole =
            |it: u32| it.is_multiple_of(if count == 6 { 2 } else { count.max(1) }) || count == 3;
        let has_long_k = matches!(gpu.number(), 103 | 107);
        Err(match () {
            _ if self.is_ws && ![64, 128, 256].contains(&n) => {
                format!("N is {n}, not 64, 128 or 256")
            }
            _ if n == 0 || n > 256 || !n.is_multiple_of(step) => {
                format!("N is {n}, and no multiple of {step} up to 256")
            }
            _ if is_sparse != self.metadata.is_some() => {
                format!(
                    "A is {}, unlike in the instruction",
                    if is_sparse { "sparse" } else { "dense" }
                )
            }
            _ if k.is_multiple_of(96) && (is_sparse || !has_long_k) => {
                format!("K is {k}, which this GPU does not have")
            }
            _ if it.d == Type::F16 && [it.a.ty, it.b.ty].contains(&Type::Bf16) => {
                "`.bf16` is summed in `.f16`".into()
            }
            _ if it.scale == Some(Type::Ue4m3) && count < 4 => {
                "`.ue4m3` scales blocks of more than 16 elements".into()
            }
            _ if !is_whole(it.a.scale_byte) || !is_whole(it.b.scale_byte) => {
                format!("{count} scale factors start at a byte where they cannot")
            }
            _ => return Ok((it, path)),
        })
    }

    /// `fields` are those of its instruction descriptor.
    pub(super) fn decode(
        &self,
        context: &Context<'_, '_>,
        lane: usize,
        fields: &[Field],
    ) -> Result<Mma, Fault> {
        let bits = self.instruction.get(context.registers, lane) as u32;
        let (stray, gpu) =
            (stray_bits(fields, bits.into()), context.worker.grid.program.gpu.target());
        if stray != 0 && gpu.number() == 107 {
            return Err(unsupported(lane));
        }
        let (instruction, path) = self.instruction(gpu, bits, stray).map_err(|why| {
            Fault::illegal(
                lane,
                format!("has the instruction descriptor {bits:#010x}, in which {why}"),
            )
        })?;
        let (registers, ranks) = (&*context.registers, ranks(context, lane, self.group)?);
        let value = |it: Register| it.get(registers, lane);
        let d = self.d.cell(registers, lane);
        if d.lane != 0 && (d.lane != 16 || !path.is_half()) {
            let allowed = if path.is_half() { "0 or 16" } else { "0" };
            return Err(fault(
                lane,
                format!("has D at lane {}, where only {allowed} fits", d.lane),
            ));
        }
        let beside_d = |name, cell: Cell, expected| match cell.lane == expected {
            true => Ok(cell.column),
            false => Err(fault(lane, format!("has {name} at lane {}, not {expected}", cell.lane))),
        };
        let described = |name, register, of: Operand, lines, depth| {
            let descriptor = descriptor(lane, name, value(register))?;
            let needs_wide_pieces = of.ty == Type::Tf32 && of.major == Major::Mn;
            if needs_wide_pieces != (descriptor.swizzle == Swizzle::Bytes128Atom32) {
                let note =
                    "a transposed `.tf32` matrix, and no other, is swizzled in pieces of 32 bytes";
                return Err(Fault::illegal(
                    lane,
                    format!("has a swizzle that does not fit {name}"),
                )
                .note(note));
            }
            let (bits, (padded_bits, _)) =
                (of.ty.bits(), layouts::container(of.ty, Some(self.kind)));
            Ok(Described { descriptor, major: of.major, lines, depth, bits, padded_bits })
        };
        let InstructionDescriptor { n, k, is_sparse, selector, .. } = instruction;
        let a = match (self.a_descriptor, self.a_address) {
            (Some(it), _) => {
                let depth = k >> u32::from(is_sparse);
                Left::Shared(described("A", it, instruction.a, 0..path.rows, depth)?)
            }
            (_, it) => {
                Left::Tensor(beside_d("A", it.map_or(d, |it| it.cell(registers, lane)), d.lane)?)
            }
        };
        let zero_columns = ZeroColumns(self.zero_columns.map_or(0, value));
        let columns = zero_columns.shift()..zero_columns.shift() + n / ranks.len() as u32;
        let metadata =
            self.metadata.map(|it| beside_d("the metadata", it.cell(registers, lane), d.lane));
        // CuTe keeps the number of a byte in the two highest bits.
        let of_scales = |it: Address| {
            beside_d("scale factors", Cell::at(it.bits(registers, lane) << 2 >> 2), 0)
        };
        let scaling = self.scales.map(|([left, right], _)| {
            Ok(Scaling {
                columns: [of_scales(left)?, of_scales(right)?],
                count: self.scale_count(k),
            })
        });
        let mut disabled = [0; 2];
        for (index, &word) in self.disabled.iter().enumerate().take(8) {
            disabled[index / 4] |= u128::from(value(word) as u32) << (index % 4 * 32);
        }
        Ok(Mma {
            instruction,
            kind: self.kind,
            path,
            d,
            d_exponent: (value(self.keeps_d) != 0).then_some(self.d_exponent),
            disabled,
            a,
            shifts_a: self.shifts_a,
            b: described("B", self.b_descriptor, instruction.b, columns, k)?,
            zero_columns,
            metadata: metadata.transpose()?.map(|column| column + selector),
            scaling: scaling.transpose()?,
            ranks,
        })
    }
}
