//! Names the host languages.

use std::path::Path;
use std::str::FromStr;

use ptxkit::UnknownName;

/// A language that PTX is written inside of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// CUDA C++, with `asm`.
    Cuda,
    /// Python, with Triton's `inline_asm_elementwise`, CuTe DSL's `inline_ptx` or MLIR's `llvm.inline_asm`.
    Python,
    /// Rust, with `asm!`.
    Rust,
}

impl Language {
    /// The language that the extension of a file stands for.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cu" | "cuh" | "h" | "hh" | "hpp" | "hxx" | "h++" | "inl" | "inc" | "ipp" | "tpp"
            | "txx" | "tcc" | "cuinc" | "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cuda,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name {
            "cuda" => Ok(Self::Cuda),
            "python" => Ok(Self::Python),
            "rust" => Ok(Self::Rust),
            _ => Err(ptxkit_isa::unknown_name(name, "`cuda`, `python` or `rust`")),
        }
    }
}
