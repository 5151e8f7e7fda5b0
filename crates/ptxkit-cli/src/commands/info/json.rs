//! `info --format json`.

use std::io::Write;

use anyhow::{Result, ensure};
use ptxkit::analysis::RegisterCount;
use ptxkit::limits::MAX_DATA_BYTES;
use ptxkit::syntax::{Function, Variable};
use serde_json::{Map, Value, json};

use super::facts::{Analyses, Facts};
use crate::input::Origin;
use crate::json::{List, write_module};
use crate::names;

pub fn write<'a>(
    out: &mut impl Write,
    origin: &Origin,
    analyses: &Analyses<'a>,
    functions: &[Function<'a>],
    with_data: bool,
) -> Result<()> {
    let module = analyses.module;
    let initialised = module.variables().filter(|it| with_data && it.initializer.is_some());
    let bytes = initialised.map(Variable::size).fold(0, u64::saturating_add);
    ensure!(
        bytes <= MAX_DATA_BYTES as u64,
        "{origin} has {bytes} bytes of initialised variables, and --data gives at most {MAX_DATA_BYTES}"
    );
    let values = [
        ("version", json!(module.version())),
        ("min_version", json!(module.min_version())),
        ("target", json!(module.target())),
        ("layout_target", json!(analyses.target)),
        ("address_size", json!(module.address_size())),
    ];
    let definitions = |is_kernel: bool| {
        let listed = functions.iter().filter(move |listed| listed.is_kernel() == is_kernel);
        List::new(listed.map(|&listed| function(&analyses.facts(listed))))
    };
    let lists = [
        ("kernels", definitions(true)),
        ("functions", definitions(false)),
        ("variables", List::new(module.variables().map(|it| variable(it, with_data)))),
    ];
    Ok(write_module(out, origin, &values, &lists)?)
}

fn function(facts: &Facts<'_, '_>) -> Value {
    let Facts { function, memory, .. } = *facts;
    let (calls, signature) = (&facts.analyses.calls, function.signature());
    let registers =
        |count: RegisterCount| json!({ "words": count.words, "predicates": count.predicates });
    let properties = signature.properties.iter().filter(|property| property.strings.is_empty());
    let properties = properties.map(|it| (it.kind.as_str().to_owned(), json!(it.values)));
    let mix = facts.mix().into_iter().map(|(class, count)| (class.to_owned(), count.into()));
    json!({
        "name": function.name(),
        "demangled": names::demangle(function.name()),
        "line": function.statement().location().line,
        "linkage": signature.linkage.map(|linkage| linkage.as_str()),
        "instructions": facts.instructions,
        "mix": mix.collect::<Map<_, _>>(),
        "params": params(facts),
        "params_size": facts.layout.as_ref().map(|layout| layout.size),
        "results": signature.results.iter().map(param).collect::<Value>(),
        "properties": properties.collect::<Map<_, _>>(),
        "memory": {
            "shared": memory.shared,
            "local": memory.local,
            "constant": memory.constant,
            "has_dynamic_shared": memory.has_dynamic_shared,
        },
        "registers": { "declared": registers(facts.declared), "peak": registers(facts.peak) },
        "callees": calls.callees(function).map(Function::name).collect::<Value>(),
        "has_unknown_callees": calls.has_unknown_callees(function),
        "is_recursive": calls.is_recursive(function),
    })
}

fn params(facts: &Facts<'_, '_>) -> Value {
    let Some(layout) = &facts.layout else {
        return facts.function.params().iter().map(param).collect();
    };
    let placed = layout.params.iter().map(|slot| {
        let mut object = param(slot.variable);
        for (key, bytes) in [("size", slot.size), ("align", slot.align), ("offset", slot.offset)] {
            object[key] = bytes.into();
        }
        object
    });
    placed.collect()
}

fn param(variable: &Variable) -> Value {
    json!({
        "name": variable.name.as_str(),
        "space": variable.space,
        "type": variable.ty,
        "size": variable.size(),
        "align": variable.alignment(),
    })
}

fn variable(variable: &Variable, with_data: bool) -> Value {
    let mut object = param(variable);
    object["linkage"] = json!(variable.linkage.map(|linkage| linkage.as_str()));
    if with_data {
        let bytes = variable.initializer.as_ref().and_then(|_| variable.initial_bytes());
        object["data"] = json!(bytes.map(hex::encode));
    }
    object
}
