//! `.version`, `.target` and `.address_size`: their order, and what they say.

use ptxkit_isa::{Keyword, KeywordKind, Target, Version};

use crate::check::context::{Checker, Verdict, ensure};

use crate::diagnostic::wording::{closest, quote};
use crate::syntax::{Directive, Ident, Statement, StatementKind};
use crate::{Code, Diagnostic, Span};

pub(in crate::check) const INDEPENDENT: &str = "texmode_independent";

const TEXTURE_MODE: &str = "texmode_";
const DEBUG: &str = "debug";

const ORDER: &str =
    "a module starts with `.version`, then `.target`, then an optional `.address_size`";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Version,
    Target,
    AddressSize,
    Rest,
}

impl Part {
    fn of(statement: Statement<'_>) -> Self {
        match statement.kind() {
            StatementKind::Directive(Directive::Version(_)) => Self::Version,
            StatementKind::Directive(Directive::Target(_)) => Self::Target,
            StatementKind::Directive(Directive::AddressSize(_)) => Self::AddressSize,
            _ => Self::Rest,
        }
    }

    fn word(self) -> &'static str {
        [".version", ".target", ".address_size", ""][self as usize]
    }
}

/// What the `.target`s so far have said.
#[derive(Default)]
pub(in crate::check) struct TargetOptions<'a> {
    has_begun: bool,
    texture_mode: Option<&'a Ident>,
}

impl<'a> Checker<'a> {
    /// Only the first fault is reported: after it, every later part is out of place too.
    pub fn header_order(&mut self) -> Verdict {
        let module = self.context.module;
        let mut previous: Option<(Part, Span)> = None;
        let mut is_invalid = false;
        for statement in module.statements() {
            let follows_invalid = is_invalid;
            is_invalid = matches!(statement.kind(), StatementKind::Invalid(_));
            if is_invalid {
                continue;
            }
            let (part, span) = (Part::of(statement), statement.span());
            if part == Part::Version
                && module.header.version.is_some_and(|(_, first)| first != span)
            {
                // The parser has reported it, and the header that follows is the next module's.
                return Ok(());
            }
            let expected = match previous {
                None => Part::Version,
                Some((Part::Version, _)) if part != Part::Version => Part::Target,
                _ => part,
            };
            ensure(part == expected || follows_invalid, || self.missing(expected, span))?;
            if let Some((before, before_span)) = previous {
                let may_repeat = matches!(part, Part::Target | Part::Rest);
                ensure(part > before || (part == before && may_repeat), || {
                    self.misplaced(part, span, before_span)
                })?;
            }
            previous = previous.filter(|&(before, _)| before == part).or(Some((part, span)));
        }
        match previous {
            _ if !module.syntax_errors.is_empty() => Ok(()),
            Some((Part::Version, span)) => Err(self.missing(Part::Target, span)),
            Some(_) => Ok(()),
            None => Err(no_statements(module.source.text())),
        }
    }

    fn missing(&self, part: Part, span: Span) -> Diagnostic {
        let (word, span) = (part.word(), self.context.token_in(span, ""));
        match self.context.module.statements().find(|&statement| Part::of(statement) == part) {
            Some(late) => Diagnostic::new(
                Code::InvalidHeader,
                span,
                format!("`{word}` must come before this"),
            )
            .label(late.span(), "it stands here"),
            None => {
                Diagnostic::new(Code::InvalidHeader, span, format!("the module has no `{word}`"))
            }
        }
        .note(ORDER)
    }

    fn misplaced(&self, part: Part, span: Span, before: Span) -> Diagnostic {
        let mut statements = self.context.module.statements();
        let first =
            statements.find(|&statement| Part::of(statement) == part).map_or(span, Statement::span);
        if first != span && part != Part::Target {
            Diagnostic::new(
                Code::InvalidHeader,
                span,
                format!("the module has a second `{}`", part.word()),
            )
            .label(first, "the first is here")
        } else {
            Diagnostic::new(Code::InvalidHeader, span, format!("`{}` comes too late", part.word()))
                .label(self.context.token_in(before, ""), "it must come before this")
                .note(ORDER)
        }
    }

