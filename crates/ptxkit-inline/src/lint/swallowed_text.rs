//! Comments that run on into the next literal.

use ptxkit::token::{TokenKind, tokens};
use ptxkit::{Code, Diagnostic, Group, Level, Rule, Span};

use super::subject::Subject;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-swallowed-text",
        Group::Bug,
        Level::Warn,
        "\
A `//` comment in a template has no line break after it, and swallows the next literal.

Adjacent literals are joined with nothing between them. End the comment with `\\n`.",
    )
    .examples(
        "cuda",
        r#"
asm("mov.b32 %0, %1; // copy"
    "not.b32 %0, %0;" : "=r"(y) : "r"(x));"#,
        r#"
asm("mov.b32 %0, %1; // copy\n"
    "not.b32 %0, %0;" : "=r"(y) : "r"(x));"#,
    ),
);

pub(super) fn check(subject: &Subject<'_>) -> Vec<Diagnostic> {
    let (template, joints) = (&subject.template.asm.template, &subject.template.asm.joints);
    if joints.is_empty() || !template.contains("//") {
        return Vec::new();
    }
    let comments = tokens(template)
        .filter(|it| it.kind == TokenKind::Comment && template[it.span.range()].starts_with("//"));
    let swallowing = comments.filter_map(|comment| {
        let inside = &joints[joints.partition_point(|&joint| joint <= comment.span.start())..];
        let joint = *inside.first().filter(|&&joint| joint < comment.span.end())?;
        let swallowed = &template[joint..comment.span.end()];
        let is_code =
            !swallowed.trim_start().starts_with("//") && swallowed.contains([';', '{', '}']);
        let warning = Diagnostic::new(
            CODE,
            Span::new(comment.span.start(), joint),
            "this comment has no `\\n`, so it swallows the next literal",
        );
        is_code.then(|| warning.label(Span::new(joint, comment.span.end()), "this never runs"))
    });
    swallowing.collect()
}
