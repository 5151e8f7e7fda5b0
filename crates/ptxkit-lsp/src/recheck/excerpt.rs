//! The check of a module in which most bodies are emptied, and most kernels left out.

use ptxkit::limits::MAX_DIAGNOSTICS;
use ptxkit::syntax::{Statement, StatementKind};
use ptxkit::{CheckOptions, Diagnostic, Parser};
use ptxkit_machine::Check;

use super::bodies::{self, Bodies, Tie};
use super::moved;

/// Stands for the lines of a body. No lint misses a result or a `ret` after it.
const FILLER: &str = "trap;\n";

/// The number of syntax errors, and that of the statements that could not be read.
pub type Damage = (usize, usize);

/// What an excerpt says of one function. Its offsets are those of the whole text.
pub struct Excerpt {
    pub own: Vec<Diagnostic>,
    /// These need not hold for the whole module. They only show whether an edit is felt elsewhere.
    pub others: Vec<Diagnostic>,
    pub ties: Vec<Tie>,
    pub reaches_out: bool,
    pub damage: Damage,
    has_undeclared: bool,
}

impl Excerpt {
    /// `None` if the functions do not stand where `bodies` says, as after a stray brace.
    pub fn check(
        text: &str,
        bodies: &Bodies,
        kept: &[bool],
        body: usize,
        options: &CheckOptions,
    ) -> Option<Self> {
        let check = |is_lean| Self::of(text, bodies, kept, body, options, is_lean);
        let lean = check(true)?;
        if !lean.has_undeclared {
            return Some(lean);
        }
        // The name may be a slip for that of a kernel. If it is that of one, the lean errors are false.
        let full = check(false)?;
        (full.ties == lean.ties).then_some(Self { others: lean.others, ..full })
    }

    /// A lean one lacks even the signatures of the kernels that it does not need.
    fn of(
        text: &str,
        bodies: &Bodies,
        kept: &[bool],
        body: usize,
        options: &CheckOptions,
        is_lean: bool,
    ) -> Option<Self> {
        let is_left_out = |index: usize| is_lean && !kept[index] && bodies.is_detached(index);
        let cut = |index| match is_left_out(index) {
            true => Some((bodies.function(index), "")),
            false => Some((bodies.lines(index)?, FILLER)),
        };
        // Where each piece starts in the excerpt, and in the whole text.
        let (mut reduced, mut pieces, mut copied) = (String::new(), vec![(0, 0)], 0);
        for (bytes, filler) in (0..kept.len()).filter(|&index| !kept[index]).filter_map(cut) {
            reduced.extend([&text[copied..bytes.start], filler]);
            copied = bytes.end;
            pieces.push((reduced.len(), copied));
        }
        reduced += &text[copied..];
        let in_whole = |offset: usize| {
            let (start, origin) = pieces[pieces.partition_point(|&(start, _)| start <= offset) - 1];
            origin + offset - start
        };

        let module = Parser::new().parse(reduced);
        let spans =
            module.definitions().map(|it| in_whole(it.span().start())..in_whole(it.span().end()));
        let present = || (0..kept.len()).filter(|&index| !is_left_out(index));
        if !spans.eq(present().map(|it| bodies.function(it))) {
            return None;
        }
        let diagnostics = module.check_with(options).diagnostics;
        if diagnostics.len() >= MAX_DIAGNOSTICS {
            return None;
        }
        let (own, others) = bodies.split(body, &moved(&diagnostics, |it| Some(in_whole(it)))?);
        let function = module.definitions().nth(present().position(|index| index == body)?)?;
        let unread =
            function.statements().filter(|it| matches!(it.kind(), StatementKind::Invalid(_)));
        Some(Self {
            own,
            others,
            has_undeclared: function
                .statements()
                .flat_map(Statement::names)
                .any(bodies::is_undeclared),
            ties: bodies::ties(function),
            reaches_out: bodies::reaches_out(function),
            damage: (module.syntax_errors().len(), unread.count()),
        })
    }
}
