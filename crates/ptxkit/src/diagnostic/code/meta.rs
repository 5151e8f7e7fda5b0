//! The texts of the group `meta`: remarks on the check itself.

use super::Text;

pub(super) const INVALID_ALLOW: Text = Text {
    about: "\
A `ptxkit:` comment is malformed, or names a code that does not exist or cannot be silenced.

Write `// ptxkit: allow(code)` for one statement, or `// ptxkit: allow-file(code)` for the whole
file.",
    bad: "
// ptxkit: allow(flaot-bits)
.global .f64 one = 1.0;",
    good: "
.global .f64 one = 1.0;",
};

pub(super) const UNUSED_ALLOW: Text = Text {
    about: "\
An `allow` comment silences nothing.

Delete it, so that it cannot hide a later mistake. A comment for a bug is never called unused, since
only a run may meet that bug.",
    bad: "
// ptxkit: allow(float-bits)
.global .f64 one = 1.0;",
    good: "
.global .f64 one = 1.0;",
};

pub(super) const TOO_MANY_WARNINGS: Text = Text {
    about: "\
There are more warnings than are shown.

Errors are shown first, so none is hidden behind them.",
    bad: "",
    good: "",
};
