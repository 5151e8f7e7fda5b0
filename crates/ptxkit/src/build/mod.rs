//! Builds kernels and modules from the typed structs of [`inst`](crate::inst).
//!
//! ```
//! use ptxkit::Version;
//! use ptxkit::build::{FunctionBuilder, ModuleBuilder};
//! use ptxkit::inst::{Mov, Ret};
//! use ptxkit::modifier::Type;
//!
//! let mut kernel = FunctionBuilder::kernel("idle")?;
//! let thread = kernel.add_register(Type::U32);
//! kernel.push(Mov::new(Type::U32, &thread, "%tid.x"));
//! kernel.push(Ret::new());
//!
//! let mut module = ModuleBuilder::new(Version::new(8, 0), "sm_80".parse()?);
//! module.add_function(kernel);
//! assert!(module.finish()?.source().text().contains("%u32_0, %tid.x;"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod function;
mod guarded;
mod instruction;

use std::cell::LazyCell;
use std::fmt::{self, Display};

pub use function::FunctionBuilder;
pub use guarded::Guarded;
pub(crate) use guarded::overwrites_guard;
pub use instruction::instruction;

use crate::diagnostic::wording::quote;
use crate::edit::files::FileTable;
use crate::lex::scan;
use crate::syntax::Variable;
use crate::{Diagnostic, Module, ParseError, Parser, Target, Version};

/// A module with 64-bit addresses under construction. Its variables come first, then its functions in the
/// order that they were added.
#[derive(Debug, Clone)]
#[must_use]
pub struct ModuleBuilder {
    version: Version,
    target: Target,
    variables: Vec<Variable>,
    functions: Vec<Piece>,
}

#[derive(Debug, Clone)]
enum Piece {
    Text(String),
    /// A function of another module, with the `.file`s that its `.loc`s name.
    WithFiles(String),
}

impl ModuleBuilder {
    /// A module with only its header.
    pub fn new(version: Version, target: Target) -> Self {
        Self { version, target, variables: Vec::new(), functions: Vec::new() }
    }

    /// Declares a variable.
    ///
    /// # Errors
    ///
    /// If its name is not a PTX name.
    pub fn add_variable(&mut self, variable: &Variable) -> Result<(), BuildError> {
        push_variable(&mut self.variables, variable)
    }

    /// Adds a kernel, a function or a prototype: a [`FunctionBuilder`], a parsed function, or text.
    /// A parsed function keeps its source lines: its files are added, and its `.loc`s are renumbered.
    pub fn add_function(&mut self, function: impl Display) {
        let text = function.to_string();
        let with_files = text.contains(".loc").then(|| format!("{function:#}"));
        let with_files = with_files.filter(|with_files| *with_files != text);
        self.functions.push(with_files.map_or(Piece::Text(text), Piece::WithFiles));
    }

    /// The formatted module.
    ///
    /// # Errors
    ///
    /// If [`Module::check`] finds an error.
    pub fn finish(self) -> Result<Module, BuildError> {
        let Self { version, target, variables, functions } = self;
        let mut text = format!(".version {version}\n.target {target}\n.address_size 64\n\n");
        text.extend(variables.iter().map(|variable| format!("{variable};\n")));
        let module = crate::format(text + &join(&functions))
            .map_or_else(ParseError::into_module, |formatted| Parser::new().parse(formatted));
        let errors: Vec<_> = module.check().into_iter().filter(Diagnostic::is_error).collect();
        if errors.is_empty() {
            Ok(module)
        } else {
            Err(BuildError(Cause::Invalid(Box::new(module), errors)))
        }
    }
}

/// The files of parsed functions get numbers that the other pieces do not use.
fn join(pieces: &[Piece]) -> String {
    let mut files = LazyCell::new(|| {
        let texts = pieces.iter().filter_map(|piece| match piece {
            Piece::Text(text) => Some(text.as_str()),
            Piece::WithFiles(_) => None,
        });
        FileTable::of(&Parser::new().parse(texts.collect::<Vec<_>>().join("\n")))
    });
    let texts = pieces.iter().map(|piece| match piece {
        Piece::Text(text) => format!("\n{text}\n"),
        Piece::WithFiles(text) => {
            format!("\n{}\n", files.adopt(&Parser::new().parse(text.as_str())))
        }
    });
    texts.collect()
}

/// Refuses text that is not one identifier, with the reason.
pub(crate) fn require_name(text: &str) -> Result<(), String> {
    let bytes = text.as_bytes();
    let is_name = scan::starts_name(bytes, 0) && scan::name_end(bytes, 0) == bytes.len();
    if is_name { Ok(()) } else { Err(format!("{} is not a PTX name", quote(text))) }
}

fn push_variable(variables: &mut Vec<Variable>, variable: &Variable) -> Result<(), BuildError> {
    require_name(variable.name.as_str()).map_err(BuildError::invalid_name)?;
    variables.push(variable.clone());
    Ok(())
}

/// A name that cannot be used, or a finished module with errors. It displays those in the module's text.
pub struct BuildError(Cause);

enum Cause {
    Name(String),
    Invalid(Box<Module>, Vec<Diagnostic>),
}

impl BuildError {
    fn invalid_name(reason: String) -> Self {
        Self(Cause::Name(reason))
    }

    /// The errors of a finished module. Their spans are in [`module`](Self::module).
    pub fn diagnostics(&self) -> &[Diagnostic] {
        if let Cause::Invalid(_, errors) = &self.0 { errors } else { &[] }
    }

    /// The finished module that has errors.
    pub fn module(&self) -> Option<&Module> {
        if let Cause::Invalid(module, _) = &self.0 { Some(module) } else { None }
    }
}

impl Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Name(reason) => f.write_str(reason),
            Cause::Invalid(module, errors) => {
                f.write_str(&Diagnostic::render_all(errors, "<built>", module.source()))
            }
        }
    }
}

impl fmt::Debug for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for BuildError {}
