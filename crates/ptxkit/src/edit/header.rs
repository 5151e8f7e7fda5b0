//! Edits of `.version` and `.target`.

use super::lines::Placed;
use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::lex::token::tokens_from;
use crate::syntax::Directive;
use crate::{Span, Target, Version};

impl Edit<'_> {
    /// Changes the number after `.version`.
    pub fn set_version(&mut self, version: Version) {
        let text = self.module.source().text();
        let number =
            self.module.header.version.and_then(|(_, span)| tokens_from(text, span.start()).nth(1));
        let spans = number.map(|number| number.span).into_iter().collect();
        self.set_in_header(
            "set_version",
            spans,
            &version.to_string(),
            "the module has no `.version`",
        );
    }

    /// Changes the architecture after `.target`. Options such as `debug` stay.
    pub fn set_target(&mut self, target: Target) {
        let names = self.module.top.directives.iter().flat_map(|directive| match directive {
            Directive::Target(names) => &names[..],
            _ => &[],
        });
        // By its prefix, since the old one may be newer than ptxkit.
        let spans = names
            .filter(|name| {
                ["sm_", "compute_"].iter().any(|prefix| name.as_str().starts_with(prefix))
            })
            .map(|name| name.span())
            .collect();
        self.set_in_header(
            "set_target",
            spans,
            target.as_str(),
            "the module has no `.target` with an architecture",
        );
    }

    fn set_in_header(&mut self, method: &'static str, spans: Vec<Span>, text: &str, missing: &str) {
        self.calls.push(method, spans.first().copied());
        if spans.is_empty() {
            self.refuse(EditErrorKind::InvalidArgument, missing);
        }
        for span in spans {
            self.add(Rank::Replacement, Placed { span, text: text.to_owned() });
        }
    }
}
