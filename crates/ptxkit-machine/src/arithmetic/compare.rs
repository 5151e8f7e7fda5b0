//! Comparison and selection.

use ptxkit::inst::{Inst, Set, Setp, Slct, Testp};
use ptxkit::modifier::{BoolOp, CmpOp, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::float::{Format, native};
use ptxkit_ops::packed::Layout;
use ptxkit_ops::{Integer, Relation, select};

use super::emit::{
    elementwise, extended, flushes, format, map, places, scalar, scalar_at, undocumented,
    with_width,
};
use super::float::Reader;
use crate::translate::{Builder, Place, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match *inst {
        Inst::Setp(it) => setp(b, it),
        Inst::Set(it) => set(b, it),
        Inst::Selp(it) => places(b, it.d, [it.a, it.b, it.c])
            .map(|(d, [x, y, predicate])| selp(b, it.ty, d, [x, y], predicate)),
        Inst::Slct(it) => slct(b, it),
        Inst::Testp(it) => testp(b, it),
        _ => return None,
    })
}

#[derive(Clone, Copy)]
struct Comparison {
    cmp: CmpOp,
    ty: Type,
    ftz: bool,
    sources: [Place; 2],
}

impl Comparison {
    /// Compares element `index` of the sources into the predicate `p`.
    fn emit(self, b: &mut Builder<'_>, p: Place, index: u32) -> Translated {
        let Self { ty, sources: [x, y], .. } = self;
        let (relation, ftz) = (Relation::of(self.cmp), flushes(b, ty, self.ftz));
        let [x, y] = [x, y].map(|it| if ty.is_float() { it } else { extended(b, ty, it) });
        // The commonest comparisons get loops of their own, which also serve their mirror images and opposites.
        let find = |wanted: Relation| {
            let is = |it: Relation| {
                Relation { unordered: it.unordered && ty.is_float(), ..it } == wanted
            };
            match relation.opposite() {
                _ if is(relation) => Some((x, y, false)),
                _ if is(relation.swapped()) => Some((y, x, false)),
                opposite if is(opposite) => Some((x, y, true)),
                opposite => is(opposite.swapped()).then_some((y, x, true)),
            }
        };
        const EQUAL: Relation = Relation::of(CmpOp::Eq);
        const LESS: Relation = Relation::of(CmpOp::Lt);
        const AT_MOST: Relation = Relation::of(CmpOp::Le);
        match (ty, find(EQUAL), find(LESS), find(AT_MOST)) {
            (Type::F32, Some((x, y, flip)), ..) if !ftz => {
                map!(b, p, |x: f32, y: f32| EQUAL.holds(x, y) ^ flip)
            }
            (Type::F32, _, Some((x, y, flip)), _) if !ftz => {
                map!(b, p, |x: f32, y: f32| LESS.holds(x, y) ^ flip)
            }
            (Type::F32, .., Some((x, y, flip))) if !ftz => {
                map!(b, p, |x: f32, y: f32| AT_MOST.holds(x, y) ^ flip)
            }
            (Type::F32, ..) => map!(b, p, |x: f32, y: f32| {
                relation.holds(native::flush(x, ftz), native::flush(y, ftz))
            }),
            (Type::F64, ..) => map!(b, p, |x: f64, y: f64| relation.holds(x, y)),
            _ if ty.is_float() => {
                let reader = Reader::new(ty, ftz)?;
                map!(b, p, |x: u32, y: u32| relation
                    .holds(reader.get(x.into(), index), reader.get(y.into(), index)));
            }
            (_, Some((x, y, flip)), ..) => {
                with_width!(ty, W => map!(b, p, |x: W, y: W| EQUAL.holds(x, y) ^ flip))
            }
            (_, _, Some((x, y, flip)), _) => {
                with_width!(signed ty, W => map!(b, p, |x: W, y: W| LESS.holds(x, y) ^ flip));
            }
            _ => return Err(undocumented()),
        }
        Ok(())
    }

