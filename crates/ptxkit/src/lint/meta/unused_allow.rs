//! `allow` comments that silence nothing. The runner of the lints reports them.

use crate::lint::Lint;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
An `allow` comment silences nothing.

Delete it, so that it cannot hide a later mistake.",
    bad: "
// ptxkit: allow(float-bits)
.global .f64 one = 1.0;",
    good: "
.global .f64 one = 1.0;",
    checks: &[],
};
