//! The shapes of op that the instructions share.

use ptxkit::modifier::{Rounding, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::Integer;
use ptxkit_ops::float::{Direction, Format};
use ptxkit_ops::packed::Layout;

use crate::code::Refusal;
use crate::translate::{Builder, Place, Translated};
use crate::values::Value;

/// A vectorised op. Each parameter is named after the place that it is read from.
macro_rules! map {
    ($b:expr, $d:expr, |$($source:ident: $ty:ty),+| $body:expr) => {
        $b.map::<($($ty,)+), _>($d, ($($source,)+), #[inline(always)] move |($($source,)+)| $body)
    };
}
pub(super) use map;

/// What an op may keep, and call from any thread.
pub trait Shared: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Shared for T {}

/// The place of a result, and those of its sources. Each may stand alone in braces.
pub fn places<const N: usize>(
    b: &mut Builder<'_>,
    d: Operand<'_>,
    sources: [Operand<'_>; N],
) -> Translated<(Place, [Place; N])> {
    let mut places = [Place::Sink; N];
    Ok((b.scalars(d, &sources, &mut places)?, places))
}

/// An op that runs lane by lane.
pub fn scalar<const N: usize>(
    b: &mut Builder<'_>,
    d: Operand<'_>,
    sources: [Operand<'_>; N],
    operation: impl Fn([u64; N]) -> u64 + Shared,
) -> Translated {
    let (d, sources) = places(b, d, sources)?;
    scalar_at(b, d, sources, operation);
    Ok(())
}

pub fn scalar_at<const N: usize>(
    b: &mut Builder<'_>,
    d: Place,
    sources: [Place; N],
    operation: impl Fn([u64; N]) -> u64 + Shared,
) {
    let on_lane = move |results: &mut [u64], sources: &[u64]| {
        results[0] = operation(std::array::from_fn(|at| sources[at]));
    };
    b.each_of(&[d], &sources, Box::new(on_lane));
}

/// The same for an operation on each integer of a type that may be packed.
pub fn elementwise(
    b: &mut Builder<'_>,
    ty: Type,
    d: Operand<'_>,
    sources: [Operand<'_>; 2],
    operation: impl Fn(Integer, u64, u64) -> u64 + Shared,
) -> Translated {
    let (layout, element) = (Layout::of(ty), Integer::of(ty));
    scalar(b, d, sources, move |[x, y]| layout.zip(x, y, |x, y| operation(element, x, y)))
}

/// A vectorised op for each element of a packed word. `element` gets the index of one, and the whole sources.
pub fn packing(
    b: &mut Builder<'_>,
    layout: Layout,
    d: Place,
    [x, y, z]: [Place; 3],
    element: impl Fn(u32, [u64; 3]) -> u64 + Copy + Shared,
) {
    let mut lower = Place::constant(0);
    for index in 0..layout.count {
        let packed = if index + 1 == layout.count { d } else { b.temporary(32) };
        map!(b, packed, |x: u32, y: u32, z: u32, lower: u32| {
            lower | layout.place(element(index, [x.into(), y.into(), z.into()]), index) as u32
        });
        lower = packed;
    }
}

/// The integers that vectorised ops compute on.
pub trait Width: Value {
    const TYPE: Integer = Integer { bits: Self::FORMAT.bits, is_signed: Self::FORMAT.is_signed };
}

impl Width for u32 {}
impl Width for i32 {}
impl Width for u64 {}
impl Width for i64 {}

/// Evaluates `$body` with `$W` as the [`Width`] that holds `$ty`. Only a `signed` one has a sign.
macro_rules! with_width {
    ($ty:expr, $W:ident => $body:expr) => {
        with_width!(@ $ty.bits() > 32, u32, u64, $W => $body)
    };
    (signed $ty:expr, $W:ident => $body:expr) => {
        match $ty.is_signed() {
            true => with_width!(@ $ty.bits() > 32, i32, i64, $W => $body),
            false => with_width!($ty, $W => $body),
        }
    };
    (@ $is_wide:expr, $narrow:ty, $wide:ty, $W:ident => $body:expr) => {
        if $is_wide {
            type $W = $wide;
            $body
        } else {
            type $W = $narrow;
            $body
        }
    };
}
pub(super) use with_width;

pub fn binary<W: Width>(
    b: &mut Builder<'_>,
    d: Place,
    [x, y]: [Place; 2],
    operation: impl Fn(Integer, u64, u64) -> u64 + Shared,
) {
    map!(b, d, |x: W, y: W| W::from_u64(operation(W::TYPE, x.to_u64(), y.to_u64())));
}

/// A vectorised operation whose low bits depend on no higher bits of its operands, nor on their sign.
pub fn wrapping(
    b: &mut Builder<'_>,
    ty: Type,
    d: Operand<'_>,
    sources: [Operand<'_>; 2],
    operation: impl Fn(Integer, u64, u64) -> u64 + Shared,
) -> Translated {
    if ty.lanes() > 1 {
        return elementwise(b, ty, d, sources, operation);
    }
    let (d, sources) = places(b, d, sources)?;
    with_width!(ty, W => binary::<W>(b, d, sources, operation));
    Ok(())
}

/// A vectorised operation on the values of its operands, whose result fits their type.
pub fn ordered(
    b: &mut Builder<'_>,
    ty: Type,
    d: Operand<'_>,
    sources: [Operand<'_>; 2],
    operation: impl Fn(Integer, u64, u64) -> u64 + Shared,
) -> Translated {
    if ty.lanes() > 1 {
        return elementwise(b, ty, d, sources, operation);
    }
    let (d, sources) = places(b, d, sources)?;
    let sources = sources.map(|source| extended(b, ty, source));
    with_width!(signed ty, W => binary::<W>(b, d, sources, operation));
    Ok(())
}

/// An integer source with the same value in at least 32 bits.
pub fn extended(b: &mut Builder<'_>, ty: Type, x: Place) -> Place {
    let integer = Integer::of(ty);
    match (x, x.known()) {
        _ if ty.bits() >= 32 => x,
        (_, Some(bits)) => Place::constant(integer.extend(bits)),
        (Place::Register(register), _) if register.bits <= ty.bits() && !ty.is_signed() => x,
        _ => {
            let word = b.temporary(32);
            map!(b, word, |x: u32| integer.extend(x.into()) as u32);
            word
        }
    }
}

pub fn format(ty: Type) -> Translated<Format> {
    Format::of(ty).ok_or_else(|| Refusal(format!("the machine has no arithmetic for `{ty}`")))
}

pub fn direction(rounding: Option<Rounding>) -> Translated<Direction> {
    Direction::of(rounding).ok_or_else(|| Refusal::new("the machine lacks this rounding mode"))
}

/// Whether subnormal values of `ty` are flushed. Code for a target before sm_20 needs no `.ftz` for that.
pub fn flushes(b: &Builder<'_>, ty: Type, ftz: bool) -> bool {
    let is_old = || b.scope.function.module().target().is_some_and(|it| it.number() < 20);
    ftz || ty == Type::F32 && is_old()
}

pub fn undocumented() -> Refusal {
    Refusal::new("NVIDIA does not document what this form computes")
}
