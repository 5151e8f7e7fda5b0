//! Where the lines of each kind of statement break.

use super::spacing::Piece;
use super::writer::{BlankLines, Gap, Writer};
use crate::syntax::{Directive, Function, Instruction, Statement, StatementKind, Variable};
use crate::{AllowComments, Module, Span};

const INDENT: usize = 4;
/// Deeper scopes are not indented further, so that the output stays linear.
const MAX_INDENTED_DEPTH: usize = 12;
/// The room for a guard and a mnemonic.
const OPERAND_OFFSET: usize = 20;

pub(super) fn module(module: &Module) -> Vec<u8> {
    let mut writer = Writer::new(module.source(), shared_lines(module));
    let mut follows_body = false;
    for statement in module.statements() {
        let has_body = match statement.kind() {
            StatementKind::Function(function) => function.has_body(),
            StatementKind::Directive(Directive::Section(_)) => true,
            _ => false,
        };
        let is_apart = std::mem::replace(&mut follows_body, has_body) || has_body;
        writer.statement(
            statement,
            0,
            if is_apart { BlankLines::AtLeastOne } else { BlankLines::Kept },
        );
    }
    writer.finish()
}

/// The lines whose `allow` comment covers several statements. It would cover only the last if they were separated.
fn shared_lines(module: &Module) -> Vec<Span> {
    let statement = |token: Span| module.statement_from(token.start()).map(Statement::span);
    let lines =
        AllowComments::find(module.source().text()).into_iter().filter_map(|(_, code)| code);
    lines
        .filter(|&(first, last)| statement(first) != statement(last))
        .map(|(first, last)| first.to(last))
        .collect()
}

fn column_at(depth: usize) -> usize {
    INDENT * depth.min(MAX_INDENTED_DEPTH)
}

