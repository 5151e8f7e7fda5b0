//! `tcgen05.mma` in all its forms.

mod compute;
mod decode;
mod issue;
mod parts;

use ptxkit::inst::Inst;
use ptxkit::modifier::{CtaGroup, MmaKind, ScaleVec};
use ptxkit_ops::descriptor::instruction_fields;

use super::SM_107;
use super::memory::Address;
use crate::code::Refusal;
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
                a_descriptor: $it.a_desc.map(|it| b.source_register(it)).transpose()?,
                a_address: $it.a_tmem.map(|it| Address::new(b, it)).transpose()?,
                b_descriptor: b.source_register($it.b_desc)?,
                instruction: b.source_register($it.idesc)?,
                keeps_d: b.source_register($it.enable_input_d)?,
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
                d_exponent: $it.scale_input_d.map_or(Ok(0), |it| b.immediate(it))? as u32 % 16,
                disabled: disabled.into_iter().flatten().map(|it| b.readable(it)).collect(),
                scales,
                ..common!($it)
            }
        }};
    }
    macro_rules! ws {
        ($it:ident) => {{
            let zero_columns =
                $it.zero_column_mask_desc.map(|it| b.source_register(it)).transpose()?;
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

impl Form {
    fn emit(self, b: &mut Builder<'_>) -> Translated {
        let fields = instruction_fields(self.kind).ok_or_else(|| Refusal::new(SM_107))?;
        b.asynchronous(move |context| {
            lanes(context.mask)
                .try_for_each(|lane| self.decode(context, lane, &fields)?.issue(context, lane))
        });
        Ok(())
    }
}
