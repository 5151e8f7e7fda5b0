//! Fences. Every access is seen at once, so only the checks need them.

use ptxkit::inst::Inst;
use ptxkit::modifier::{MembarLevel, ProxyKind, Sem, Space};

use super::ordering;
use crate::code::Role;
use crate::race::{Plane, Scope, Semantics};
use crate::translate::{Builder, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    match inst {
        Inst::Fence(it) => {
            // These forms order only mbarriers' set-up or a proxy's accesses.
            let is_special = it.mbarrier_init || it.proxy_kind.is_some();
            let semantics =
                ordering::semantics(if is_special { Sem::Weak } else { it.sem_or_default() });
            fence(b, ordering::scope(it.scope), semantics);
            it.proxy_kind.inspect(|&kind| proxy(b, kind, None));
        }
        Inst::Membar(it) => {
            let scope = if it.level == MembarLevel::Cta { Scope::Block } else { Scope::Device };
            fence(b, scope, ordering::semantics(Sem::Sc));
        }
        Inst::FenceProxy(it) if it.proxy_kind == ProxyKind::TensormapGeneric && it.a.is_none() => {}
        Inst::FenceProxy(it) => {
            let Semantics { acquires, releases } = ordering::semantics(it.sem.unwrap_or(Sem::Weak));
            let scope = it.scope.map_or(Scope::Block, ordering::scope);
            if acquires {
                fence(b, scope, Semantics { acquires, releases: false });
            }
            proxy(b, it.proxy_kind, it.space);
            if releases {
                fence(b, scope, Semantics { acquires: false, releases });
            }
        }
        Inst::MembarProxy(it) => proxy(b, it.proxy_kind, None),
        _ => return None,
    }
    Some(Ok(()))
}

fn fence(b: &mut Builder<'_>, scope: Scope, semantics: Semantics) {
    b.effect(Role::Produces, move |context| {
        // A loop with a fence may well be waiting for a plain store.
        context.polls.saw(0, true);
        context.fence(scope, semantics);
        Ok(())
    });
}

fn proxy(b: &mut Builder<'_>, kind: ProxyKind, space: Option<Space>) {
    let planes: &[Plane] = match (kind, space) {
        (ProxyKind::Async, None) => &[Plane::FencedShared, Plane::FencedGlobal],
        (ProxyKind::Async, Some(Space::Global)) => &[Plane::FencedGlobal],
        (ProxyKind::Async | ProxyKind::AsyncGeneric, _) => &[Plane::FencedShared],
        (ProxyKind::TensormapGeneric, _) => &[Plane::FencedMaps],
        _ => return,
    };
    b.effect(Role::Produces, move |context| {
        context.fence_proxy(planes);
        Ok(())
    });
}
