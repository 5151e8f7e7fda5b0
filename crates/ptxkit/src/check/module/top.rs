//! The pass over the top level, and over the statements in bodies that concern the whole module.

use ptxkit_isa::Construct;

use super::header::{TargetOptions, address_size};
use super::linkage::Functions;
use crate::Span;
use crate::check::context::{Checker, Map, Verdict};
use crate::check::declarations::signature::Owner;
use crate::syntax::{Directive, Statement, StatementKind};

/// What the statements so far have declared.
#[derive(Default)]
struct Declared<'a> {
    options: TargetOptions<'a>,
    functions: Functions<'a>,
    files: Map<u32, Span>,
}

impl<'a> Checker<'a> {
    pub fn top_level(&mut self) {
        let module = self.context.module;
        self.encoding();
        let mut statements = self.context.far_reaching.clone();
        if !module.is_fragment {
            self.run(Self::header_order);
            statements.extend(module.statements());
            statements.sort_by_key(|statement| statement.span().start);
        }
        let mut declared = Declared::default();
        for statement in statements {
            if self.report.is_full() {
                return;
            }
            self.top_statement(statement, &mut declared);
        }
        self.duplicates(module.symbols());
    }

    fn top_statement(&mut self, statement: Statement<'a>, declared: &mut Declared<'a>) {
        match statement.kind() {
            StatementKind::Variables(variables) => self.variables(statement, variables),
            StatementKind::Function(function) => {
                let owner = if function.has_body() { Owner::Definition } else { Owner::Prototype };
                self.signature(function.signature(), owner, statement.span());
                self.run(|checker| checker.declare_function(function, &mut declared.functions));
            }
            StatementKind::Directive(Directive::Target(names)) => {
                self.target(names, &mut declared.options, statement.function().is_some());
            }
            StatementKind::Directive(directive) => {
                self.run(|checker| checker.top_directive(statement, directive, declared));
            }
            _ => {}
        }
    }

    fn top_directive(
        &mut self,
        statement: Statement<'a>,
        directive: &'a Directive,
        declared: &mut Declared<'a>,
    ) -> Verdict {
        let span = statement.span();
        self.require_directive(directive, span)?;
        match directive {
            Directive::Version(version) => self.version(*version, span),
            Directive::AddressSize(size) => address_size(*size, span),
            Directive::File(file) => self.file(file, span, &mut declared.files),
            Directive::Section(section) => self.section(section),
            Directive::Pragma(strings) => self.pragma(strings, span, None),
            Directive::Alias(_) => self.alias(statement, &mut declared.functions),
            Directive::Dwarf(_) => self.require(Construct::DwarfLine, span),
            _ => Ok(()),
        }
    }
}
