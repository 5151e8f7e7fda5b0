//! Logic, shifts, bit fields and `prmt`.

use ptxkit::inst::{Bfe, Inst, Lop3, Prmt, Shf};
use ptxkit::modifier::Type;
use ptxkit::syntax::Operand;
use ptxkit_ops::{Integer, bits};

use super::compare::combine;
use super::emit::{
    Shared, Width, extended, map, places, scalar, scalar_at, undocumented, with_width, wrapping,
};
use crate::lanes::Register;
use crate::translate::{Builder, Place, Translated};
use crate::values::{Format, Value};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match *inst {
        Inst::And(it) => bitwise(b, it.ty, it.d, [it.a, it.b], Integer::and),
        Inst::Or(it) => bitwise(b, it.ty, it.d, [it.a, it.b], Integer::or),
        Inst::Xor(it) => bitwise(b, it.ty, it.d, [it.a, it.b], Integer::xor),
        Inst::Not(it) => bitwise(b, it.ty, it.d, [it.a; 2], |ty, x, _| ty.not(x)),
        Inst::Lop3(it) => lop3(b, it),
        Inst::Shl(it) => places(b, it.d, [it.a, it.b]).map(|(d, [x, count])| {
            with_width!(it.ty, W => shift::<W>(b, d, x, count, Integer::shl));
        }),
        Inst::Shr(it) => places(b, it.d, [it.a, it.b]).map(|(d, [x, count])| {
            let x = extended(b, it.ty, x);
            with_width!(signed it.ty, W => shift::<W>(b, d, x, count, Integer::shr));
        }),
        Inst::Shf(it) => shf(b, it),
        Inst::Prmt(it) => prmt(b, it),
        Inst::Bfe(it) => bfe(b, it),
        Inst::Cnot(it) => unary(b, it.ty, it.d, it.a, Integer::cnot),
        Inst::Popc(it) if it.ty == Type::B32 => {
            places(b, it.d, [it.a]).map(|(d, [x])| map!(b, d, |x: u32| Integer::U32.popc(x.into())))
        }
        Inst::Popc(it) => unary(b, it.ty, it.d, it.a, |ty, x| ty.popc(x).into()),
        Inst::Clz(it) => unary(b, it.ty, it.d, it.a, |ty, x| ty.clz(x).into()),
        Inst::Brev(it) => unary(b, it.ty, it.d, it.a, Integer::brev),
        Inst::Bfind(it) => {
            let from_top = it.shiftamt;
            unary(b, it.ty, it.d, it.a, move |ty, x| ty.bfind(x, from_top).into())
        }
        Inst::Fns(it) => scalar(b, it.d, [it.mask, it.base, it.offset], |[mask, base, offset]| {
            bits::fns(mask as u32, base as u32, offset as i32).into()
        }),
        Inst::Bfi(it) => {
            let ty = Integer::of(it.ty);
            scalar(
                b,
                it.d,
                [it.a, it.b, it.position, it.length],
                move |[x, y, position, length]| ty.bfi(x, y, position as u32, length as u32),
            )
        }
        Inst::Szext(it) => {
            let (ty, mode) = (Integer::of(it.ty), it.mode);
            scalar(b, it.d, [it.a, it.b], move |[x, length]| ty.szext(mode, x, length as u32))
        }
        Inst::Bmsk(it) => {
            let mode = it.mode;
            scalar(b, it.d, [it.a, it.b], move |[position, length]| {
                bits::bmsk(mode, position as u32, length as u32).into()
            })
        }
        _ => return None,
    })
}

fn unary(
    b: &mut Builder<'_>,
    ty: Type,
    d: Operand<'_>,
    a: Operand<'_>,
    operation: impl Fn(Integer, u64) -> u64 + Shared,
) -> Translated {
    let ty = Integer::of(ty);
    scalar(b, d, [a], move |[x]| operation(ty, x))
}

fn bitwise(
    b: &mut Builder<'_>,
    ty: Type,
    d: Operand<'_>,
    sources: [Operand<'_>; 2],
    operation: impl Fn(Integer, u64, u64) -> u64 + Shared,
) -> Translated {
    if ty != Type::Pred {
        return wrapping(b, ty, d, sources, operation);
    }
    // The predicates of a warp are the bits of one word.
    let (d, sources) = places(b, d, sources)?;
    let [x, y] = sources.map(|source| b.input(source, 1));
    let d = b.output(d, Format::unsigned(1));
    b.compute(
        &[Register::predicate(d)],
        &[x, y].map(Register::predicate),
        move |registers, mask| {
            let result =
                operation(Integer::U32, x.mask(registers).into(), y.mask(registers).into());
            d.set_mask(registers, mask, result as u32);
        },
    );
    Ok(())
}

fn lop3(b: &mut Builder<'_>, it: Lop3<'_>) -> Translated {
    let (d, [x, y, z, table]) = places(b, it.d, [it.a, it.b, it.c, it.lut])?;
    let table = table.known().ok_or_else(undocumented)? as u8;
    let result = if it.p.is_some() { b.temporary(32) } else { d };
    map!(b, result, |x: u32, y: u32, z: u32| bits::lop3(x, y, z, table));
    if let (Some(p), Some(q)) = (it.p, it.q) {
        let (is_set, (p, [q])) = (b.temporary(1), places(b, p, [q])?);
        scalar_at(b, is_set, [result], |[result]| (result != 0).into());
        combine(b, it.bool_op, [p, Place::Sink], [is_set; 2], q);
        b.copy(d, result);
    }
    Ok(())
}

fn shift<W: Width>(
    b: &mut Builder<'_>,
    d: Place,
    x: Place,
    count: Place,
    operation: impl Fn(Integer, u64, u32) -> u64 + Shared,
) {
    map!(b, d, |x: W, count: u32| W::from_u64(operation(W::TYPE, x.to_u64(), count)));
}

fn shf(b: &mut Builder<'_>, it: Shf<'_>) -> Translated {
    let (d, [low, high, count]) = places(b, it.d, [it.a, it.b, it.c])?;
    let Shf { direction, mode, .. } = it;
    map!(b, d, |low: u32, high: u32, count: u32| bits::shf(direction, mode, low, high, count));
    Ok(())
}

fn prmt(b: &mut Builder<'_>, it: Prmt<'_>) -> Translated {
    let (d, [x, y, mut selector]) = places(b, it.d, [it.a, it.b, it.c])?;
    if let Some(mode) = it.mode {
        let selectors = bits::prmt_selectors(mode).ok_or_else(undocumented)?;
        let variant = std::mem::replace(&mut selector, b.temporary(32));
        scalar_at(b, selector, [variant], move |[variant]| selectors[variant as usize & 3].into());
    }
    map!(b, d, |x: u32, y: u32, selector: u32| bits::prmt(x, y, selector));
    Ok(())
}

fn bfe(b: &mut Builder<'_>, it: Bfe<'_>) -> Translated {
    let (d, [x, position, length]) = places(b, it.d, [it.a, it.position, it.length])?;
    with_width!(signed it.ty, W => map!(b, d, |x: W, position: u32, length: u32| {
        W::from_u64(W::TYPE.bfe(x.to_u64(), position, length))
    }));
    Ok(())
}