    /// Writes two predicates, each joined with `c`: the outcomes for a pair, or else the outcome and its opposite.
    fn emit_both(
        self,
        b: &mut Builder<'_>,
        results: [Place; 2],
        op: Option<BoolOp>,
        c: Option<Operand<'_>>,
    ) -> Translated {
        if results[1] == Place::Sink && op.is_none() {
            return self.emit(b, results[0], 0);
        }
        let c = c.map_or(Ok(Place::Sink), |c| b.source(c))?;
        let [first, second] = [(); 2].map(|()| b.temporary(1));
        self.emit(b, first, 0)?;
        match self.ty.lanes() {
            1 => map!(b, second, |first: bool| !first),
            _ => self.emit(b, second, 1)?,
        }
        combine(b, op, results, [first, second], c);
        Ok(())
    }
}

/// Joins each of two outcomes with the predicate `c`.
pub fn combine(
    b: &mut Builder<'_>,
    op: Option<BoolOp>,
    [p, q]: [Place; 2],
    [x, y]: [Place; 2],
    c: Place,
) {
    map!(b, (p, q), |x: bool, y: bool, c: bool| {
        (ptxkit_ops::combine(op, x, c), ptxkit_ops::combine(op, y, c))
    });
}

fn setp(b: &mut Builder<'_>, it: Setp<'_>) -> Translated {
    let (p, sources) = places(b, it.p, [it.a, it.b])?;
    let q = b.optional_destination(it.q)?;
    Comparison { cmp: it.cmp, ty: it.ty, ftz: it.ftz, sources }.emit_both(
        b,
        [p, q],
        it.bool_op,
        it.c,
    )
}

fn set(b: &mut Builder<'_>, it: Set<'_>) -> Translated {
    let Some(dtype) = it.dtype else {
        let relation = Relation::of(it.cmp);
        return elementwise(b, it.ty, it.d, [it.a, it.b], move |ty, x, y| {
            select(u64::MAX, 0, ty.compare(relation, x, y))
        });
    };
    let (d, sources) = places(b, it.d, [it.a, it.b])?;
    let comparison = Comparison { cmp: it.cmp, ty: it.ty, ftz: it.ftz, sources };
    let truth = Format::of(dtype).map_or(Integer::of(dtype).not(0), Format::one);
    let (layout, low) = (Layout::of(it.ty), b.temporary(1));
    let high = if layout.count > 1 { b.temporary(1) } else { Place::Sink };
    comparison.emit_both(b, [low, high], it.bool_op, it.c)?;
    match high {
        Place::Sink => selp(b, dtype, d, [truth, 0].map(Place::constant), low),
        _ => scalar_at(b, d, [low, high], move |outcomes| {
            layout.pack(|index| select(truth, 0, outcomes[index as usize] != 0))
        }),
    }
    Ok(())
}

fn selp(b: &mut Builder<'_>, ty: Type, d: Place, [x, y]: [Place; 2], predicate: Place) {
    with_width!(ty, W => map!(b, d, |x: W, y: W, predicate: bool| select(x, y, predicate)));
}

fn slct(b: &mut Builder<'_>, it: Slct<'_>) -> Translated {
    let (d, [x, y, z]) = places(b, it.d, [it.a, it.b, it.c])?;
    let (sources, predicate) = ([z, Place::constant(0)], b.temporary(1));
    Comparison { cmp: CmpOp::Ge, ty: it.ctype, ftz: it.ftz, sources }.emit(b, predicate, 0)?;
    selp(b, it.ty, d, [x, y], predicate);
    Ok(())
}

fn testp(b: &mut Builder<'_>, it: Testp<'_>) -> Translated {
    let format = format(it.ty)?;
    let class = it.op.filter(|&class| format.test(class, 0).is_some()).ok_or_else(undocumented)?;
    scalar(b, it.p, [it.a], move |[x]| (format.test(class, x) == Some(true)).into())
}
