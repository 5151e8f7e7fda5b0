//! The disagreements that `docs/ptxas-agreement.md` lists, under the same names.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Judged, Verdict};

/// Words that ptxas lets through when they are added to a statement that is complete without them.
const IGNORED_WORDS: &str = "pred b1 b2 u4 s4 bf16 tf32 b8x16 b6x16_p32 b4x16_p64";

/// What only ptxas accepts: names, and patterns for the statements. Near misses use register 9.
const ONLY_PTXAS_ACCEPTS: &[(&str, &str)] = &[
    ("unchecked word", r"^(ld|st)matrix\S*\.x(8|16|32|64|128)\b"),
    ("unchecked word", r"^mma\S*\.kind::(tf32|f16|i8)\b"),
    ("unchecked word", r"^mbarrier\.check_layout\S*\.(cta|cluster|gpu|sys)\b"),
    ("unchecked word", r"^prefetch\S*\.L[12]\.\S*L1::32B|^prefetch\S*L1::32B\S*\.L[12][. ]"),
    ("unchecked word", r"^wmma\.mma\S*\.m(16n16k16|8n32k16|32n8k16)\S*\.f64\b"),
    ("predicate mix-up", r"^(cvt|movmatrix|ldmatrix|stmatrix|w?mma|wgmma)\..*(%pred_9|\{%pred_0)"),
    ("predicate mix-up", r"^tcgen05\.mma\..*(%pred_\d+, %pred_\d+|%pred_9)"),
    ("predicate mix-up", r"^\S*\.pred\b.*%f16x2_9"),
    ("vector for a register", r"^(add|sub|mul|fma)\S*\.e\dm\dx4\b.*%v[24]_"),
    ("vector for a register", r"^(mma|wgmma|movmatrix|sust|suld|mbarrier\.arrive)\..*%v[24]_"),
    ("vector for a register", r"^cvt\S*\.scaled\b.*%v[24]_"),
    ("float for bits", r"^(cvt\S*\.scaled|mma|wgmma|movmatrix)\b.* 0f3F800000[,;]"),
    ("unchecked address", r"^\S*\.tensor\b.*\[%f32_9,|^fence\.proxy.*\[(%f32_9|64)\]"),
    ("texture operand", SCALAR_COORDINATES),
    ("texture operand", r"^(tex|tld4)\..*\], .*\b(1|0|32|%[bus]32_\d+);$"),
];

const ONLY_PTXAS_REFUSES: &[(&str, &str)] = &[
    ("narrow address", r"\[%b16_9[\],]"),
    ("scale after a lane mask", r"^tcgen05\.mma\S*\.kind::(i8|ti16)\b.*\}, \S+, -?\d+;$"),
    ("texture operand", SCALAR_COORDINATES),
    ("texture operand", r"^tld4\S*\.a(2d|cube)\..*, \{%u32_\d+,[^}]*(0f|0d|0\.5)"),
];

const SCALAR_COORDINATES: &str = r"^(tex|tld4)\..*(, %\w+\]|a_texref, %\w+;)";

type Patterns = LazyLock<Vec<(&'static str, Regex)>>;

static ACCEPTED: Patterns = LazyLock::new(|| compile(ONLY_PTXAS_ACCEPTS));
static REFUSED: Patterns = LazyLock::new(|| compile(ONLY_PTXAS_REFUSES));

fn compile(patterns: &[(&'static str, &str)]) -> Vec<(&'static str, Regex)> {
    patterns.iter().map(|&(name, text)| (name, Regex::new(text).expect("it is valid"))).collect()
}

/// The name of the listed difference that explains a disagreement.
pub fn find(Judged { case, ptxas, .. }: &Judged) -> Option<&'static str> {
    let matching = |patterns: &Patterns| {
        patterns.iter().find(|(_, regex)| regex.is_match(&case.statement)).map(|&(name, _)| name)
    };
    match ptxas {
        Verdict::Crashed => Some("crash"),
        Verdict::Accepted if IGNORED_WORDS.split(' ').any(|word| case.added == Some(word)) => {
            Some("stray type")
        }
        Verdict::Accepted => matching(&ACCEPTED),
        Verdict::Refused(message) => {
            let is_foreign =
                opcode_in(message).is_some_and(|head| case.words().next() != Some(head));
            matching(&REFUSED).or(is_foreign.then_some("failed expansion"))
        }
    }
}

/// The first word of the instruction that a message of ptxas names.
fn opcode_in(message: &str) -> Option<&str> {
    let (_, name) = message.split_once("instruction '").or(message.split_once("specified for '"))?;
    name.split(['\'', '.']).next()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_page_lists_exactly_these_differences() {
        let page = include_str!("../../../docs/ptxas-agreement.md");
        let rows = page.lines().filter_map(|line| line.strip_prefix("| *")?.split_once("* |"));
        let listed: BTreeSet<_> = rows.map(|(name, _)| name).collect();
        let by_pattern = ACCEPTED.iter().chain(REFUSED.iter()).map(|&(name, _)| name);
        assert_eq!(listed, by_pattern.chain(["crash", "stray type", "failed expansion"]).collect());
    }
}
