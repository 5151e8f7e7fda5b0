//! The end of a long list of warnings. The runner of the lints reports it.

use crate::lint::Lint;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
There are more warnings than are shown.

Errors are shown first, so none is hidden behind them.",
    bad: "",
    good: "",
    checks: &[],
};
