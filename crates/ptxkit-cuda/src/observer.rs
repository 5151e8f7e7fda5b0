//! What a run tells its caller.

use std::fmt;
use std::path::Path;

use ptxkit::{Module, Target};
use ptxkit_machine::{Failure, Finding, Launch};

/// Watches a run. Its methods are called from a thread for each thread of the program.
///
/// A module comes with the `file` that it was loaded from, or else that of the executable.
pub trait Observer: Sync {
    /// Adds to a launch what the program has no say in, such as the seed.
    fn configure(&self, launch: Launch) -> Launch;

    /// A launch starts. The result is told how many blocks are done, and of how many.
    fn progress<'k>(&self, kernel: &'k str) -> Box<dyn FnMut(u64, u64) + 'k>;

    /// The checks have found this. The program does not learn of it, as it would not on a GPU.
    fn found(&self, file: &Path, finding: &Finding);

    /// The machine cannot load a module, or a launch of it was refused or ended early.
    fn failed(&self, file: &Path, module: &Module, failure: &Failure);

    /// Something outside any PTX has spoilt the run.
    fn problem(&self, problem: &Problem);

    /// Something that the user should know, though the run may yet succeed.
    fn warning(&self, message: &str);

    /// Kernels printed this, and their process ended before it could be written there.
    fn print(&self, bytes: &[u8]);
}

/// A reason why a run cannot count as a success, whatever the program makes of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// This call, or this use of one, is not implemented.
    Unsupported(String),
    /// This file has a CUDA runtime, or a library of NVIDIA's, that needs the real driver.
    ForeignRuntime(String),
    /// The program's code has no PTX that the GPU can run.
    NoPtx {
        /// The GPU of the run.
        gpu: Target,
        /// What there is PTX for.
        targets: Vec<Target>,
    },
    /// A fatbin is damaged, or its modules do not link, for this reason.
    InvalidImage(String),
    /// `<<<...>>>` launched nothing, for this reason, and the program never asked.
    IgnoredLaunch(String),
    /// ptxkit itself failed, for this reason.
    Internal(String),
}

impl Problem {
    /// What the user can do about it.
    pub fn help(&self) -> Option<String> {
        Some(match self {
            Self::ForeignRuntime(_) => "build it with CUDA 13 and `-cudart shared`, which \
                 NVCC_APPEND_FLAGS can add to any build; in CMake, set CMAKE_CUDA_RUNTIME_LIBRARY \
                 to Shared. NVIDIA's libraries, such as cuBLAS, cannot be run"
                .into(),
            Self::NoPtx { gpu, targets } => {
                let arch = gpu.as_str().replace("sm", "compute");
                let build = format!("build it with `-gencode arch={arch},code={arch}`");
                match targets.first() {
                    Some(target) => format!("pass `--gpu {target}`, or {build}"),
                    None => format!(
                        "{build}; code that is compiled as the program runs must be loaded as PTX, not as a cubin"
                    ),
                }
            }
            Self::IgnoredLaunch(_) => "`cudaGetLastError` after a launch tells of this".into(),
            _ => return None,
        })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported(call) => {
                write!(f, "the program calls {call}, which is not supported")
            }
            Self::ForeignRuntime(file) => {
                write!(f, "{file} has a CUDA runtime of its own, which needs NVIDIA's driver")
            }
            Self::NoPtx { targets, .. } if targets.is_empty() => {
                write!(f, "the program's kernels are machine code, with no PTX")
            }
            Self::NoPtx { gpu, targets } => {
                let targets: Vec<_> = targets.iter().map(|target| target.as_str()).collect();
                write!(f, "the program has PTX for {}, which {gpu} cannot run", targets.join(", "))
            }
            Self::InvalidImage(reason) => {
                write!(f, "the program's code cannot be loaded: {reason}")
            }
            Self::IgnoredLaunch(reason) => {
                write!(f, "a kernel was not launched, and the program did not notice: {reason}")
            }
            Self::Internal(reason) => write!(f, "ptxkit cannot serve the program: {reason}"),
        }
    }
}

impl std::error::Error for Problem {}
