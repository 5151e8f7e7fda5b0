//! A compiled Triton kernel, loaded and translated once.

use std::sync::{Arc, Mutex, PoisonError};

use ptxkit::{Module, Parser};
use ptxkit_machine::{Arg, Device, Failure, HostMemory, Launch};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyMemoryView;

use super::Session;
use crate::convert::{Object, value_error};
use crate::run::interpreter::Interpreter;
use crate::run::loan::{Exclusive, Loan};

/// Kernels share nothing but the script's tensors, so each has a device of its own.
#[pyclass(frozen, name = "_Kernel", module = "ptxkit._native")]
pub struct Kernel {
    session: Py<Session>,
    name: String,
    module: Arc<Module>,
    device: Mutex<Device>,
    handle: ptxkit_machine::Kernel,
    #[pyo3(get)]
    param_sizes: Vec<u64>,
}

/// A tensor's storage, and what messages call it.
struct Storage(Exclusive, String);

impl HostMemory for Storage {
    fn bytes(&mut self) -> &mut [u8] {
        self.0.bytes()
    }

    fn name(&self) -> Option<&str> {
        Some(&self.1)
    }
}

#[pymethods]
impl Kernel {
    #[new]
    fn new(py: Python<'_>, session: Py<Session>, name: String, ptx: String) -> PyResult<Self> {
        let (module, mut device) =
            (Arc::new(Parser::new().parse(ptx)), Device::new(session.get().gpu));
        let loaded = py.detach(|| {
            let program = device.load(Arc::clone(&module))?;
            let handle = device.kernel(program, &name)?;
            Ok((handle, device.describe(handle)?.params.iter().map(|it| it.size).collect()))
        });
        let (handle, param_sizes) = loaded.map_err(|failure: Failure| {
            let raised = session.get().pass_on(py, &name, &module, &failure);
            raised.err().unwrap_or_else(|| value_error(failure))
        })?;
        Ok(Self { session, name, module, device: device.into(), handle, param_sizes })
    }

    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn launch(
        &self,
        py: Python<'_>,
        grid: [u32; 3],
        threads: u32,
        cluster: u32,
        shared_bytes: u64,
        cooperative: bool,
        args: Vec<PyBackedBytes>,
        storages: Vec<(u64, String, Object<'_>)>,
    ) -> PyResult<u64> {
        let launch = Launch::new(grid, threads).shared_bytes(shared_bytes).cooperative(cooperative);
        let launch = if cluster > 1 { launch.cluster(cluster) } else { launch };
        let launch = self.session.get().settings.apply(launch);
        let loans =
            storages.iter().map(|(.., buffer)| Loan::of_buffer(&PyMemoryView::from(buffer)?));
        let loans = Exclusive::all(loans.collect::<PyResult<_>>()?)?;
        let places: Vec<_> = storages.iter().map(|(address, name, _)| (*address, name)).collect();

        let mut interpreter = Interpreter::new();
        let outcome = py.detach(|| {
            let mut device = self.device.lock().unwrap_or_else(PoisonError::into_inner);
            let attached = places.iter().zip(loans).try_for_each(|(&(address, name), loan)| {
                device.attach(address, Box::new(Storage(loan, name.clone())))
            });
            let mut args: Vec<_> = args.iter().map(|bytes| Arg::Bytes(bytes)).collect();
            let outcome = attached
                .and_then(|()| device.launch(self.handle, &launch, &mut args, &mut interpreter));
            places.iter().for_each(|&(address, _)| _ = device.detach(address));
            outcome
        });
        let passed = match &outcome {
            Ok(_) => Ok(()),
            Err(failure) => self.session.get().pass_on(py, &self.name, &self.module, failure),
        };
        interpreter.raised.map_or(passed, Err)?;
        Ok(outcome.map_or(0, |report| report.steps))
    }
}
