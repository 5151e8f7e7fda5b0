//! A module that is loaded on a device.

mod kernel;
mod sites;
mod variables;

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
pub use kernel::{Description, Param, Prepared, SharedArea, first_argument};
use ptxkit::analysis::CallGraph;
use ptxkit::syntax::{Directive, Function, StatementKind, SymbolKind};
use ptxkit::{Diagnostic, Module, Span};
pub use sites::{Sites, with_calls};
pub use variables::{VariableId, Variables, stride, total_size};

use crate::code::{Code, Refusal};
use crate::memory::{Memory, map};
use crate::system::SystemCall;
use crate::translate::{Translated, translate};
use crate::{Failure, FailureKind, Gpu};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FunctionId(u32);

pub enum Body {
    Kernel,
    Function,
    System(SystemCall),
    /// It is declared, and nothing defines it.
    Missing,
}

struct Entry {
    name: Box<str>,
    body: Body,
    code: OnceLock<Code>,
}

/// The kernels and functions of a module.
pub struct Functions {
    entries: Vec<Entry>,
    by_name: HashMap<Box<str>, FunctionId>,
    /// The address of the first.
    base: u64,
}

/// From one function's address to the next.
const FUNCTION_STRIDE: u64 = 16;

impl Functions {
    fn new(module: &Module, number: u32) -> Self {
        // A module of the largest size has fewer functions than fit in this.
        const SPACE: u64 = 1 << 31;
        let programs = (map::FUNCTIONS.end - map::FUNCTIONS.start) / SPACE;
        let base = map::FUNCTIONS.start + u64::from(number) % programs * SPACE;
        let mut functions = Self { entries: Vec::new(), by_name: HashMap::default(), base };
        for function in module.definitions() {
            let body = if function.is_kernel() { Body::Kernel } else { Body::Function };
            functions.add(function.name(), body);
        }
        for statement in module.statements() {
            if let StatementKind::Directive(Directive::Alias(alias)) = statement.kind()
                && let Some(id) = functions.named(alias.target.as_str())
            {
                functions.by_name.insert(alias.name.as_str().into(), id);
            }
        }
        for symbol in module.symbols().chain(module.definitions().flat_map(Function::symbols)) {
            if matches!(symbol.kind(), SymbolKind::Function(_)) {
                let body = SystemCall::named(symbol.name()).map_or(Body::Missing, Body::System);
                functions.add(symbol.name(), body);
            }
        }
        functions
    }

    fn add(&mut self, name: &str, body: Body) {
        if !self.by_name.contains_key(name) {
            self.by_name.insert(name.into(), FunctionId(self.entries.len() as u32));
            self.entries.push(Entry { name: name.into(), body, code: OnceLock::new() });
        }
    }

    pub fn named(&self, name: &str) -> Option<FunctionId> {
        self.by_name.get(name).copied()
    }

    pub fn name(&self, id: FunctionId) -> &str {
        &self.entries[id.0 as usize].name
    }

    pub fn body(&self, id: FunctionId) -> &Body {
        &self.entries[id.0 as usize].body
    }

    fn address(&self, name: &str) -> Option<u64> {
        Some(self.base + u64::from(self.named(name)?.0) * FUNCTION_STRIDE)
    }

    pub fn at(&self, address: u64) -> Option<FunctionId> {
        let offset = address.checked_sub(self.base)?;
        let index = offset / FUNCTION_STRIDE;
        let is_function = offset % FUNCTION_STRIDE == 0 && index < self.entries.len() as u64;
        is_function.then_some(FunctionId(index as u32))
    }
}

pub struct Loaded {
    pub module: Arc<Module>,
    pub sites: Arc<Sites>,
    pub gpu: Gpu,
    pub functions: Functions,
    pub variables: Variables,
    /// Whether it has registers outside its functions, as before PTX 3.0.
    pub has_registers: bool,
    pointed_at: OnceLock<Vec<FunctionId>>,
}

