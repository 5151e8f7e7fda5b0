//! What a function needs to be launched: its parameters, memory and registers.

use ptxkit::Target;
use ptxkit::analysis::{LaunchBounds, MemorySizes, ParamLayout, RegisterCount};
use ptxkit::syntax::Function;
use pyo3::prelude::*;

use crate::convert::{Object, named, record, value_error};
use crate::tree::variable::Variable;

fn placed(layout: &ParamLayout<'_>) -> Vec<Variable> {
    layout.params.iter().map(Variable::placed).collect()
}

fn gpu(function: Function<'_>, target: Option<&str>) -> PyResult<Target> {
    match target {
        Some(name) => named(name),
        None => ParamLayout::default_target(function.module()).map_err(value_error),
    }
}

/// They have offsets only in a kernel for a known target.
pub fn params(function: Function<'_>) -> Vec<Variable> {
    match ParamLayout::default_target(function.module()) {
        Ok(target) if function.is_kernel() => placed(&ParamLayout::new(function, target)),
        _ => Variable::all(function.params()),
    }
}

pub fn param_layout<'py>(
    py: Python<'py>,
    kernel: Function<'_>,
    target: Option<&str>,
) -> PyResult<Object<'py>> {
    if !kernel.is_kernel() {
        let name = kernel.name();
        return Err(value_error(format!("`{name}` is not a kernel, so it has no layout")));
    }
    let target = gpu(kernel, target)?;
    let layout = ParamLayout::new(kernel, target);
    record(py, "ParamLayout", (placed(&layout), layout.size, target.as_str()))
}

pub fn launch_bounds<'py>(
    py: Python<'py>,
    kernel: Function<'_>,
    target: Option<&str>,
) -> PyResult<Object<'py>> {
    let it = LaunchBounds::of(kernel);
    let (block, limit) = (it.block.map(<(_, _, _)>::from), it.register_limit(gpu(kernel, target)?));
    record(py, "LaunchBounds", (block, it.max_threads, it.min_blocks, it.max_registers, limit))
}

pub fn memory(py: Python<'_>, it: MemorySizes) -> PyResult<Object<'_>> {
    let fields = (
        it.shared,
        it.local,
        it.constant,
        it.has_dynamic_shared,
        it.textures,
        it.samplers,
        it.surfaces,
    );
    record(py, "MemorySizes", fields)
}

pub fn registers(py: Python<'_>, count: RegisterCount) -> PyResult<Object<'_>> {
    record(py, "RegisterCount", (count.words, count.predicates))
}
