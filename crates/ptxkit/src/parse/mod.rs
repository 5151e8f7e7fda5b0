//! The parser: one pass over the bytes that builds the tree, resolves names and binds instructions to
//! their forms. It never recurses, and it always returns a module.

mod builder;
mod cursor;
mod fast;
mod foreign;
mod grammar;
mod names;

use std::fmt;

use crate::limit_diagnostics;
use crate::limits::MAX_SOURCE_BYTES;
use crate::syntax::Directive;
use crate::syntax::store::{Arena, StatementData, Tag};
use crate::{Code, Diagnostic, Module, Source, Span};
use grammar::top;

/// Parses a module, given as text or bytes. A `String` or `Vec<u8>` is taken without a copy.
///
/// # Errors
///
/// Only syntax errors make it fail. [`Module::check`] finds unknown instructions, undeclared names and the rest.
///
/// # Examples
///
/// ```
/// let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { ret; }")?;
/// assert_eq!(module.kernels().next().unwrap().name(), "k");
///
/// let error = ptxkit::parse(".version 8.0\n.global .u32 = 1;").unwrap_err();
/// assert_eq!(error.module().source().location(error.diagnostics()[0].span.start()).line, 2);
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub fn parse(source: impl Into<Source>) -> Result<Module, ParseError> {
    ParseError::split(Parser::new().parse(source))
}

/// Parses one instruction or a run of statements, as in inline `asm`: with no header, and with names such
/// as `%0` that need no declarations. The statements are the body of one nameless function.
///
/// [`Module::check`] checks its forms, and [`Module::check_for`] its versions and targets too.
///
/// # Errors
///
/// Only syntax errors make it fail.
///
/// # Examples
///
/// ```
/// let fragment = ptxkit::parse_fragment("redux.sync.add.u32 %0, %1, -1;")?;
/// assert!(fragment.check().is_empty());
///
/// let errors = fragment.check_for("8.0".parse()?, "sm_75".parse()?);
/// assert_eq!(errors[0].code, ptxkit::Code::NeedsTarget);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_fragment(source: impl Into<Source>) -> Result<Module, ParseError> {
    ParseError::split(Parser::new().parse_fragment(source))
}

/// A parser with options. Unlike [`parse`], it returns a module whatever the input, with its
/// [`syntax_errors`](Module::syntax_errors) inside.
///
/// ```
/// let module = ptxkit::Parser::new().jobs(2).parse(".entry k() { ret ) ; exit; }");
/// assert_eq!(module.syntax_errors().len(), 1);
/// assert_eq!(module.instructions().count(), 1);
/// ```
#[derive(Debug, Clone)]
pub struct Parser {
    jobs: usize,
}

impl Default for Parser {
    fn default() -> Self {
        Self::new()
    }
}

/// Below this size, starting threads costs more than it saves.
const MIN_PARALLEL_BYTES: usize = 128 << 10;

impl Parser {
    /// A parser that uses the calling thread alone.
    pub fn new() -> Self {
        Self { jobs: 1 }
    }

    /// Lets it, and the module's `check`, spread function bodies over this many threads. The result is the same.
    #[must_use]
    pub fn jobs(mut self, jobs: usize) -> Self {
        self.jobs = jobs.max(1);
        self
    }

    /// Parses a module.
    #[must_use]
    pub fn parse(&self, source: impl Into<Source>) -> Module {
        self.run(source.into(), false)
    }

    /// Parses a run of statements with no header and no function around it, as in inline `asm`. Its
    /// names, such as `%0`, need no declarations. The statements are the body of one nameless function.
    #[must_use]
    pub fn parse_fragment(&self, source: impl Into<Source>) -> Module {
        self.run(source.into(), true)
    }

    fn run(&self, source: Source, is_fragment: bool) -> Module {
        let size = source.given_len;
        let jobs = if size < MIN_PARALLEL_BYTES { 1 } else { self.jobs };
        let mut parsed = if is_fragment {
            top::parse_fragment(source.text())
        } else {
            top::parse(source.text(), jobs)
        };
        if size > MAX_SOURCE_BYTES {
            let message = format!("the input has {size} bytes; the limit is {MAX_SOURCE_BYTES}");
            parsed.faults.errors.push(Diagnostic::new(
                Code::LimitExceeded,
                Span::default(),
                message,
            ));
        }
        if !is_fragment {
            let error = second_module(&parsed.top).or_else(|| foreign::bare_returns(&source));
            error.into_iter().for_each(|error| parsed.faults.errors.push(error));
        }
        let top::Parsed { top, bodies, tables, header, faults } = parsed;
        let (findings, damaged) = (faults.findings, faults.damaged);
        let mut syntax_errors = limit_diagnostics(faults.errors.diagnostics);
        if !syntax_errors.is_empty() {
            foreign::explain(&source, header.version.is_some() || is_fragment, &mut syntax_errors);
        }
        Module {
            source,
            top,
            bodies,
            tables,
            header,
            syntax_errors,
            findings,
            damaged,
            jobs,
            is_fragment,
            indexes: Default::default(),
            bodies_by_name: Default::default(),
        }
    }
}

/// Two modules in a row would otherwise be read as one.
fn second_module(top: &Arena) -> Option<Diagnostic> {
    let is_version = |it: &&StatementData| {
        it.tag() == Tag::Directive && matches!(top.directives[it.index()], Directive::Version(_))
    };
    let mut versions = top.statements.iter().filter(is_version);
    let (first, second) = (versions.next()?.span, versions.next()?.span);
    let error = Diagnostic::new(Code::InvalidHeader, second, "the module has a second `.version`");
    Some(
        error
            .label(first, "the first is here")
            .note("a file holds one module; `ptxkit link` merges several"),
    )
}

/// The syntax errors of a module, with what could be read of it. It displays them in their source.
pub struct ParseError(Box<Module>);

impl ParseError {
    pub(crate) fn split(module: Module) -> Result<Module, Self> {
        if module.syntax_errors.is_empty() { Ok(module) } else { Err(Self(Box::new(module))) }
    }

    /// The syntax errors; at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.0.syntax_errors()
    }

    /// What the parser recovered.
    pub fn module(&self) -> &Module {
        &self.0
    }

    /// Takes what the parser recovered.
    pub fn into_module(self) -> Module {
        *self.0
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Diagnostic::render_all(self.diagnostics(), "<input>", self.0.source()))
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for ParseError {}
