//! `st.async` and `red.async`: a thread sends a value, and goes on.

use ptxkit::inst::{RedAsync, StAsync};
use ptxkit::modifier::{AtomOp, Scope, Sem, Space};
use ptxkit::syntax::Operand;

use super::bulk::{Delivery, reduction};
use crate::asynchronous::{Move, Source, Transform};
use crate::code::Refusal;
use crate::execute::Access;
use crate::instructions::address::operand_address;
use crate::instructions::atomic;
use crate::instructions::load_store::{self, Layout};
use crate::instructions::ordering::ordering;
use crate::lanes::lanes;
use crate::memory::to_bytes;
use crate::translate::{Builder, Translated};

/// With no mbarrier, nothing tells when it is complete, so it may as well be at once.
pub fn store(b: &mut Builder<'_>, it: &StAsync<'_>) -> Translated {
    let layout = Layout::new(it.ty, it.vec);
    let Some(mbarrier) = it.mbar else {
        let ordering = ordering(
            it.sem.unwrap_or(if it.scope.is_some() { Sem::Relaxed } else { Sem::Weak }),
            it.scope,
        );
        return load_store::store(b, it.a, it.b, it.space, Layout { ordering, ..layout });
    };
    send(b, [it.a, it.b, mbarrier], it.space, layout, None)
}

pub fn reduce(b: &mut Builder<'_>, it: &RedAsync<'_>) -> Translated {
    match it.mbar {
        Some(mbarrier) => {
            send(b, [it.a, it.b, mbarrier], it.space, Layout::new(it.ty, None), Some(it.op))
        }
        None if it.scope == Scope::Cluster => Err(Refusal::new("it names no mbarrier")),
        None => atomic::reduce_at_once(b, it),
    }
}

fn send(
    b: &mut Builder<'_>,
    [to, value, mbarrier]: [Operand<'_>; 3],
    space: Option<Space>,
    layout: Layout,
    op: Option<AtomOp>,
) -> Translated {
    let mut delivery = Delivery::new(b, Some(mbarrier), space, None)?;
    delivery.is_generic = true;
    let transform = op.map_or(Some(Transform::None), |op| reduction(op, layout.ty, false));
    let transform =
        transform.ok_or_else(|| Refusal::new("the machine does not know this reduction"))?;
    let (to, values) = (operand_address(b, to, space)?, b.sources(value)?);
    layout.check(values.len())?;
    let words: Vec<_> = layout.words(&values).into_iter().map(|it| b.readable(it)).collect();
    let (width, size) = (layout.bytes().min(8) as usize, layout.bytes() * layout.count as u32);
    let reach = to.reach.in_shared();
    b.features.is_asynchronous = true;
    b.located_effect(crate::code::Role::Accesses(to.base), move |context| {
        lanes(context.mask).try_for_each(|lane| {
            let (address, mut bytes) = (to.of_lane(context.registers, lane), [0; 16]);
            let to =
                context.span(lane, address, size.into(), Access::new(size.into(), true, reach))?;
            for (bytes, word) in bytes.chunks_mut(width).zip(&words) {
                to_bytes(bytes, word.get(context.registers, lane).into());
            }
            let moves = vec![Move { to, from: Source::Pattern(bytes) }];
            delivery.issue(context, 1 << lane, (moves, transform), Some(size))?;
            context.follow_sent(lane, &words, width, to);
            Ok(())
        })
    });
    Ok(())
}
