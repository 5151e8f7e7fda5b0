//! Comments that silence lints: `ptxkit: allow(code)` and `ptxkit: allow-file(code)`.

use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;

use super::{Code, Diagnostic, Group, Level, Levels, Selector};
use crate::Span;
use crate::lex::token::{Token, TokenKind, tokens};

const FORMS: &str =
    "write `ptxkit: allow(code, code)`, or `ptxkit: allow-file(code)` for the whole file";

/// The `allow` comments of one file, in any language.
///
/// A check of a module reads those of a module by itself, and
/// [`Module::allow_comments`](crate::Module::allow_comments) gives them. A tool that checks PTX inside
/// another language gives them here, and filters its diagnostics.
#[derive(Debug, Default)]
pub struct AllowComments {
    /// By the start of what they cover.
    allowances: HashMap<Selector, Vec<Allowance>>,
    faults: Vec<Diagnostic>,
}

#[derive(Debug)]
struct Allowance {
    name: Span,
    covered: Span,
    /// Among this allowance and those before it, the one that reaches furthest.
    furthest: usize,
    is_used: AtomicBool,
}

impl AllowComments {
    /// The text that makes a comment one of these.
    pub const MARKER: &str = "ptxkit:";

    /// Those in a text of PTX, each with the first and the last token of code that precede it on its line.
    pub(crate) fn find(text: &str) -> Vec<(Span, Option<(Span, Span)>)> {
        let mut comments = Vec::new();
        // A `k` is rare in PTX, so this costs little on a module with no such comment.
        let Some(last) = memchr::memmem::find_iter(text.as_bytes(), Self::MARKER).last() else {
            return comments;
        };
        let (mut code, mut end): (Option<(Span, Span)>, _) = (None, 0);
        for Token { kind, span } in tokens(text).take_while(|token| token.span.start() <= last) {
            code = code.filter(|_| !text[end..span.start()].contains('\n'));
            end = span.end();
            if kind != TokenKind::Comment {
                code = Some((code.map_or(span, |(first, _)| first), span));
                continue;
            }
            comments.extend(text[span.range()].contains(Self::MARKER).then_some((span, code)));
            code = code.filter(|_| !text[span.range()].contains('\n'));
        }
        comments
    }

    /// Each of `comments` is the span of a comment in `text`, then the span of the code that it
    /// covers. Ordinary comments are ignored. `custom` are the codes of other crates.
    pub fn new(
        text: &str,
        comments: impl IntoIterator<Item = (Span, Span)>,
        custom: &[Code],
    ) -> Self {
        let mut all = Self::default();
        for (comment, covered) in comments {
            all.read(text, comment, covered, custom);
        }
        for list in all.allowances.values_mut() {
            list.sort_by_key(|allowance| allowance.covered.start);
            let mut furthest = 0;
            for index in 0..list.len() {
                if list[index].covered.end >= list[furthest].covered.end {
                    furthest = index;
                }
                list[index].furthest = furthest;
            }
        }
        all
    }

    fn read(&mut self, text: &str, comment: Span, covered: Span, custom: &[Code]) {
        let written = text.get(comment.range()).unwrap_or_default();
        let written = written.trim_start_matches(['/', '*', '#', '!', ' ', '\t']);
        let Some(command) = written.strip_prefix(Self::MARKER).map(str::trim_start) else { return };
        let parts = command.split_once('(').and_then(|(verb, rest)| {
            let covered = match verb.trim_end() {
                "allow" => covered,
                "allow-file" => Span::new(0, text.len()),
                _ => return None,
            };
            Some((covered, rest.split_once(')')?.0, comment.end() - rest.len()))
        });
        let Some((covered, names, mut at)) = parts else {
            let message = "ptxkit cannot read this comment";
            return self
                .faults
                .push(Diagnostic::new(Code::InvalidAllow, comment, message).note(FORMS));
        };
        for padded in names.split(',') {
            let start = at + padded.len() - padded.trim_start().len();
            let name = Span::new(start, start + padded.trim().len());
            at += padded.len() + 1;
            match Selector::parse(padded.trim(), custom) {
                Ok(selector) => self.allowances.entry(selector).or_default().push(Allowance {
                    name,
                    covered,
                    furthest: 0,
                    is_used: AtomicBool::new(false),
                }),
                Err(_) if self.faults.len() > crate::limits::MAX_DIAGNOSTICS => {}
                Err(error) => self.faults.push(
                    Diagnostic::new(Code::InvalidAllow, name, error.cause())
                        .did_you_mean(error.nearest),
                ),
            }
        }
    }

    /// Whether a comment silences the diagnostic. That comment then counts as used.
    pub fn allows(&self, diagnostic: &Diagnostic) -> bool {
        self.allows_at(diagnostic, diagnostic.span.start())
    }

    /// The same, as if the diagnostic stood at this offset in the text of the comments.
    pub fn allows_at(&self, diagnostic: &Diagnostic, at: usize) -> bool {
        let Some(group) = diagnostic.code.group().filter(|_| diagnostic.can_be_allowed()) else {
            return false;
        };
        let covering = [diagnostic.code.into(), group.into(), Selector::All].into_iter().find_map(
            |selector| {
                let list = self.allowances.get(&selector)?;
                let last =
                    list.partition_point(|other| other.covered.start() <= at).checked_sub(1)?;
                [&list[last], &list[list[last].furthest]]
                    .into_iter()
                    .find(|it| at < it.covered.end())
            },
        );
        covering.inspect(|it| it.is_used.store(true, Ordering::Relaxed)).is_some()
    }

    /// The comments that cannot be read, or name no lint.
    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    /// The comments that have silenced nothing. Ask once every diagnostic has been through
    /// [`allows`](Self::allows). A lint that `levels` turn off was not looked for, so its comments are left alone.
    /// So are those for a bug, since a run of the kernel finds bugs that a check does not.
    pub fn unused(&self, levels: &Levels) -> Vec<Diagnostic> {
        let mut unused = Vec::new();
        for (&selector, list) in &self.allowances {
            let is_on = |code| levels.of(code) != Level::Allow && !is_found_by_runs(code);
            let was_sought = match selector {
                Selector::Code(code) => is_on(code),
                Selector::All => {
                    Code::all().filter(|it| it.default_level() != Level::Allow).all(is_on)
                }
                _ => Code::all().filter(|&code| selector.selects(code)).all(is_on),
            };
            let idle = list.iter().filter(|it| was_sought && !it.is_used.load(Ordering::Relaxed));
            unused.extend(idle.map(|allowance| {
                let message = format!("there is no `{selector}` warning to allow here");
                Diagnostic::new(Code::UnusedAllow, allowance.name, message).note("remove it")
            }));
        }
        super::sort_by_place(&mut unused);
        unused
    }
}

fn is_found_by_runs(code: Code) -> bool {
    let is_bug = |group: Group| group.is_about_behaviour() && group != Group::Performance;
    !matches!(code, Code::Custom(_)) && code.group().is_some_and(is_bug)
}
