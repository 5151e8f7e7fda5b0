//! `ParamLayout`: the buffer of a kernel's arguments on one GPU.

use ptxkit::{Target, analysis, syntax};
use pyo3::prelude::*;

use crate::variable::Variable;

/// The buffer of a kernel's arguments on one GPU.
#[pyclass(frozen, get_all, module = "ptxkit")]
pub struct ParamLayout {
    pub params: Vec<Variable>,
    size: u64,
    target: &'static str,
}

impl ParamLayout {
    pub fn new(kernel: syntax::Function<'_>, target: Target) -> Self {
        let layout = analysis::ParamLayout::new(kernel, target);
        let params = layout.params.iter().map(Variable::placed).collect();
        Self { params, size: layout.size, target: target.as_str() }
    }
}

#[pymethods]
impl ParamLayout {
    fn __repr__(&self) -> String {
        format!(
            "<ParamLayout for {}, params: {}, size: {}>",
            self.target,
            self.params.len(),
            self.size
        )
    }
}
