//! The values of an initialiser or of a section.

use ptxkit::syntax::{Data, Datum};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Object, number, record};

/// Inner braces become inner lists. A field of a texture becomes a dictionary with one key, and a
/// section's types and labels become strings.
pub fn data<'py>(py: Python<'py>, data: &Data) -> PyResult<Vec<Object<'py>>> {
    let (mut items, mut outer, mut field) = (Vec::new(), Vec::new(), None);
    for datum in data.iter() {
        let mut item = match datum {
            Datum::Open => {
                outer.push(std::mem::take(&mut items));
                continue;
            }
            Datum::Field(name) => {
                field = Some(name.as_str());
                continue;
            }
            Datum::Close if outer.len() <= 1 => continue,
            Datum::Close => std::mem::replace(&mut items, outer.pop().unwrap_or_default())
                .into_bound_py_any(py)?,
            Datum::Constant(constant) => number(py, constant)?,
            Datum::Masked { mask, value, .. } => {
                (value as u64 & mask).unbounded_shr(mask.trailing_zeros()).into_bound_py_any(py)?
            }
            Datum::Address(it) => {
                let minus = it.minus.as_ref().map(|label| label.as_str());
                let fields = (it.name.as_str(), it.offset.unwrap_or(0), it.generic, it.mask, minus);
                record(py, "DataAddress", fields)?
            }
            other => other.to_string().into_bound_py_any(py)?,
        };
        if let Some(name) = field.take() {
            let pair = PyDict::new(py);
            pair.set_item(name, item)?;
            item = pair.into_any();
        }
        items.push(item);
    }
    Ok(items)
}
