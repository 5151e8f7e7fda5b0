//! Versions, CUDA releases, targets, and the keywords that they gate.

use super::words;
use crate::spec::ast::{Keyword, Target};
use crate::spec::lexer::{Lexer, Parsed};
use crate::spec::model::KeywordKind;

pub fn version_range(lexer: &mut Lexer) -> Parsed<Vec<u16>> {
    let first = lexer.version()?;
    let last = if lexer.eat("..") { lexer.version()? } else { first };
    Ok((first..=last).collect())
}

/// `11.0..11.8 ptx 7.0..7.8`
pub fn cuda_releases(lexer: &mut Lexer) -> Parsed<Vec<(u16, u16)>> {
    let releases = version_range(lexer)?;
    lexer.expect("ptx")?;
    let versions = version_range(lexer)?;
    if versions.len() != 1 && versions.len() != releases.len() {
        return Err("give one version of PTX, or one for each release".into());
    }
    Ok(releases.into_iter().zip(versions.into_iter().cycle()).collect())
}

pub fn target(lexer: &mut Lexer) -> Parsed<Target> {
    let like = lexer.eat("like").then(|| lexer.name()).transpose()?;
    lexer.expect("since")?;
    let since = lexer.version()?;
    let cuda = lexer.eat("cuda").then(|| open_range(lexer)).transpose()?;
    let family = lexer.eat("family").then(|| lexer.integer()).transpose()?;
    let renamed = lexer.eat("renamed").then(|| lexer.name()).transpose()?;
    let mut limits = Vec::new();
    while let Ok(name) = lexer.name() {
        limits.push((name, lexer.integer()?));
    }
    Ok(Target { like, since, cuda, family, renamed, limits })
}

/// `9.0..12.9` or `11.0..`
fn open_range(lexer: &mut Lexer) -> Parsed<(u16, Option<u16>)> {
    let first = lexer.version()?;
    lexer.expect("..")?;
    Ok((first, lexer.attempt(Lexer::version)))
}

/// What follows `kind`, which is `directive` or the like. The result starts with the entry's name.
pub fn keyword(lexer: &mut Lexer, kind: &str) -> Parsed<(String, Keyword)> {
    let is_dotted = !matches!(kind, "option" | "pragma" | "construct" | "topic");
    let name = if is_dotted { format!(".{}", lexer.word()?) } else { lexer.name()? };
    let kind = match kind {
        "directive" => KeywordKind::Directive,
        "space" => KeywordKind::Space,
        "linkage" => KeywordKind::Linkage,
        "attribute" => KeywordKind::Attribute,
        "declared" => KeywordKind::Type,
        "option" => KeywordKind::TargetOption,
        "construct" => KeywordKind::Construct,
        "topic" => KeywordKind::Topic,
        _ if !lexer.eat("in") => KeywordKind::Pragma,
        _ if lexer.eat("kernel") => KeywordKind::KernelPragma,
        _ => lexer.expect("body").map(|()| KeywordKind::BodyPragma)?,
    };
    let text = match kind {
        KeywordKind::Construct => {
            lexer.string().ok_or("expected, in quotes, what messages call it")?
        }
        _ => name.clone(),
    };
    let gates = words::optional_gates(lexer)?;
    let until = lexer.eat("until").then(|| words::gates(lexer)).transpose()?.unwrap_or_default();
    let help = lexer.string().unwrap_or_default();
    Ok((name, Keyword { kind, text, gates, until, help }))
}
