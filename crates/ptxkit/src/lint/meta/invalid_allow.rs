//! `allow` comments that cannot be read. The runner of the lints reports them.

use crate::lint::Lint;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
A `ptxkit:` comment is malformed, or names a code that does not exist or cannot be silenced.

Write `// ptxkit: allow(code)` for one statement, or `// ptxkit: allow-file(code)` for the whole
file.",
    bad: "
// ptxkit: allow(flaot-bits)
.global .f64 one = 1.0;",
    good: "
.global .f64 one = 1.0;",
    checks: &[],
};
