//! `alloca` and the stack pointer.

use ptxkit::inst::{Alloca, Inst};
use ptxkit::syntax::Operand;

use crate::code::{Role, STACK_POINTER};
use crate::execute::Fault;
use crate::lanes::{Register, lanes};
use crate::translate::{Builder, Place, Translated};

/// The least alignment of what `alloca` gives.
const ALIGN: u64 = 8;

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::Alloca(it) => allocate(b, it),
        Inst::Stacksave(it) => {
            b.assign(it.d, Place::Register(Register { slot: STACK_POINTER, bits: 32 }))
        }
        Inst::Stackrestore(it) => restore(b, it.a),
        _ => return None,
    })
}

fn allocate(b: &mut Builder<'_>, it: &Alloca<'_>) -> Translated {
    let align =
        it.align.and_then(Operand::integer).map_or(ALIGN, |align| ALIGN.max(align as u32 as u64));
    let (d, size) = (b.destination(it.d)?, b.source(it.size)?);
    let (d, size) = (b.writable(d), b.readable(size));
    b.effect(Role::Decides, move |context| {
        for lane in lanes(context.mask) {
            let start =
                u64::from(STACK_POINTER.narrow(context.registers)[lane]).next_multiple_of(align);
            let end = context
                .grow_local(lane, start.saturating_add(size.get(context.registers, lane)))?;
            STACK_POINTER.narrow_mut(context.registers)[lane] = end;
            d.set(context.registers, lane, start);
        }
        Ok(())
    });
    Ok(())
}

fn restore(b: &mut Builder<'_>, a: Operand<'_>) -> Translated {
    let saved = b.source_register(a)?;
    b.effect(Role::Decides, move |context| {
        for lane in lanes(context.mask) {
            let pointer = saved.get(context.registers, lane);
            if pointer > u64::from(*context.local_end) {
                return Err(Fault::illegal(
                    lane,
                    format!("is given {pointer:#x}, which is not on the stack"),
                ));
            }
            STACK_POINTER.narrow_mut(context.registers)[lane] = pointer as u32;
        }
        Ok(())
    });
    Ok(())
}
