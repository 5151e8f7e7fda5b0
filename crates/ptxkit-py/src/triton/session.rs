//! The GPU and the settings of Triton's launches, and where their findings go.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, mem};

use ptxkit::Module;
use ptxkit_driver::config::{Configs, Discovery, Settings};
use ptxkit_driver::input::{Origin, SourceFiles};
use ptxkit_driver::report::Bugs;
use ptxkit_driver::report::relay::{self, LaunchSettings, Relay};
use ptxkit_machine::limits::DEFAULT_BUDGET;
use ptxkit_machine::{Failure, FailureKind, Gpu};
use pyo3::prelude::*;

use crate::convert::{named, value_error};
use crate::diagnostic::{RunError, at_levels, run_error};

#[pyclass(frozen, name = "_Session", module = "ptxkit._native")]
pub struct Session {
    pub gpu: Gpu,
    pub settings: LaunchSettings,
    /// To `ptxkit run`. Without it, findings wait for `take_findings`.
    relay: Option<Relay>,
    bugs: Mutex<Bugs>,
}

#[pymethods]
impl Session {
    #[new]
    fn new(
        gpu: &str,
        seed: u64,
        budget: Option<u64>,
        checks: bool,
        path: PathBuf,
    ) -> PyResult<Self> {
        let configs = Configs::new(Settings::default(), &Discovery::default());
        let config = configs.and_then(|it| it.of(&path)).map_err(value_error)?;
        let (budget, levels) = (budget.unwrap_or(DEFAULT_BUDGET), config.options.levels.clone());
        Self::with(gpu, LaunchSettings { seed, jobs: 0, budget, has_checks: checks, levels }, None)
    }

    #[staticmethod]
    fn of_run() -> PyResult<Self> {
        let relay = Relay(env::var_os(relay::VARIABLE).unwrap_or_default().into());
        let (gpu, settings) = relay.read_settings().map_err(value_error)?;
        Self::with(&gpu, settings, Some(relay))
    }

    #[getter]
    fn capability(&self) -> u32 {
        self.gpu.target().number().into()
    }

    #[getter]
    fn multiprocessors(&self) -> u32 {
        self.gpu.multiprocessors()
    }

    #[getter]
    fn shared_bytes(&self) -> u64 {
        self.gpu.shared_bytes_per_block()
    }

    fn report_problem(&self, problem: String) -> PyResult<()> {
        self.relay.as_ref().map_or(Ok(()), |it| it.send_problem(problem)).map_err(value_error)
    }

    fn take_findings(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let (bugs, mut all) = (mem::take(&mut *self.bugs()), Vec::new());
        for (origin, bug) in bugs.finish(&SourceFiles::default()) {
            let place = (&*origin.file, &self.settings.levels);
            all.extend(at_levels(py, &[bug.diagnostic], place, Some(&bug.module))?);
        }
        Ok(all)
    }
}

impl Session {
    fn with(gpu: &str, settings: LaunchSettings, relay: Option<Relay>) -> PyResult<Self> {
        let gpu = Gpu::new(named(gpu)?).map_err(value_error)?;
        Ok(Self { gpu, settings, relay, bugs: Mutex::default() })
    }

    fn bugs(&self) -> MutexGuard<'_, Bugs> {
        self.bugs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the findings from the script, as a GPU would, and raises whatever else went wrong.
    pub fn pass_on(
        &self,
        py: Python<'_>,
        kernel: &str,
        module: &Module,
        failure: &Failure,
    ) -> PyResult<()> {
        let (path, kind) = (format!("{kernel}.ptx"), failure.kind());
        let summary = format!("the kernel `{kernel}` failed: {}", failure.message());
        let error = match &self.relay {
            Some(relay) => {
                relay.send(kernel, module, failure).map_err(value_error)?;
                if failure.diagnostics().is_empty() && kind != FailureKind::Findings {
                    self.report_problem(summary.clone())?;
                }
                RunError::new_err((summary, kind.as_str(), Vec::<u32>::new()))
            }
            None => {
                for finding in failure.findings() {
                    self.bugs().add(finding, || Origin::of(path.as_ref()));
                }
                run_error(py, Some(failure), Vec::new(), (&path, &self.settings.levels))
            }
        };
        if kind == FailureKind::Findings { Ok(()) } else { Err(error) }
    }
}
