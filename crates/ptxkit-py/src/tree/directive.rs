//! Directives and signatures, as records.

use std::collections::BTreeMap;

use ptxkit::syntax::{Directive, Linkage, Signature};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::data::data;
use super::variable::Variable;
use crate::convert::{Object, record, strings};

pub fn properties(signature: &Signature) -> BTreeMap<&'static str, Vec<u64>> {
    signature.properties.iter().map(|it| (it.kind.as_str(), it.values.clone())).collect()
}

pub fn signature<'py>(py: Python<'py>, it: &Signature) -> PyResult<Object<'py>> {
    let (params, results) = (Variable::all(&it.params), Variable::all(&it.results));
    let linkage = it.linkage.map(Linkage::as_str);
    record(
        py,
        "Signature",
        (it.name.as_str(), it.is_kernel, linkage, params, results, properties(it)),
    )
}

pub fn directive<'py>(py: Python<'py>, directive: &Directive) -> PyResult<Object<'py>> {
    let values = PyDict::new(py);
    macro_rules! set {
        ($($key:ident: $value:expr),*) => {{ $(values.set_item(stringify!($key), $value)?;)* }};
    }
    match directive {
        Directive::Version(version) => set!(version: version.to_string()),
        Directive::Target(names) => set!(names: strings(names)),
        Directive::AddressSize(bits) => set!(bits: bits),
        Directive::File(it) => {
            set!(index: it.index, name: &it.name, timestamp: it.timestamp, size: it.size);
        }
        Directive::Loc(it) => {
            let call = it.inlined_at.as_ref().map(|call| (call.file, call.line, call.column));
            set!(file: it.file, line: it.line, column: it.column, inlined_at: call);
        }
        Directive::Section(it) => set!(name: it.name.as_str(), data: data(py, &it.data)?),
        Directive::Pragma(texts) => set!(strings: texts),
        Directive::Alias(it) => set!(name: it.name.as_str(), target: it.target.as_str()),
        Directive::BranchTargets(it) => {
            set!(label: it.label.as_str(), targets: strings(&it.targets))
        }
        Directive::CallTargets(it) => set!(label: it.label.as_str(), targets: strings(&it.targets)),
        Directive::CallPrototype(it) => {
            set!(label: it.name.as_str(), signature: signature(py, it)?)
        }
        other => set!(text: other.to_string()),
    }
    record(py, "Directive", (directive.keyword().trim_start_matches('.'), values))
}
