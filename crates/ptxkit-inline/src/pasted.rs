//! Parses and checks the kernel of a statement, and takes what is found back to the statement.

use ptxkit::{CheckOptions, Code, Diagnostic, Group, Level, Module, Parser, Span, Target, Version};

use crate::constraint::Binding;
use crate::kernel::{Body, Template};
use crate::platform::TARGETS;
use crate::statement::{Asm, Dialect, UNKNOWN};
use crate::template::Replacement;
use crate::text::MappedText;

/// The statement as a module.
pub(crate) struct Pasted {
    pub module: Module,
    /// Maps its text to the places of the statement.
    pub places: MappedText,
    /// Where the statement's own text starts.
    pub start: usize,
}

impl Pasted {
    pub fn new(template: &Template<'_>, body: &Body, version: Version, target: Target) -> Self {
        let (places, start) = template.module(body, version, target);
        Self { module: Parser::new().parse(places.text.as_str()), places, start }
    }

    /// For any target, when nothing is checked.
    pub fn anywhere(template: &Template<'_>, target: Option<Target>) -> Self {
        Self::new(template, &template.body(&[]), Version::latest(), target.unwrap_or(TARGETS[0]))
    }

    pub fn check(&self, asm: &Asm, body: &Body, is_target_known: bool) -> Vec<Diagnostic> {
        let mut options = CheckOptions::default();
        options.ignores_comments = true;
        // These need the whole kernel.
        options.levels.set(Group::Bug, Level::Allow);
        options.levels.set(Code::Ignored, Level::Allow);
        options
            .levels
            .set(Code::SlowOnTarget, if is_target_known { Level::Warn } else { Level::Allow });
        options
            .levels
            .set(Code::Deprecated, if asm.is_reached { Level::Warn } else { Level::Allow });
        let mut found = self.module.check_without_running(&options).diagnostics;
        let has_guess = |span: Span| {
            let span = self.places.origin(span);
            let next = body.guessed.partition_point(|guessed| guessed.end() <= span.start());
            body.guessed.get(next).is_some_and(|guessed| guessed.start() < span.end())
        };
        found.retain(|found| match found.code {
            Code::UndeclaredName => &self.places.text[found.span.range()] != UNKNOWN,
            Code::OperandRange | Code::InvalidExpression => !has_guess(found.span),
            Code::DuplicateName => !body.has_holes && !has_guess(found.span),
            // Other statements may call, define or declare what these miss.
            Code::MissingDefinition | Code::CallSequence => false,
            _ => true,
        });
        found
    }

    /// Moves a diagnostic from the module to the statement.
    pub fn to_statement(&self, found: Diagnostic, template: &Template<'_>) -> Diagnostic {
        let (asm, mut found) = (template.asm, self.places.carry(found));
        if found.code == Code::NarrowAddresses {
            found = widen_address(found, template);
        }
        found.labels.retain(|label| label.span != asm.keyword());
        for label in found.labels.iter_mut().filter(|label| label.span.start() > asm.template.len())
        {
            label.message = "this constraint gives the register its type".into();
        }
        // These write an operand in a way that no register can be called.
        for index in
            (0..asm.operands.len()).filter(|_| matches!(asm.dialect, Dialect::Rust | Dialect::Nvvm))
        {
            let [register, written] =
                [template.register(index), template.written(index)].map(|it| format!("`{it}`"));
            found.message = found.message.replace(&register, &written);
        }
        found
    }
}

/// Points at the constraint that makes an address too narrow.
fn widen_address(found: Diagnostic, template: &Template<'_>) -> Diagnostic {
    let asm = template.asm;
    let operand = template.replacements.iter().find_map(|&(span, replacement)| match replacement {
        Replacement::Operand(index) if found.span.range().contains(&span.start()) => {
            matches!(template.bindings.get(index)?, Binding::Register(_)).then_some(index)
        }
        _ => None,
    });
    let cure = match asm.dialect {
        Dialect::Gnu => "a pointer needs the constraint `\"l\"`",
        Dialect::Llvm | Dialect::Nvvm => "a pointer needs the constraint `l`",
        Dialect::Rust => "a pointer needs the class `reg64`",
    };
    operand.into_iter().fold(found, |found, it| found.label(asm.constraint(it), "").note(cure))
}
