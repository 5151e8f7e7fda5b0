//! What a kernel needs, over all that it can call.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use ptxkit::Diagnostic;
use ptxkit::analysis::{LaunchBounds, ParamLayout};
use ptxkit::modifier::Type;
use ptxkit::syntax::PropertyKind;

use super::{Body, FunctionId, Loaded, VariableId};
use crate::code::{Code, Constant, Features, Op};
use crate::memory::map::{RESERVED_SHARED, RESERVED_SHARED_BYTES, SHARED_BYTES, SHARED_TAGS};
use crate::{Dim3, FailureKind};

/// A kernel's parameters and needs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Its name.
    pub name: String,
    /// Its parameters, in order.
    pub params: Vec<Param>,
    /// The shared memory of its variables, and of those of the functions that it can call.
    pub static_shared_bytes: u64,
    /// The local memory of a thread before it calls anything.
    pub local_bytes: u64,
    /// What its directives say of the block.
    pub bounds: LaunchBounds,
    /// The shape of its clusters, if `.reqnctapercluster` fixes it.
    pub cluster: Option<Dim3>,
    /// Whether it must be launched in clusters, by `.explicitcluster`.
    pub needs_cluster: bool,
    /// Whether its grid counts clusters, by `.blocksareclusters`.
    pub are_blocks_clusters: bool,
}

/// A parameter of a kernel.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Param {
    /// Its name.
    pub name: String,
    /// Where it starts among the parameters, in bytes.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// Its type, or that of its elements. A struct is an array of `.b8`.
    pub ty: Type,
}

pub struct Prepared {
    pub function: FunctionId,
    pub description: Description,
    pub shared: HashMap<VariableId, u64>,
    /// Where dynamic shared memory starts.
    pub dynamic_shared: u64,
    pub features: Features,
    /// See [`first_argument`].
    pub first_argument: u64,
    /// The shared variables of a fixed size, and what the system keeps.
    areas: Vec<SharedArea>,
    has_dynamic_shared: bool,
}

/// A part of a block's shared memory that an access must stay in.
#[derive(Clone)]
pub struct SharedArea {
    /// Its address, which is its place plus a multiple of [`SHARED_BYTES`].
    pub start: u64,
    pub bytes: u64,
    name: Arc<str>,
}

impl fmt::Display for SharedArea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes)
    }
}

impl Prepared {
    pub fn new(program: &Loaded, id: FunctionId) -> Self {
        let codes = reachable(program, id);
        let features = codes.iter().fold(Features::default(), |all, it| all.with(it.features));
        let constants = codes.into_iter().flat_map(|code| &code.constants);
        let used: BTreeSet<_> = constants
            .filter_map(|(_, constant)| match constant {
                Constant::Shared(variable, _) => Some(*variable),
                _ => None,
            })
            .collect();
        let aligned = |end: u64, align| end.checked_next_multiple_of(align).unwrap_or(u64::MAX);
        let (mut shared, mut dynamic, mut areas) = (HashMap::default(), Vec::new(), Vec::new());
        let (mut end, mut dynamic_align) = (u64::from(RESERVED_SHARED_BYTES), 16);
        for id in used {
            let variable = program.variables.shared(id);
            if let Some(bytes) = variable.bytes {
                let start = aligned(end, variable.align);
                let tagged =
                    start.wrapping_add((1 + areas.len() as u64 % (SHARED_TAGS - 2)) * SHARED_BYTES);
                shared.insert(id, tagged);
                areas.push(SharedArea {
                    start: tagged,
                    bytes,
                    name: format!("`{}`", variable.name).into(),
                });
                end = start.saturating_add(bytes);
            } else {
                dynamic_align = variable.align.max(dynamic_align);
                dynamic.push(id);
            }
        }
        let dynamic_shared = if dynamic.is_empty() { end } else { aligned(end, dynamic_align) };
        let has_dynamic_shared = !dynamic.is_empty();
        let name = "the system's shared memory".into();
        areas.push(SharedArea {
            start: RESERVED_SHARED.into(),
            bytes: RESERVED_SHARED_BYTES.into(),
            name,
        });
        areas.sort_by_key(|area| area.start);
        shared.extend(dynamic.into_iter().map(|id| (id, dynamic_shared)));

        let kernel = program.function(id);
        let layout = ParamLayout::new(kernel, program.gpu.target());
        let first_argument = first_argument(&layout);
        let params = layout.params.into_iter().map(|slot| Param {
            name: slot.variable.name.as_str().into(),
            offset: slot.offset,
            size: slot.size,
            ty: slot.variable.ty,
        });
        let has = |kind| kernel.signature().property(kind).is_some();
        let description = Description {
            name: kernel.name().into(),
            params: params.collect(),
            static_shared_bytes: dynamic_shared - u64::from(RESERVED_SHARED_BYTES),
            local_bytes: program.code(id).frame.bytes.into(),
            bounds: LaunchBounds::of(kernel),
            needs_cluster: has(PropertyKind::ExplicitCluster),
            are_blocks_clusters: has(PropertyKind::BlocksAreClusters),
            cluster: kernel.signature().property(PropertyKind::ReqNCtaPerCluster).map(|it| {
                let size =
                    |axis| it.values.get(axis).map_or(1, |&it: &u64| it.min(u32::MAX.into()));
                Dim3([0, 1, 2].map(|axis| size(axis) as u32))
            }),
        };
        Self {
            function: id,
            description,
            shared,
            dynamic_shared,
            features,
            first_argument,
            areas,
            has_dynamic_shared,
        }
    }

    /// All those of a block that has so many dynamic bytes, in the order of their addresses.
    pub fn shared_areas(&self, bytes: u64) -> Vec<SharedArea> {
        let dynamic =
            SharedArea { start: self.dynamic_shared, bytes, name: "dynamic shared memory".into() };
        let dynamic = (self.has_dynamic_shared || bytes > 0).then_some(dynamic);
        dynamic.into_iter().chain(self.areas.iter().cloned()).collect()
    }

    pub fn unsupported(&self, program: &Loaded) -> Vec<Diagnostic> {
        let codes = reachable(program, self.function).into_iter();
        let ops = codes.flat_map(|code| (0..code.ops.len()).map(move |pc| (code, pc)));
        ops.filter_map(|(code, pc)| {
            let Op::Refused(refusal) = &code.ops[pc] else { return None };
            let (span, subject) = program.sites.named(code.flows[pc].site);
            let message = format!("{subject} {}", refusal.predicate());
            Some(FailureKind::Unsupported.diagnostic(span, message))
        })
        .collect()
    }
}

/// Where the parameters start in their state space. Some GPUs align them counting from further back.
pub fn first_argument(layout: &ParamLayout<'_>) -> u64 {
    let strictest = layout.params.iter().max_by_key(|it| it.align);
    strictest.map_or(0, |it| it.offset.wrapping_neg() % it.align.clamp(1, 1 << 16))
}

/// A kernel and the functions that it can call.
fn reachable(program: &Loaded, kernel: FunctionId) -> Vec<&Code> {
    let (mut found, mut seen) = (vec![program.code(kernel)], HashSet::default());
    let (mut next, mut has_pointers) = (0, false);
    while let Some(&code) = found.get(next) {
        let is_first = code.calls_through_pointer && !std::mem::replace(&mut has_pointers, true);
        let pointed_at = if is_first { program.pointed_at() } else { &[] };
        for &callee in code.callees.iter().chain(pointed_at) {
            if matches!(program.functions.body(callee), Body::Function) && seen.insert(callee) {
                found.push(program.code(callee));
            }
        }
        next += 1;
    }
    found
}
