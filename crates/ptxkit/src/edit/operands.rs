//! Replaces operands: one, or each that a function picks.

use std::fmt::Display;

use super::lines::Placed;
use super::splice::{Rank, spliced};
use super::{Edit, EditErrorKind};
use crate::lex::token::{Token, TokenKind, tokens};
use crate::syntax::{Instruction, Operand, OperandKind, Statement, StatementKind};

impl<'a> Instruction<'a> {
    /// Its text, with each operand that `map` gives something for replaced.
    ///
    /// `map` is asked about the guard and each operand, and where it answers `None`, about the
    /// [parts](Operand::parts) of that. So it meets every name, also in an address or a vector.
    ///
    /// ```
    /// use ptxkit::resolve::Resolved;
    ///
    /// let module = ptxkit::parse(
    ///     ".entry k() { .reg .pred p; .reg .b32 a, b; @!p ld.v2.b32 {a, b}, [a+4]; }",
    /// )?;
    /// let template = module.instructions().next().unwrap().map_operands(|it| match it.resolve() {
    ///     Resolved::Register(register) => Some(format!("%{}", register.id())),
    ///     _ => None,
    /// });
    /// assert_eq!(template, "@!%0 ld.v2.b32 {%1, %2}, [%1+4];");
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    pub fn map_operands<T: Display>(self, mut map: impl FnMut(Operand<'a>) -> Option<T>) -> String {
        let mut changes = Vec::new();
        self.visit_operands(&mut |operand| {
            map(operand).map(|with| changes.push(in_place_of(operand, &with.to_string())))
        });
        spliced(self.statement(), &changes)
    }

    /// Goes on to the parts of an operand only if `visit` gives `None` for it.
    fn visit_operands(self, visit: &mut impl FnMut(Operand<'a>) -> Option<()>) {
        fn walk<'a>(operand: Operand<'a>, visit: &mut impl FnMut(Operand<'a>) -> Option<()>) {
            if visit(operand).is_none() {
                operand.parts().for_each(|part| walk(part, visit));
            }
        }
        self.guard().into_iter().chain(self.operands()).for_each(|operand| walk(operand, visit));
    }
}

impl<'a> Edit<'a> {
    /// Replaces an operand, a [part](Operand::parts) of one, or the predicate of a guard.
    pub fn replace_operand(&mut self, operand: Operand<'a>, with: impl Display) {
        if self.begin("replace_operand", operand.module(), operand.span()) {
            self.put_operand(operand, with);
        }
    }

    /// Replaces each operand that `map` gives something for, in an instruction or in all those of a function.
    /// `map` is asked as by [`Instruction::map_operands`].
    ///
    /// ```
    /// use ptxkit::isa::Sreg;
    /// use ptxkit::resolve::Resolved;
    ///
    /// let module = ptxkit::parse(
    ///     ".version 8.0 .target sm_80 .entry k() { .reg .b32 r; mov.u32 r, %ntid.x; }",
    /// )?;
    /// let mut edit = module.edit();
    /// edit.map_operands(module.function("k").unwrap(), |operand| {
    ///     matches!(operand.resolve(), Resolved::Special(Sreg::Ntid, _)).then_some(256)
    /// });
    /// assert!(edit.finish()?.source().text().ends_with("mov.u32 r, 256; }"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map_operands<T: Display>(
        &mut self,
        statement: impl Into<Statement<'a>>,
        mut map: impl FnMut(Operand<'a>) -> Option<T>,
    ) {
        self.at_statement("map_operands", statement.into(), |edit, statement| {
            let mut visit = |operand| map(operand).map(|with| edit.put_operand(operand, with));
            match statement.kind() {
                StatementKind::Instruction(instruction) => instruction.visit_operands(&mut visit),
                StatementKind::Function(function) => {
                    function.instructions().for_each(|it| it.visit_operands(&mut visit));
                }
                _ => edit.refuse(
                    EditErrorKind::InvalidArgument,
                    "only an instruction or a function has operands",
                ),
            }
        });
    }

    fn put_operand(&mut self, operand: Operand<'a>, with: impl Display) {
        if let Some(text) = self.printed_operand(with) {
            self.add(Rank::Replacement, in_place_of(operand, &text));
        }
    }

    /// `None`, with the edit refused, if the text would reach beyond an operand.
    pub(super) fn printed_operand(&mut self, operand: impl Display) -> Option<String> {
        let text = self.printed(operand);
        let leaves_operands = |token: Token| {
            matches!(token.kind, TokenKind::Comment | TokenKind::Line)
                || &text[token.span.range()] == ";"
        };
        if tokens(&text).any(leaves_operands) {
            self.refuse(
                EditErrorKind::InvalidArgument,
                "an operand cannot have a `;` or a comment",
            );
            return None;
        }
        Some(text)
    }
}

fn in_place_of(operand: Operand<'_>, text: &str) -> Placed {
    let mut text = text.trim();
    // The brackets of `[tex, {x}]` enclose several operands, so its head has none of its own.
    if matches!(operand.kind(), OperandKind::Address(_)) && !operand.written().starts_with('[') {
        text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    }
    Placed { span: operand.span(), text: text.to_owned() }
}