impl Writer<'_> {
    #[inline]
    fn statement(&mut self, statement: Statement<'_>, depth: usize, blank_lines: BlankLines) {
        let (kind, end, column) = (statement.kind(), statement.span().end(), column_at(depth));
        self.margin = column;
        if let StatementKind::Instruction(instruction) = kind {
            return self.instruction(instruction, column, blank_lines);
        }
        let is_outdented = matches!(kind, StatementKind::Label(_) | StatementKind::Close);
        self.put(Gap::Statement(
            if is_outdented { column_at(depth - 1) } else { column },
            blank_lines,
        ));
        self.margin = column + INDENT;
        match kind {
            StatementKind::Function(function) => self.function(function, column),
            StatementKind::Variables(variables) => self.variables(variables, end, column),
            StatementKind::Directive(Directive::Section(_)) => self.section(end),
            StatementKind::Directive(Directive::CallPrototype(_)) => self.fill_signature(end),
            _ => self.fill(end),
        }
    }

    /// Writes the tokens before `end`, with a new line after a comma wherever the line is full.
    fn fill(&mut self, end: usize) {
        while self.is_before(end) {
            self.put(self.filling_gap());
        }
    }

    #[inline(always)]
    fn filling_gap(&self) -> Gap {
        if self.last().piece == Piece::Comma {
            Gap::Fill(self.margin)
        } else {
            self.usual_gap(false)
        }
    }

    /// The same, for text in which a `(` after a keyword opens a list of results.
    fn fill_signature(&mut self, end: usize) {
        let mut follows_keyword = self.last().piece == Piece::Word;
        while self.is_before(end) {
            let opens_list =
                self.next().byte == b'(' && (follows_keyword || self.last().byte == b')');
            follows_keyword = matches!(self.next_text(), ".func" | ".callprototype" | "_");
            self.put(if opens_list { Gap::Blank } else { self.filling_gap() });
        }
    }

    #[inline]
    fn instruction(
        &mut self,
        instruction: Instruction<'_>,
        column: usize,
        blank_lines: BlankLines,
    ) {
        let (end, operands) = (instruction.span().end(), column + OPERAND_OFFSET);
        let mut gap = Gap::Statement(column, blank_lines);
        if self.next().byte == b'@' {
            self.put(gap);
            self.margin = column + INDENT;
            while self.last().piece == Piece::Prefix {
                self.put(Gap::None);
            }
            gap = Gap::Blank;
        }
        self.take_in_modifiers();
        self.put(gap);
        self.margin = operands;
        // Closing the blank in `mul .lo` would turn a mistake into another instruction.
        let is_known = instruction.bound().is_some();
        while self.next().piece == Piece::Word && self.is_before(end) {
            self.put(if is_known || self.next_touches_last() { Gap::None } else { Gap::Blank });
        }
        if self.next().byte == b';' {
            return self.put(Gap::None);
        }
        if self.try_copy_operands(end, operands) {
            return;
        }
        self.start_operands();
        if !self.try_on_line(end, Gap::PadTo(operands), true) {
            // After a mnemonic that takes no operands, a new line would read as a missing `;`.
            let is_past = is_known && self.column() >= operands;
            self.put(if is_past { Gap::Line(operands) } else { Gap::PadTo(operands) });
            self.long_operands(end, operands);
        }
    }

    /// Each vector and each list of a call gets lines of its own.
    fn long_operands(&mut self, end: usize, column: usize) {
        let (mut depth, mut follows_group) = (0_usize, false);
        while self.is_before(end) {
            let (last, next) = (self.last(), self.next());
            match last.piece {
                Piece::Open => depth += 1,
                Piece::Close | Piece::CastEnd => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.put(match last.piece {
                Piece::Comma if depth > 0 => Gap::Fill(column + 1),
                Piece::Comma if follows_group || matches!(next.byte, b'{' | b'(') => {
                    Gap::Line(column)
                }
                Piece::Comma => Gap::Fill(column),
                _ => self.usual_gap(true),
            });
            follows_group = matches!(last.byte, b'}' | b')');
        }
    }

    fn variables(&mut self, variables: &[Variable], end: usize, column: usize) {
        for initializer in variables.iter().filter_map(|variable| variable.initializer.as_ref()) {
            let span = initializer.span();
            self.fill(span.start());
            let is_list = self.next().byte == b'{';
            if is_list && !self.try_on_line(span.end(), Gap::Blank, false) {
                self.long_initializer(span.end(), column);
            }
        }
        self.fill(end);
    }

    /// The outer braces enclose indented lines, and each inner list starts one.
    fn long_initializer(&mut self, end: usize, column: usize) {
        self.put(Gap::Blank);
        let mut gap = Gap::Line(column + INDENT);
        while self.is_before(end - 1) {
            self.put(gap);
            let starts_row = self.next().byte == b'{' && self.last().piece == Piece::Comma;
            gap = if starts_row { Gap::Line(column + INDENT) } else { self.filling_gap() };
        }
        self.put(Gap::Line(column));
    }

    fn function(&mut self, function: Function<'_>, column: usize) {
        let signature = function.signature();
        self.fill_signature(signature.name.span().end());
        for param in &signature.params {
            self.fill(param.span().start());
            self.put(Gap::Line(column + INDENT));
            self.fill(param.span().end());
        }
        if !signature.params.is_empty() {
            self.put(Gap::Line(column));
        }
        for property in &signature.properties {
            self.fill(property.span().start());
            self.put(Gap::Line(column));
        }
        let Some(body) = function.body_span() else { return self.fill(function.span().end()) };
        self.fill(body.start());
        self.margin = column;
        self.put(Gap::Line(column));
        self.body(function);
    }

    fn body(&mut self, function: Function<'_>) {
        let mut depth = 1;
        for statement in function.statements() {
            let brace = self.next().byte;
            self.statement(statement, depth, self.blank_lines_in_body());
            match brace {
                b'{' => depth += 1,
                b'}' => depth -= 1,
                _ => {}
            }
        }
        self.margin = INDENT;
        self.put(Gap::Statement(0, self.blank_lines_in_body()));
    }

    #[inline]
    fn blank_lines_in_body(&self) -> BlankLines {
        match (self.last().byte, self.next().byte) {
            (b'{', b'}') => BlankLines::Dropped,
            (b'{', _) => BlankLines::NotFirst,
            (_, b'}') => BlankLines::NotLast,
            _ => BlankLines::Kept,
        }
    }

    /// A line for each label and each list of values.
    fn section(&mut self, end: usize) {
        self.put(Gap::Blank);
        self.put(Gap::Line(0));
        let mut follows_type = false;
        while self.is_before(end - 1) {
            let is_type = !follows_type && self.next().piece == Piece::Word;
            let is_label = self.next().piece == Piece::Name && self.last().piece != Piece::Link;
            self.put(match (follows_type, is_type, is_label) {
                (true, ..) => Gap::Blank,
                (_, true, _) => Gap::Line(INDENT),
                (.., true) => Gap::Line(0),
                _ if self.last().piece == Piece::Comma => Gap::Fill(2 * INDENT),
                _ => self.usual_gap(false),
            });
            follows_type = is_type;
        }
        self.put(Gap::Line(0));
    }
}
