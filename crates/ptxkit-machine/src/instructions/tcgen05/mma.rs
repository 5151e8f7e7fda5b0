//! The operands of `tcgen05.mma` in all its forms, and what its descriptors may say.

use ptxkit::inst::Inst;
use ptxkit::modifier::{CtaGroup, MmaKind, ScaleVec, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::Swizzle;
use ptxkit_ops::descriptor::{
    InstructionDescriptor, Major, ZeroColumns, instruction_fields, stray_bits,
};
use ptxkit_ops::matrix::layouts;
use ptxkit_ops::tensor_memory::{Cell, DataPath};

use super::SM_107;
use super::copy::descriptor;
use super::memory::{Address, fault, ranks};
use super::product::{Left, Mma, Scaling};
use crate::FailureKind;
use crate::code::Refusal;
use crate::execute::{Context, Fault};
use crate::instructions::described::Described;
use crate::instructions::wgmma::constant;
use crate::lanes::{Register, lanes};
use crate::translate::{Builder, Translated};

/// One instruction. What it lacks is `None`, or empty.
struct Form {
    group: CtaGroup,
    kind: MmaKind,
    is_ws: bool,
    shifts_a: bool,
    d: Address,
    a_descriptor: Option<Register>,
    a_address: Option<Address>,
    b_descriptor: Register,
    instruction: Register,
    keeps_d: Register,
    /// The power of two that divides D.
    d_exponent: u32,
    disabled: Vec<Register>,
    metadata: Option<Address>,
    scales: Option<([Address; 2], ScaleVec)>,
    zero_columns: Option<Register>,
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    macro_rules! common {
        ($it:ident) => {
            Form {
                group: $it.cta_group,
                kind: $it.kind,
                is_ws: false,
                shifts_a: false,
                d: Address::new(b, $it.d_tmem)?,
                a_descriptor: $it.a_desc.map(|it| register(b, it)).transpose()?,
                a_address: $it.a_tmem.map(|it| Address::new(b, it)).transpose()?,
                b_descriptor: register(b, $it.b_desc)?,
                instruction: register(b, $it.idesc)?,
                keeps_d: register(b, $it.enable_input_d)?,
                d_exponent: 0,
                disabled: Vec::new(),
                metadata: None,
                scales: None,
                zero_columns: None,
            }
        };
    }
    macro_rules! plain {
        ($it:ident) => {{
            let disabled = $it.disable_output_lane.map(|it| b.sources(it)).transpose()?;
            let scales = match ($it.scale_a_tmem.zip($it.scale_b_tmem), $it.scale_vec_or_default())
            {
                (Some((left, right)), Some(size)) => {
                    Some(([Address::new(b, left)?, Address::new(b, right)?], size))
                }
                _ => None,
            };
            Form {
                shifts_a: $it.ashift,
                d_exponent: $it.scale_input_d.map_or(Ok(0), |it| constant(b, it))? as u32 % 16,
                disabled: disabled.into_iter().flatten().map(|it| b.readable(it)).collect(),
                scales,
                ..common!($it)
            }
        }};
    }
    macro_rules! ws {
        ($it:ident) => {{
            let zero_columns = $it.zero_column_mask_desc.map(|it| register(b, it)).transpose()?;
            Form { is_ws: true, zero_columns, ..common!($it) }
        }};
    }
    let mut decode = || {
        Ok(Some(match inst {
            Inst::Tcgen05Mma(it) if it.decompress => return Err(Refusal::new(SM_107)),
            Inst::Tcgen05Mma(it) => plain!(it),
            Inst::Tcgen05MmaWs(it) => ws!(it),
            Inst::Tcgen05MmaSp(it) => {
                Form { metadata: Some(Address::new(b, it.sp_meta_tmem)?), ..plain!(it) }
            }
            Inst::Tcgen05MmaWsSp(it) => {
                Form { metadata: Some(Address::new(b, it.sp_meta_tmem)?), ..ws!(it) }
            }
            _ => return Ok(None),
        }))
    };
    Some(decode().transpose()?.and_then(|form| form.emit(b)))
}

fn register(b: &mut Builder<'_>, operand: Operand<'_>) -> Translated<Register> {
    let place = b.source(operand)?;
    Ok(b.readable(place))
}

impl Form {
    fn emit(self, b: &mut Builder<'_>) -> Translated {
        let fields = instruction_fields(self.kind).ok_or_else(|| Refusal::new(SM_107))?;
        b.asynchronous(move |context| {
            lanes(context.mask).try_for_each(|lane| {
                let bits = self.instruction.get(context.registers, lane) as u32;
                let stray = stray_bits(&fields, bits.into());
                let instruction = self.instruction(context, bits, stray).map_err(|why| {
                    if stray != 0 && context.worker.grid.program.gpu.target().number() == 107 {
                        let predicate = Refusal::new(SM_107).predicate();
                        return Fault::new(FailureKind::Unsupported, lane, predicate);
                    }
                    let predicate =
                        format!("has the instruction descriptor {bits:#010x}, in which {why}");
                    Fault::illegal(lane, predicate)
                })?;
                self.decode(context, lane, instruction)?.issue(context, lane)
            })
        });
        Ok(())
    }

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
        context: &Context<'_, '_>,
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
        let has_long_k = matches!(context.worker.grid.program.gpu.target().number(), 103 | 107);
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

    fn decode(
        &self,
        context: &Context<'_, '_>,
        lane: usize,
        (instruction, path): (InstructionDescriptor, DataPath),
    ) -> Result<Mma, Fault> {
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
        let described = |name, register, of: ptxkit_ops::descriptor::Operand, lines, depth| {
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
            gpu: context.worker.grid.program.gpu.target(),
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