impl Loaded {
    pub fn new(
        module: Arc<Module>,
        number: u32,
        gpu: Gpu,
        memory: &mut Memory,
    ) -> Result<Self, Failure> {
        check(&module, gpu)?;
        Self::unchecked(module, number, gpu, memory)
    }

    /// For a module whose top level is valid. A body that is not must be [dropped](Self::drop_body).
    pub fn unchecked(
        module: Arc<Module>,
        number: u32,
        gpu: Gpu,
        memory: &mut Memory,
    ) -> Result<Self, Failure> {
        let functions = Functions::new(&module, number);
        let variables = Variables::new(&module, &functions, memory)?;
        let has_registers = module.variables().any(|it| it.space == ptxkit::modifier::Space::Reg);
        Ok(Self {
            sites: Arc::new(Sites::new(Arc::clone(&module))),
            has_registers,
            module,
            gpu,
            functions,
            variables,
            pointed_at: OnceLock::new(),
        })
    }

    /// Takes a function for one of another module.
    pub fn drop_body(&mut self, name: &str) {
        if let Some(id) = self.functions.named(name) {
            self.functions.entries[id.0 as usize].body = Body::Missing;
        }
    }

    /// Frees the ops of a function.
    pub fn forget_code(&mut self, id: FunctionId) {
        self.functions.entries[id.0 as usize].code.take();
    }

    pub fn kernel_named(&self, name: &str) -> Result<FunctionId, Failure> {
        let id = self.functions.named(name);
        id.filter(|&id| matches!(self.functions.body(id), Body::Kernel)).ok_or_else(|| {
            Failure::new(FailureKind::NotFound, format!("the module has no kernel `{name}`"))
        })
    }

    pub fn has_body(&self, id: FunctionId) -> bool {
        matches!(self.functions.body(id), Body::Kernel | Body::Function)
    }

    /// One that has a body.
    pub fn function(&self, id: FunctionId) -> Function<'_> {
        self.module.function(self.functions.name(id)).expect("the function has a body")
    }

    /// The ops of one that has a body.
    pub fn code(&self, id: FunctionId) -> &Code {
        let entry = &self.functions.entries[id.0 as usize];
        entry.code.get_or_init(|| translate(self, self.function(id), id))
    }

    pub fn function_address(&self, name: &str) -> Translated<u64> {
        self.functions.address(name).ok_or_else(|| Refusal(format!("`{name}` is not declared")))
    }

    /// The functions that a call through a pointer can reach.
    fn pointed_at(&self) -> &[FunctionId] {
        self.pointed_at.get_or_init(|| {
            let calls = CallGraph::new(&self.module);
            let taken = self.module.functions().filter(|&it| calls.is_address_taken(it));
            taken.filter_map(|function| self.functions.named(function.name())).collect()
        })
    }
}

fn check(module: &Arc<Module>, gpu: Gpu) -> Result<(), Failure> {
    let mut errors = module.check();
    errors.retain(Diagnostic::is_error);
    if !errors.is_empty() {
        return Err(Failure::in_module(FailureKind::InvalidModule, module, errors));
    }
    let directive = |is_meant: fn(&Directive) -> bool| {
        let mut statements = module.statements();
        let found =
            statements.find(|it| matches!(it.kind(), StatementKind::Directive(it) if is_meant(it)));
        found.map_or(Span::default(), |statement| statement.span())
    };
    let Some(target) = module.target().filter(|_| !module.is_fragment()) else {
        return Err(Failure::new(FailureKind::InvalidModule, "only a whole module can be run"));
    };
    if !gpu.runs(target) {
        let span = directive(|it| matches!(it, Directive::Target { .. }));
        let message = format!("a module for {target} does not run on {}", gpu.target());
        return Err(Failure::at(FailureKind::InvalidModule, module, span, message));
    }
    // With no such directive, `ptxas` takes addresses to have 64 bits.
    let span = directive(|it| matches!(it, Directive::AddressSize(32)));
    if span != Span::default() {
        let message = "only modules with `.address_size 64` can be run";
        return Err(Failure::at(FailureKind::Unsupported, module, span, message));
    }
    Ok(())
}
