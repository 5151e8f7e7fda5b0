//! `Function.run`.

mod argument;
pub mod interpreter;
pub mod loan;

use std::collections::BTreeMap;

use ptxkit::analysis::LaunchBounds;
use ptxkit::{Levels, Target};
use ptxkit_driver::input::{Origin, SourceFiles};
use ptxkit_driver::report::Bugs;
use ptxkit_machine::{Arg, Device, Failure, FailureKind, Gpu, Launch, Program};
use pyo3::exceptions::{PyKeyError, PyTypeError, PyValueError};
use pyo3::prelude::*;

use self::argument::Argument;
use self::interpreter::Interpreter;
use crate::convert::{Object, strings};
use crate::diagnostic::run_error;
use crate::tree::function::Function;

/// The size of a grid or a block: an integer, or up to three.
pub struct Extent(pub [u32; 3]);

impl FromPyObject<'_, '_> for Extent {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let sizes: Vec<u32> =
            if object.len().is_ok() { object.extract()? } else { vec![object.extract()?] };
        if !(1..=3).contains(&sizes.len()) {
            return Err(PyValueError::new_err("a grid or a block has one to three sizes"));
        }
        Ok(Self(std::array::from_fn(|axis| sizes.get(axis).copied().unwrap_or(1))))
    }
}

pub fn required_block(kernel: &Function) -> PyResult<Extent> {
    let missing = || format!("block is needed, since `{}` has no .reqntid", kernel.get().name());
    let block =
        LaunchBounds::of(kernel.get()).block.ok_or_else(|| PyTypeError::new_err(missing()))?;
    Ok(Extent(block.map(|size| size.try_into().unwrap_or(u32::MAX))))
}

pub fn run(
    py: Python<'_>,
    kernel: &Function,
    (launch, levels): (Launch, Levels),
    gpu: Option<Target>,
    objects: &[Object<'_>],
    variables: &BTreeMap<String, Object<'_>>,
) -> PyResult<()> {
    let (module, name, params) =
        (kernel.shared().handle(), kernel.get().name(), kernel.get().params());
    let (launch, path) = (launch.levels(levels.clone()), kernel.shared().path());
    let failed = |failure: Failure| run_error(py, Some(&failure), Vec::new(), (path, &levels));
    let (mut device, program, handle) = py
        .detach(|| {
            let mut device = Device::new(gpu.map_or_else(|| Gpu::for_module(module), Gpu::new)?);
            let program = device.load(module.clone())?;
            device.kernel(program, name).map(|kernel| (device, program, kernel))
        })
        .map_err(failed)?;
    if objects.len() != params.len() {
        let names = strings(params.iter().map(|it| &it.name)).join(", ");
        let (wanted, given) = (params.len(), objects.len());
        return Err(PyTypeError::new_err(format!(
            "{name}({names}) takes {wanted} arguments, not {given}"
        )));
    }

    let (mut values, mut loans) = (Vec::new(), Vec::new());
    for (position, (object, param)) in objects.iter().zip(params).enumerate() {
        match Argument::read(object, param).map_err(|it| about(py, it, param.name.as_str()))? {
            Argument::Value(value) => values.push((position, value)),
            Argument::Array(loan) => loans.push((position, loan)),
        }
    }
    exchange(&mut device, program, variables, |device, address, array| match array {
        Arg::Buffer(bytes) => device.write(address, bytes).map_err(failed),
        Arg::ReadOnly(bytes) => device.write(address, bytes).map_err(failed),
        _ => Ok(()),
    })?;
    let mut args = loan::lend(&mut loans)?;
    args.extend(values.iter().map(|(position, value)| (*position, value.as_arg())));
    args.sort_by_key(|(position, _)| *position);
    let mut args: Vec<_> = args.into_iter().map(|(_, arg)| arg).collect();

    let mut interpreter = Interpreter::new();
    let outcome = py.detach(|| device.launch(handle, &launch, &mut args, &mut interpreter));
    drop(args);
    interpreter.raised.map_or(Ok(()), Err)?;
    let mut failures = Vec::from_iter(outcome.err());
    let is_fatal = |failure: &&Failure| failure.kind() != FailureKind::Findings;
    if !failures.iter().any(|it| is_fatal(&it)) {
        exchange(&mut device, program, variables, |device, address, array| {
            if let Arg::Buffer(bytes) = array {
                failures.extend(device.read(address, bytes).err());
            }
            Ok(())
        })?;
    }
    let mut bugs = Bugs::default();
    for finding in failures.iter().flat_map(Failure::findings) {
        bugs.add(finding, || Origin::of(path.as_ref()));
    }
    let bugs: Vec<_> =
        bugs.finish(&SourceFiles::default()).into_iter().map(|(_, bug)| bug).collect();
    match failures.iter().find(is_fatal) {
        None if bugs.is_empty() => Ok(()),
        fatal => Err(run_error(py, fatal, bugs, (path, &levels))),
    }
}

/// Gives `copy` the address of each variable, and the user's array for it.
fn exchange(
    device: &mut Device,
    program: Program,
    variables: &BTreeMap<String, Object<'_>>,
    mut copy: impl FnMut(&mut Device, u64, Arg<'_>) -> PyResult<()>,
) -> PyResult<()> {
    for (name, object) in variables {
        let place =
            device.variable(program, name).ok_or_else(|| PyKeyError::new_err(name.clone()))?;
        let loan = argument::array(object, "an array or bytes")
            .map_err(|it| about(object.py(), it, name))?;
        let (wanted, given) = (place.end - place.start, loan.bytes() as u64);
        if wanted != given {
            return Err(PyValueError::new_err(format!("`{name}` has {wanted} bytes, not {given}")));
        }
        loan::lend(&mut [(0, loan)])?
            .into_iter()
            .try_for_each(|(_, it)| copy(device, place.start, it))?;
    }
    Ok(())
}

/// Says which parameter or variable an exception is about.
fn about(py: Python<'_>, error: PyErr, name: &str) -> PyErr {
    error.add_note(py, format!("in the value for `{name}`")).err().unwrap_or(error)
}
