//! The objects of `info`.

use anyhow::{Result, ensure};
use ptxkit::Source;
use ptxkit::analysis::{MemorySizes, RegisterCount, Undefined};
use ptxkit::limits::MAX_DATA_BYTES;
use ptxkit::syntax::{Function, Variable};
use ptxkit_driver::display::demangle;
use ptxkit_driver::input::Origin;
use ptxkit_inline::Requirements;
use serde::{Serialize, Serializer};

use super::head::head;
use super::object::{Keys, List, Object, Table, object};
use crate::analysis::function_stats::{Analyses, Facts};
use crate::analysis::gpu_support;

/// A module with some of its functions. `with_data` adds the initial bytes of its variables.
pub fn info<'m, 'a>(
    origin: &'m Origin,
    analyses: &'m Analyses<'a>,
    functions: &'m [Function<'a>],
    with_data: bool,
) -> Result<impl Serialize> {
    let module = analyses.module;
    let initialised = module.variables().filter(|it| with_data && it.initializer.is_some());
    let bytes = initialised.map(Variable::size).fold(0, u64::saturating_add);
    ensure!(
        bytes <= MAX_DATA_BYTES as u64,
        "{origin} has {bytes} bytes of initialised variables, and --data gives at most {MAX_DATA_BYTES}"
    );
    let definitions = |is_kernel: bool| {
        let listed = functions.iter().filter(move |listed| listed.is_kernel() == is_kernel);
        List(listed.map(move |&listed| Described(analyses.facts(listed))))
    };
    Ok(object! {
        ..head(origin),
        "version": module.version(),
        "min_version": module.try_min_version(None).ok(),
        "min_cuda": gpu_support::oldest_cuda(module).map(|cuda| cuda.to_string()),
        "gpus": gpu_support::gpus(module),
        "target": module.target(),
        "layout_target": analyses.target,
        "address_size": module.address_size(),
        "kernels": definitions(true),
        "functions": definitions(false),
        "undefined": module.undefined().into_iter().map(undefined).collect::<Vec<_>>(),
        "variables": List(module.variables().map(move |it| variable(it, with_data))),
    })
}

/// The `asm` statements of a source file.
pub fn statements(origin: &Origin, source: &Source, statements: &[Requirements]) -> impl Serialize {
    let statements = statements.iter().map(|it| {
        object! {
            "mnemonics": &it.mnemonics,
            "min_target": it.oldest.map(|(target, _)| target),
            "min_version": it.oldest.map(|(_, version)| version),
            ..super::diagnostic::place(source, it.span),
        }
    });
    object! { ..head(origin), "statements": List(statements) }
}

/// A kernel or function.
struct Described<'m, 'a>(Facts<'m, 'a>);

impl Serialize for Described<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let facts = &self.0;
        let function = facts.function;
        let (calls, signature) = (&facts.analyses.calls, function.signature());
        let properties = signature.properties.iter().filter(|it| it.strings.is_empty());
        // A directive that is written twice counts as its last, and a key must not repeat.
        let properties: std::collections::BTreeMap<_, _> =
            properties.map(|it| (it.kind.as_str(), &it.values)).collect();
        let params = function.params().iter().enumerate().map(|(index, variable)| {
            let slot = facts.layout.as_ref().and_then(|layout| layout.params.get(index));
            object! {
                ..declared(variable),
                "size": slot.map_or_else(|| variable.size(), |slot| slot.size),
                "align": slot.map_or_else(|| variable.alignment(), |slot| slot.align),
                "offset"?: function.is_kernel().then(|| slot.map(|slot| slot.offset)),
            }
        });
        let described = object! {
            "name": function.name(),
            "demangled": demangle(function.name()),
            "line": function.statement().location().line,
            "linkage": signature.linkage.map(|linkage| linkage.as_str()),
            "instructions": facts.instructions,
            "mix": Table(facts.mix().into_iter()),
            "params": List(params),
            "params_size": facts.layout.as_ref().map(|layout| layout.size),
            "results": List(signature.results.iter().map(sized)),
            "properties": properties,
            "memory": memory(facts.memory),
            "registers": object! {
                "declared": registers(facts.declared),
                "peak": registers(facts.peak),
            },
            "callees": List(calls.callees(function).map(Function::name)),
            "has_unknown_callees": calls.has_unknown_callees(function),
            "is_recursive": calls.is_recursive(function),
        };
        described.serialize(serializer)
    }
}

fn undefined(undefined: Undefined<'_>) -> impl Serialize {
    object! {
        "name": undefined.symbol.name(),
        "kind": if undefined.symbol.variable().is_some() { "variable" } else { "function" },
        "is_used": undefined.first_use.is_some(),
        "is_system_call": undefined.is_system_call(),
    }
}

pub(super) fn memory(memory: MemorySizes) -> impl Serialize {
    object! {
        "shared": memory.shared,
        "local": memory.local,
        "constant": memory.constant,
        "has_dynamic_shared": memory.has_dynamic_shared,
    }
}

pub(super) fn registers(count: RegisterCount) -> impl Serialize {
    object! { "words": count.words, "predicates": count.predicates }
}

fn declared(variable: &Variable) -> Object<impl Keys> {
    object! { "name": variable.name.as_str(), "space": variable.space, "type": variable.ty }
}

fn sized(variable: &Variable) -> Object<impl Keys> {
    object! { ..declared(variable), "size": variable.size(), "align": variable.alignment() }
}

fn variable(variable: &Variable, with_data: bool) -> impl Serialize {
    let bytes = || variable.initializer.as_ref().and_then(|_| variable.initial_bytes());
    object! {
        ..sized(variable),
        "linkage": variable.linkage.map(|linkage| linkage.as_str()),
        "data"?: with_data.then(|| bytes().map(hex::encode)),
    }
}