    pub fn version(&mut self, written: Version, span: Span) -> Verdict {
        let version = self.context.judged_version.unwrap_or(written);
        let latest = Version::latest();
        ensure(version.is_known(), || {
            let error = |message| Diagnostic::new(Code::UnknownVersion, span, message);
            if version > latest {
                return error(format!(
                    "PTX {version} is newer than {latest}, the newest that ptxkit knows"
                ))
                .note(format!("the module is checked as PTX {latest}"));
            }
            let next = Version::all().find(|&known| known > version).unwrap_or(latest);
            error(format!("PTX {version} does not exist"))
                .did_you_mean(Some(format!(".version {next}")))
        })
    }

    pub fn target(
        &mut self,
        names: &'a [Ident],
        options: &mut TargetOptions<'a>,
        is_in_body: bool,
    ) {
        for name in names {
            let is_first = !std::mem::replace(&mut options.has_begun, true) && !is_in_body;
            let option =
                Keyword::find(name.as_str()).filter(|it| it.kind == KeywordKind::TargetOption);
            // In the header, another architecture may stand in for the one that is written.
            let judged = self.context.judged_target.filter(|_| !is_in_body);
            self.run(|checker| match (option, judged.or(name.as_str().parse().ok())) {
                (Some(_), _) if is_first => Err(Diagnostic::new(
                    Code::InvalidHeader,
                    name.span(),
                    "the first `.target` must start with an architecture such as `sm_80`",
                )),
                (Some(option), _) => {
                    checker.require_keyword(option, name.span())?;
                    checker.target_option(name, options)
                }
                (None, Some(target)) if is_first || name.as_str().parse::<Target>().is_ok() => {
                    let (since, subject) = (target.min_version(), quote(target.as_str()));
                    checker.gates.require_version(since, name.span(), &subject).map_or(Ok(()), Err)
                }
                (None, _) => Err(unknown_target(name)),
            });
        }
    }

    fn target_option(&mut self, option: &'a Ident, options: &mut TargetOptions<'a>) -> Verdict {
        let (name, span) = (option.as_str(), option.span());
        match name {
            DEBUG => ensure(
                !self.context.section_names.is_empty() || !self.context.module.damaged.is_empty(),
                || {
                    Diagnostic::new(
                        Code::InvalidHeader,
                        span,
                        "`debug` needs debug information, but the module has no `.section`",
                    )
                },
            ),
            _ if name.starts_with(TEXTURE_MODE) => {
                let has_begun = self
                    .context
                    .module
                    .definitions()
                    .next()
                    .is_some_and(|first| first.span().start < span.start);
                let first = *options.texture_mode.get_or_insert(option);
                ensure(first.as_str() == name, || {
                    Diagnostic::new(
                        Code::InvalidHeader,
                        span,
                        "a module has only one texturing mode",
                    )
                    .label(first.span(), "the other is set here")
                })?;
                ensure(
                    !has_begun || self.context.has_independent_samplers == (name == INDEPENDENT),
                    || {
                        Diagnostic::new(
                            Code::InvalidHeader,
                            span,
                            "only the header can set the texturing mode",
                        )
                    },
                )
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn address_size(size: u64, span: Span) -> Verdict {
    ensure(matches!(size, 32 | 64), || {
        let message = format!("the address size must be 32 or 64, not {size}");
        Diagnostic::new(Code::InvalidHeader, span, message)
    })
}

fn unknown_target(name: &Ident) -> Diagnostic {
    let text = name.as_str();
    let unsuffixed = text.strip_suffix(['a', 'f']).filter(|plain| plain.parse::<Target>().is_ok());
    let known = Target::all()
        .rev()
        .map(Target::as_str)
        .chain(Keyword::target_options().map(|option| option.text));
    Diagnostic::new(
        Code::UnknownTarget,
        name.span(),
        format!("{} is not a known target", quote(text)),
    )
    .did_you_mean(unsuffixed.or_else(|| closest(text, known)))
}

fn no_statements(text: &str) -> Diagnostic {
    let (message, note) = match text.trim() {
        "" => ("the input is empty", ORDER),

        _ => ("the input has no statements", ORDER),
    };
    Diagnostic::new(Code::NotPtx, Span::default(), message).note(note)
}
