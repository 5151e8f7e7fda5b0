//! More shared memory, constant memory or handles than the GPU has.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Space, Target, TypeExt};

use crate::analysis::{MemorySizes, Packing};
use crate::check::prelude::*;
use crate::syntax::{Linkage, Variable};

pub(super) const CHECKS: &[Check] = &[Check::Module(constants), Check::Module(kernels)];

fn constants(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let Some(limit) = context.architectures.iter().map(|it| it.limits().constant_bytes).min()
    else {
        return;
    };
    let undefined = std::cell::LazyCell::new(|| {
        let undefined = context.module.undefined_symbols().into_iter();
        undefined.map(|symbol| symbol.span()).collect::<foldhash::HashSet<_>>()
    });
    // An `.extern` that is defined further on takes its room there.
    let takes_room =
        |it: &&Variable| it.linkage != Some(Linkage::Extern) || undefined.contains(&it.name.span());
    let variables = context.variables().filter(|it| it.space == Space::Const && it.bank.is_none());
    let variables = variables.filter(takes_room);
    let mut ends = variables.clone().scan(Packing::default(), |packing, variable| {
        *packing = packing.then(Packing::of(variable));
        Some((variable, packing.size()))
    });
    if let Some((last, _)) = ends.find(|&(_, end)| end > limit) {
        let size = Packing::all(variables).size();
        let message =
            format!("the module has {size} bytes of `.const` data, but there is room for {limit}");
        let error = Diagnostic::new(Code::TooMuchMemory, last.name.span(), message);
        findings.push(
            error.note("this is the first that does not fit; move large tables to `.global`"),
        );
    }
}

fn kernels(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let module = context.module;
    // Following calls and names is costly, and most kernels would fit even if they used everything.
    let common = || module.variables().chain(module.functions().flat_map(Function::variables));
    let common_bytes = at_most(common());
    let handles = module.variables().filter(|it| it.ty.kind() == TypeKind::Opaque).count() as u64;
    for kernel in module.kernels() {
        let most = common_bytes.saturating_add(at_most(kernel.variables()));
        let may_exceed = |arch: &&Target| {
            let limits = arch.limits();
            most > limits.static_shared_bytes
                || handles > limits.samplers.min(limits.surfaces).into()
        };
        let mut tight = context.architectures.iter().filter(may_exceed);
        findings.extend(tight.find_map(|&arch| excess(kernel, context.memory().of(kernel), arch)));
    }
}

/// The shared memory of these variables, with the most padding that any layout could need.
fn at_most<'a>(variables: impl Iterator<Item = &'a Variable>) -> u64 {
    const DYNAMIC_PADDING: u64 = 16;
    let shared = variables.filter(|variable| variable.space == Space::Shared);
    let sizes =
        shared.map(|it| Packing::of(it).size().saturating_add(it.alignment().max(DYNAMIC_PADDING)));
    sizes.fold(0, u64::saturating_add)
}

fn excess(kernel: Function<'_>, sizes: MemorySizes, arch: Target) -> Option<Diagnostic> {
    let limits = arch.limits();
    let uses = [
        (sizes.shared, limits.static_shared_bytes, "bytes of static `.shared` memory"),
        (sizes.textures, limits.textures.into(), "textures"),
        (sizes.samplers, limits.samplers.into(), "samplers"),
        (sizes.surfaces, limits.surfaces.into(), "surfaces"),
    ];
    let (used, limit, what) = uses.into_iter().find(|(used, limit, _)| used > limit)?;
    let message = format!("this kernel uses {used} {what}, but {arch} allows {limit}");
    let error = Diagnostic::new(Code::TooMuchMemory, kernel.signature().name.span(), message);
    if sizes.shared <= limits.static_shared_bytes {
        return Some(error.note("pass `.u64` handles as parameters instead"));
    }
    let named =
        kernel.named_symbols().filter_map(|symbol| symbol.variable()).chain(kernel.variables());
    let largest = named.filter(|it| it.space == Space::Shared).max_by_key(|it| it.size());
    let error = largest.into_iter().fold(error, |error, largest| {
        error.label(largest.name.span(), format!("this takes {} bytes", largest.size()))
    });
    Some(error.note("an `.extern .shared` array, sized at launch, can be larger"))
}
