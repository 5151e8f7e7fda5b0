//! What the lints left out of a module.

use std::fmt;

use ptxkit::{Code, Incomplete, Span};

/// A function that some lints could not analyse in full, for one reason.
pub struct Gap {
    pub function: String,
    pub span: Span,
    pub lints: Vec<Code>,
    pub reason: String,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} did not cover all of `{}`: {}",
            name_lints(&self.lints),
            self.function,
            self.reason
        )
    }
}

/// A few lints by their codes, or else "the lints".
pub fn name_lints(lints: &[Code]) -> String {
    const MAX_NAMED: usize = 3;
    if lints.len() > MAX_NAMED {
        "the lints".into()
    } else {
        lints.iter().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", ")
    }
}

pub(super) fn gaps(mut all: Vec<Incomplete>) -> Vec<Gap> {
    all.sort_by(|a, b| (a.span, &a.reason).cmp(&(b.span, &b.reason)));
    let gap = |alike: &[Incomplete]| {
        let Incomplete { function, span, reason, .. } = alike[0].clone();
        Gap { function, span, lints: alike.iter().map(|it| it.code).collect(), reason }
    };
    all.chunk_by(|a, b| (a.span, &a.reason) == (b.span, &b.reason)).map(gap).collect()
}
