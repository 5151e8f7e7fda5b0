//! The tables of versions, CUDA releases, targets and keywords.

use super::expressions::Writer;
use super::text::{array, block, doc, option};
use crate::spec::model::{Keyword, KeywordKind, LIMITS, Spec, Target};

pub fn targets(spec: &Spec) -> String {
    let writer = Writer::new(spec);
    let target =
        |Target { name, summary, number, since, cuda, family, renamed, limits }: &Target| {
            let limits = LIMITS.iter().zip(limits).map(|(name, value)| format!("{name}: {value}"));
            let limits = limits.collect::<Vec<_>>().join(", ");
            let family = family.unwrap_or((number / 10 * 10).into());
            let architecture = summary.trim_end_matches('.');
            format!(
                "TargetInfo {{ name: {name:?}, architecture: {architecture:?}, number: {number}, \
             since: {since}, cuda: {cuda:?}, family: {family}, renamed: {renamed:?}, \
             limits: TargetLimits {{ {limits} }} }}"
            )
        };
    let releases = spec.cuda_releases.iter().map(|release| format!("{release:?}"));
    let spaces = spec
        .parameter_spaces
        .iter()
        .map(|(size, gates)| format!("({size}, {})", writer.gates(gates)));
    let (count, versions) = (spec.versions.len(), &spec.versions);
    let tables = [
        "use crate::TargetLimits;\nuse crate::table::*;\n\n",
        "/// Ascending; 95 is 9.5.\n",
        &format!("pub static VERSIONS: [u16; {count}] = {versions:?};\n\n"),
        "/// Ascending, each with its newest version of PTX; 124 is 12.4.\n",
        &array("CUDA_RELEASES", "(u16, u16)", releases),
        "/// The most bytes of parameters that a kernel can have, ascending, and what each step needs.\n",
        &array("PARAMETER_SPACES", "(u64, &[Gate])", spaces),
        "/// In the order of the spec.\n",
        &array("TARGETS", "TargetInfo", spec.targets.iter().map(target)),
    ];
    tables.concat() + &writer.gate_constants()
}

pub fn keywords(spec: &Spec) -> String {
    let writer = Writer::new(spec);
    let (constructs, mut keywords): (Vec<_>, Vec<_>) =
        spec.keywords.iter().partition(|keyword| keyword.kind == KeywordKind::Construct);
    keywords.sort_by_key(|keyword| &keyword.text);
    let info = |Keyword { kind, text, summary, gates, until, help, .. }: &Keyword| {
        let (gates, until) = (writer.gates(gates), option(until.first().map(|g| writer.gate(g))));
        format!(
            "Keyword {{ text: {text:?}, kind: KeywordKind::{kind:?}, gates: {gates}, \
             until: {until}, help: {help:?}, summary: {summary:?} }}"
        )
    };
    let variants = constructs.iter().map(|construct| doc(&construct.summary) + &construct.name);
    let tables = [
        "use crate::table::*;\nuse crate::{Keyword, KeywordKind};\n\n",
        "/// Sorted by text.\n",
        &array("KEYWORDS", "Keyword", keywords.iter().copied().map(info)),
        "/// A part of the language that has a gate but no keyword; an index into `CONSTRUCTS`.\n",
        "#[derive(Debug, Clone, Copy, PartialEq, Eq)]\n",
        &block("pub enum Construct {", variants, "}\n\n"),
        "/// Indexed by `Construct`.\n",
        &array("CONSTRUCTS", "Keyword", constructs.iter().copied().map(info)),
    ];
    tables.concat() + &writer.gate_constants()
}
