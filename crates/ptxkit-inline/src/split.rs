//! Statements that hold only a part of an instruction, which the next one goes on with.

use ptxkit::token::{TokenKind, tokens};
use ptxkit::{Parser, Span, Target, Version};

use crate::kernel::{Body, Template};
use crate::statement::Asm;

pub(crate) const REASON: &str = "an instruction runs on from one statement into the next";

/// The most statements that one instruction may be spread over.
const MAX_PARTS: usize = 8;

/// The latest statements, if each may go on with the one before it and the first has a syntax error.
#[derive(Default)]
pub(crate) struct Parts {
    spans: Vec<Span>,
    asms: Vec<Asm>,
}

impl Parts {
    /// Takes the next statement of `text`. If that completes an instruction, it returns all that have a part of it.
    pub fn add(&mut self, text: &str, span: Span, asm: &Asm, has_syntax_error: bool) -> Vec<Span> {
        let between = self.spans.last().and_then(|last| text.get(last.end()..span.start()));
        let is_adjacent = between.is_some_and(|between| {
            tokens(between)
                .all(|it| it.kind == TokenKind::Comment || &between[it.span.range()] == ";")
        });
        let goes_on = asm.template.trim_start().starts_with([',', ';']);
        if !(is_adjacent || goes_on) || self.spans.len() == MAX_PARTS {
            self.spans.clear();
            self.asms.clear();
        }
        if has_syntax_error || !self.spans.is_empty() {
            self.spans.push(span);
            self.asms.push(asm.clone());
        }
        if self.spans.len() > 1 && self.parse_together() {
            return std::mem::take(self).spans;
        }
        Vec::new()
    }

    fn parse_together(&self) -> bool {
        let templates = self.asms.iter().map(|asm| Template::new(asm).ok());
        let Some(templates) = templates.collect::<Option<Vec<_>>>() else { return false };
        let mut whole = Body::default();
        for template in &templates {
            whole.text.append(&template.body(&[]).text);
            whole.text.substitute("\n", Span::default());
        }
        whole.match_braces();
        let target = Target::all().last().expect("there are targets");
        let (module, _) = templates[0].module(&whole, Version::latest(), target);
        Parser::new().parse(module.text).syntax_errors().is_empty()
    }
}
