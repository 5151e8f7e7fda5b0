//! Holds a correct kernel to its result, and each slip in it to a code.

use ptxkit_machine::{Findings, Launch};

use crate::{launch, module};

/// Some text of the kernel, what replaces it, the code that this brings, and words of the report.
pub type Slip<'a> = (&'a str, &'a str, &'a str, &'a str);

/// The buffer starts with these words, from `INPUT` on.
pub const INPUT: u32 = 1024;

pub fn input(word: u32) -> u32 {
    word.wrapping_mul(2_654_435_761) >> 8
}

pub fn buffer() -> Vec<u32> {
    (0..2 * INPUT).map(|word| word.checked_sub(INPUT).map_or(0, input)).collect()
}

/// `WAIT(gate, parity)` in a body is a loop that waits at an mbarrier.
pub fn expand(body: &str) -> String {
    let mut parts = body.split("WAIT(");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| {
        let ((gate, parity), rest) =
            part.split_once(')').map(|(given, rest)| (given.split_once(',').unwrap(), rest)).unwrap();
        format!("{text}{{ .reg .pred over; again: mbarrier.try_wait.parity.shared.b64 over, [{gate}], {parity}; @!over bra again; }}{rest}")
    })
}

/// The buffer after a launch, and all that was reported.
pub fn outcome(declarations: &str, body: &str, shape: &Launch) -> (Vec<u32>, String) {
    let module = module(declarations, &expand(body));
    let outcome = launch(&module, &shape.clone().budget(20_000_000), buffer());
    let Err(failure) = outcome.result else { return (outcome.words, String::new()) };
    let mut findings = Findings::default();
    failure.findings().iter().for_each(|it| findings.add(it.clone()));
    let found = findings.into_bugs().into_iter().map(|it| it.diagnostic);
    let all = found.chain(failure.diagnostics().iter().cloned());
    (outcome.words, all.map(|it| it.render("k.ptx", module.source())).collect())
}

/// `expected` gives each word of the result.
#[track_caller]
pub fn assert_protocol(
    declarations: &str,
    body: &str,
    shape: Launch,
    expected: impl IntoIterator<Item = u32>,
    slips: &[Slip<'_>],
) {
    let expected = Vec::from_iter(expected);
    for seed in 0..6 {
        let (words, report) =
            outcome(declarations, body, &shape.clone().seed(seed).checks(seed < 4));
        assert_eq!(report, "", "under seed {seed}");
        assert_eq!(words[..expected.len()], expected, "under seed {seed}");
    }
    for &(right, wrong, code, words) in slips {
        assert_eq!(body.matches(right).count(), 1, "{right}");
        for seed in 0..3 {
            let (_, report) =
                outcome(declarations, &body.replace(right, wrong), &shape.clone().seed(seed));
            let has_words = seed > 0 || report.contains(words);
            assert!(
                report.contains(&format!("[{code}]")) && has_words,
                "`{right}` as `{wrong}`, under seed {seed}:\n{report}"
            );
        }
    }
}
