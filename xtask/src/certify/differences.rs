//! The disagreements that `docs/ptxas-agreement.md` lists, under the same names.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Judged, Verdict};

/// Words that ptxas lets through when they are added to a statement that is complete without them.
const IGNORED_WORDS: &str = "pred b1 b2 u4 s4 bf16 tf32 b8x16 b6x16_p32 b4x16_p64";

/// A name, a pattern for the statement and one for the error of the judge that refuses it.
/// Near misses use register 9.
type Difference = (&'static str, &'static str, &'static str);

const NO_SUCH_WORD: &str = "has no modifier|does not take|cannot be combined|is not a form";
const NOT_ONE_VALUE: &str = r"has \d+ elements, but needs 1|is a vector( register)?, which";
const FLOAT_BASE: &str = "`%f32_9` cannot stand here: an address";

#[rustfmt::skip]
const ONLY_PTXAS_ACCEPTS: &[Difference] = &[
    ("unchecked word", r"^(ld|st)matrix\S*\.x(8|16|32|64|128)\b", NO_SUCH_WORD),
    ("unchecked word", r"^mma\S*\.kind::(tf32|f16|i8|mxf8f6f4|mxf4|mxf4nvf4)\b", NO_SUCH_WORD),
    ("unchecked word", r"^(mma|wgmma)\S*\.sp\b|^wmma\.", "has no modifier `.v[24]`"),
    ("stray type", r"^cp\.async\.bulk\.", "has no modifier `.(b1|b2|b8x16|b6x16_p32|b4x16_p64)`"),
    ("unchecked word", r"^mbarrier\.check_layout", "has no modifier `.(cta|cluster|gpu|sys)`"),
    ("unchecked word", r"^prefetch\S*\.L1::32B", r"does not take `\.L[12]`|`\.L[12]` cannot be combined"),
    ("unchecked word", r"^wmma\.mma\S*\.f64\b", "does not take `.m(16n16k16|8n32k16|32n8k16|16n16k8)`"),
    ("unchecked word", r"^applypriority\S*\.tile::(gather|scatter)4", "needs `.1d`"),
    ("sink as a source", r"^mov\.\S+ \S+ \{.*\b_\b.*\};", "cannot hold `_`"),
    ("spare operand", r"^atom\S*\.(and|or|xor|exch)\b", "takes 3 operands, not 4"),
    ("predicate mix-up", r"^(cvt|movmatrix|ldmatrix|stmatrix|w?mma|wgmma|tcgen05\.mma|sp(de)?compress|\S*\.tensor)\.", r"^`%pred_\d+` (has the type|is a register)"),
    ("predicate mix-up", r"^\S*\.pred\b", "`.f16x2`, but this operand needs `.pred`"),
    ("vector for a register", r"^(add|sub|mul|fma)\S*\.e\dm\dx4\b.*(%v[24]_|\{)", NOT_ONE_VALUE),
    ("vector for a register", r"^(mma|wgmma|movmatrix|sust|suld|cvt\S*\.scaled)\b.*%v[24]_", NOT_ONE_VALUE),
    ("vector for a register", r"^mma\S*\.block_scale\b.*, \{%b32_\d+,%b32_\d+\}, \{%[bsu]16_", NOT_ONE_VALUE),
    ("vector for a register", r"^(suld|clusterlaunchcontrol\.query_cancel)\.", r"^`%v[24]_\w+` is (a vector register|\d+ bits wide)"),
    ("vector for a register", r"^mbarrier\.arrive", NOT_ONE_VALUE),
    ("float for bits", r"^(cvt\S*\.scaled|mma|wgmma|movmatrix|spcompress)\b.* 0f3F800000[,;]", "^`0f3F800000` is a float"),
    ("float for bits", r"^(wmma\.store|multimem\.st)\S* .*\{.*0f3F800000", "^`0f3F800000` is a float"),
    ("float for bits", r"^(tensormap\.replace|red\.async)", "`.f16x2`, but this operand needs `.u32`"),
    ("float for bits", r"^cvt\S*\.e\dm\dx2\.bf16x2\b", "`.f16x2`, but this operand needs `.bf16x2`"),
    ("unchecked address", r"^\S*\.tensor\S*\.override::global_address", "^`%[bsu]16_9` is 16 bits wide, but this operand needs 64"),
    ("unchecked address", r"^\S*\.tensor\b.*\[%f32_9,", FLOAT_BASE),
    ("unchecked address", r"^fence\.proxy", FLOAT_BASE),
    ("unchecked address", r"^fence\.proxy", "`64` cannot stand here: a bare number"),
    ("texture operand", r"^(tex|tld4)\S*\.a([12]d|cube)\b", "`.f32`, but this operand needs `.u32`"),
    ("texture operand", r"^(tex|tld4)\..*\],(.*,)? (1|0|32|%[bus]32_\d+);$", "as `e` of|is a register, which|needs `.f32`"),
    ("register for a vector", r"^mma\S*\.sp\b|^tex\S* \S+ a_texref, ", r"^`%[bsuf]32_9` is a register, which"),
    ("texture operand", SAMPLER_AND_ONE_COORDINATE, "takes no sampler"),
];

#[rustfmt::skip]
const ONLY_PTXAS_REFUSES: &[Difference] = &[
    ("narrow barrier", r"^cp\.async\.bulk\S* .*, \[%b16_9\];", "^Argument 3 .* must be register"),
    ("failed expansion", r"^v(add|sub)4\S*\.add\b.*%f16x2_9;", "mismatch for instruction 'dp4a'"),
    ("failed expansion", r"^fabric\S*\.override::global_dim_stride\b.*\{[^}]*1\.5", "mismatch for instruction 'st'"),
    ("texture operand", r"^(tex|tld4)\..*\[.*\{.*%f16x2_.*\}\]", "^Vector with elements of different types"),
    ("texture operand", SAMPLER_AND_ONE_COORDINATE, "^Arguments mismatch"),
];

/// Only for what ptxkit accepts, which has no error to match.
const PTXAS_CRASHES: &[Difference] = &[("vector register", r"^(mma|tex)\..*%v[24]_", "")];

const SAMPLER_AND_ONE_COORDINATE: &str = r"^(tex|tld4)\..*\[\S+, %[bu]64_\d+, %[bsuf]32_\d+\]";

type Patterns = LazyLock<Vec<(&'static str, Regex, Regex)>>;

static ACCEPTED: Patterns = LazyLock::new(|| compile(ONLY_PTXAS_ACCEPTS));
static REFUSED: Patterns = LazyLock::new(|| compile(ONLY_PTXAS_REFUSES));
static CRASHED: Patterns = LazyLock::new(|| compile(PTXAS_CRASHES));

fn compile(differences: &[Difference]) -> Vec<(&'static str, Regex, Regex)> {
    let regex = |text| Regex::new(text).expect("it is valid");
    differences
        .iter()
        .map(|&(name, statement, error)| (name, regex(statement), regex(error)))
        .collect()
}

/// The name of the listed difference that explains a disagreement.
pub fn find(Judged { case, ptxas, ptxkit }: &Judged) -> Option<&'static str> {
    let matching = |patterns: &Patterns, message: &str| {
        let found = patterns.iter().find(|(_, statement, error)| {
            statement.is_match(&case.statement) && error.is_match(message)
        });
        found.map(|&(name, ..)| name)
    };
    let is_stray = IGNORED_WORDS.split(' ').any(|word| case.added == Some(word));
    match (ptxas, ptxkit) {
        (Verdict::Crashed, Verdict::Refused(_)) => Some("crash"),
        (Verdict::Crashed, _) => matching(&CRASHED, ""),
        (Verdict::Refused(message), _) => matching(&REFUSED, message),
        (_, Verdict::Refused(_)) if is_stray => Some("stray type"),
        (_, Verdict::Refused(message)) => matching(&ACCEPTED, message),
        _ => None,
    }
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
        let patterns = [&ACCEPTED, &REFUSED, &CRASHED].into_iter().flat_map(|list| list.iter());
        let names = patterns.map(|&(name, ..)| name).chain(["crash", "stray type"]);
        assert_eq!(listed, names.collect());
    }
}
