//! A kernel or a function under construction.

use std::fmt::{self, Display, Write};

use super::{BuildError, require_name};
use crate::modifier::Type;
use crate::syntax::{Linkage, Property, Signature, Variable};

/// A kernel or a function under construction. It displays as its definition.
///
/// Give it to [`ModuleBuilder::add_function`](super::ModuleBuilder::add_function) or
/// [`Edit::add_function`](crate::edit::Edit::add_function), which check it.
#[derive(Debug, Clone)]
#[must_use]
pub struct FunctionBuilder {
    signature: Signature,
    /// How many registers it has of each type.
    registers: Vec<(Type, u32)>,
    variables: Vec<Variable>,
    labels: u32,
    body: String,
}

/// The registers of a type are one run, named after the type: `%f32_0`, `%f32_1`.
fn stem(ty: Type) -> String {
    format!("%{}_", ty.as_str())
}

impl FunctionBuilder {
    /// A `.visible .entry`.
    ///
    /// # Errors
    ///
    /// If `name` is not a PTX name.
    pub fn kernel(name: &str) -> Result<Self, BuildError> {
        let mut kernel = Self::function(name)?;
        kernel.signature.is_kernel = true;
        kernel.set_linkage(Some(Linkage::Visible));
        Ok(kernel)
    }

    /// A `.func` with no linkage.
    ///
    /// # Errors
    ///
    /// If `name` is not a PTX name.
    pub fn function(name: &str) -> Result<Self, BuildError> {
        require_name(name).map_err(BuildError::invalid_name)?;
        let signature = Signature { name: name.into(), ..Signature::default() };
        Ok(Self {
            signature,
            registers: Vec::new(),
            variables: Vec::new(),
            labels: 0,
            body: String::new(),
        })
    }

    /// Sets who else can see it.
    pub fn set_linkage(&mut self, linkage: Option<Linkage>) {
        self.signature.linkage = linkage;
    }

    /// Adds a directive such as `.maxntid`.
    pub fn add_property(&mut self, property: Property) {
        self.signature.properties.push(property);
    }

    /// Adds a last parameter.
    ///
    /// # Errors
    ///
    /// If its name is not a PTX name.
    pub fn add_param(&mut self, parameter: &Variable) -> Result<(), BuildError> {
        super::push_variable(&mut self.signature.params, parameter)
    }

    /// Adds a result to a `.func`.
    ///
    /// # Errors
    ///
    /// If its name is not a PTX name.
    pub fn add_result(&mut self, result: &Variable) -> Result<(), BuildError> {
        super::push_variable(&mut self.signature.results, result)
    }

    /// Declares a variable at the start of the body.
    ///
    /// # Errors
    ///
    /// If its name is not a PTX name.
    pub fn add_variable(&mut self, variable: &Variable) -> Result<(), BuildError> {
        super::push_variable(&mut self.variables, variable)
    }

    /// Declares a register, and returns its name.
    #[must_use]
    pub fn add_register(&mut self, ty: Type) -> String {
        let run = self.registers.iter().position(|&(known, _)| known == ty).unwrap_or_else(|| {
            self.registers.push((ty, 0));
            self.registers.len() - 1
        });
        self.registers[run].1 += 1;
        format!("{}{}", stem(ty), self.registers[run].1 - 1)
    }

    /// Returns the name of a new label, for branches before and after [`push_label`](Self::push_label) places it.
    #[must_use]
    pub fn new_label(&mut self) -> String {
        self.labels += 1;
        format!("$L_{}", self.labels - 1)
    }

    /// Places a label before the next statement.
    ///
    /// # Errors
    ///
    /// If `name` is not a PTX name.
    pub fn push_label(&mut self, name: &str) -> Result<(), BuildError> {
        require_name(name).map_err(BuildError::invalid_name)?;
        self.body.extend([name, ":\n"]);
        Ok(())
    }

    /// Appends statements: a typed instruction, a [`Guarded`](super::Guarded) one, or text.
    pub fn push(&mut self, code: impl Display) {
        let _ = writeln!(self.body, "    {code}");
    }
}

impl Display for FunctionBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{{", self.signature)?;
        for &(ty, count) in &self.registers {
            writeln!(f, "    .reg {ty} {}<{count}>;", stem(ty))?;
        }
        self.variables.iter().try_for_each(|variable| writeln!(f, "    {variable};"))?;
        let has_declarations = !(self.registers.is_empty() && self.variables.is_empty());
        write!(f, "{}{}}}", if has_declarations { "\n" } else { "" }, self.body)
    }
}
