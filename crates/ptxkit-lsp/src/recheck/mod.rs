//! After an edit inside one body, finds the diagnostics of a module without checking all of it.
//!
//! It checks an excerpt: the module with the bodies emptied that have no bearing on the edited one. It does
//! so before and after the edit. If only the edited function's diagnostics differ, the others are kept. In
//! any doubt it gives no answer, and the caller checks the whole text.
//!
//! - `bodies`: which bodies bear on which
//! - `excerpt`: the reduced text, and its check

mod bodies;
mod excerpt;
#[cfg(test)]
mod tests;

use ptxkit::limits::{MAX_DIAGNOSTICS, MAX_SOURCE_BYTES};
use ptxkit::{CheckOptions, Code, Diagnostic, Module, Span};

use bodies::Bodies;
use excerpt::Excerpt;

/// A check of so much takes no time that anyone would notice.
const SMALL_BYTES: usize = 16 << 10;

/// A text, with its diagnostics.
pub struct Recheck {
    text: String,
    options: CheckOptions,
    diagnostics: Vec<Diagnostic>,
    bodies: Bodies,
    /// For the body that was edited last.
    focus: Option<Focus>,
}

struct Focus {
    body: usize,
    /// Whether the excerpt has each body.
    kept: Vec<bool>,
    excerpt: Excerpt,
    /// Syntax errors silence some checks of other bodies, so those from before must not go away.
    first_damage: excerpt::Damage,
}

impl Recheck {
    /// `None` for a module whose bodies cannot be checked apart.
    pub fn new(
        module: &Module,
        options: &CheckOptions,
        diagnostics: &[Diagnostic],
    ) -> Option<Self> {
        // With narrow addresses, only the first use in the whole module is reported.
        let is_usual = module.version().is_some() && module.address_size() == 64;
        if !is_usual || diagnostics.len() >= MAX_DIAGNOSTICS {
            return None;
        }
        Some(Self {
            bodies: Bodies::new(module)?,
            text: module.source().text().to_owned(),
            options: options.clone(),
            diagnostics: diagnostics.to_vec(),
            focus: None,
        })
    }

    /// Moves on to a new text, and returns what a whole check of it would. With `None`, it stays at the old.
    pub fn update(&mut self, text: &str) -> Option<&[Diagnostic]> {
        if text == self.text {
            return Some(&self.diagnostics);
        }
        let body = self.bodies.at(first_difference(&self.text, text))?;
        let old = self.bodies.lines(body)?;
        let lines = text.get(old.start..)?.strip_suffix(&self.text[old.end..])?;
        let is_whole_lines = lines.is_empty() || lines.ends_with('\n');
        let has_same_marks =
            bodies::marked_lines(lines).eq(bodies::marked_lines(&self.text[old.clone()]));
        if !is_whole_lines || !has_same_marks || text.len() > MAX_SOURCE_BYTES {
            return None;
        }
        if self.focus.as_ref().is_none_or(|focus| focus.body != body) {
            self.focus = Some(self.focus_on(body)?);
        }
        let focus = self.focus.as_mut()?;

        let mut bodies = self.bodies.clone();
        bodies.resize(body, lines.len());
        let new = Excerpt::check(text, &bodies, &focus.kept, body, &self.options)?;
        let shift = |offset: usize| match offset {
            _ if offset < old.start => Some(offset),
            _ if offset > old.end => Some(offset - old.len() + lines.len()),
            _ => None,
        };
        let is_contained = new.ties == focus.excerpt.ties
            && (focus.first_damage == Default::default() || focus.first_damage == new.damage)
            && moved(&focus.excerpt.others, shift)? == new.others
            // That is reported only if every body could be analysed in full.
            && new.own.iter().all(|it| it.code != Code::UnusedAllow);
        if !is_contained {
            return None;
        }
        let (_, others) = self.bodies.split(body, &self.diagnostics);
        let mut diagnostics = moved(&others, shift)?;
        diagnostics.extend_from_slice(&new.own);
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start());
        if diagnostics.len() >= MAX_DIAGNOSTICS {
            return None;
        }

        bodies.set_always_kept(body, new.reaches_out);
        self.text.replace_range(old, lines);
        (self.bodies, self.diagnostics, focus.excerpt) = (bodies, diagnostics, new);
        Some(&self.diagnostics)
    }

    /// `None` unless the excerpt agrees with the whole module on all that an edit of this body could change.
    fn focus_on(&self, body: usize) -> Option<Focus> {
        let kept = self.bodies.bearing_on(body, &self.diagnostics);
        let kept_bytes: usize =
            (0..kept.len()).filter(|&it| kept[it]).map(|it| self.bodies.function(it).len()).sum();
        // Two checks of more than half take longer than one of all.
        if kept_bytes > SMALL_BYTES.max(self.text.len() / 2) {
            return None;
        }
        let excerpt = Excerpt::check(&self.text, &self.bodies, &kept, body, &self.options)?;
        let (own, others) = self.bodies.split(body, &self.diagnostics);
        let is_watched = |it: &Diagnostic| bodies::is_local(it) || excerpt.others.contains(it);
        // An error that only the excerpt has would silence lints there, and so hide their changes.
        let is_true = |it: &Diagnostic| it.can_be_allowed() || others.contains(it);
        (own == excerpt.own && others.iter().all(is_watched) && excerpt.others.iter().all(is_true))
            .then_some(Focus { body, kept, first_damage: excerpt.damage, excerpt })
    }
}

fn first_difference(old: &str, new: &str) -> usize {
    // Slices are compared many times as fast as single bytes.
    const CHUNK: usize = 4096;
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let chunks = old.chunks_exact(CHUNK).zip(new.chunks_exact(CHUNK));
    let same = CHUNK * chunks.take_while(|(old, new)| old == new).count();
    same + old[same..].iter().zip(&new[same..]).take_while(|(old, new)| old == new).count()
}

/// The diagnostics with every offset mapped; `None` if one has no counterpart.
fn moved(
    diagnostics: &[Diagnostic],
    map: impl Fn(usize) -> Option<usize>,
) -> Option<Vec<Diagnostic>> {
    let mut diagnostics = diagnostics.to_vec();
    for Diagnostic { span, labels, suggestions, .. } in &mut diagnostics {
        let of_fixes = suggestions.iter_mut().flat_map(|fix| {
            fix.other_edits.iter_mut().map(|(span, _)| span).chain([&mut fix.span])
        });
        for span in labels.iter_mut().map(|label| &mut label.span).chain(of_fixes).chain([span]) {
            *span = Span::new(map(span.start())?, map(span.end())?);
        }
    }
    Some(diagnostics)
}
