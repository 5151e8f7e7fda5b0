//! The mistakes that compile. Each file has one code, and what finds it.

pub(crate) mod carry;
pub(crate) mod narrow_output;
pub(crate) mod operand_shift;
pub(crate) mod removable;
mod subject;
pub(crate) mod swallowed_text;
pub(crate) mod uninitialized_output;
pub(crate) mod unscoped_name;
pub(crate) mod wait_clobber;
pub(crate) mod written_input;

use ptxkit::Diagnostic;

pub(crate) use self::subject::Subject;

pub(crate) fn run(subject: &Subject<'_>) -> Vec<Diagnostic> {
    let mut found = swallowed_text::check(subject);
    if subject.is_valid {
        found.extend(written_input::check(subject));
        found.extend(removable::check(subject));
        found.extend(operand_shift::check(subject));
        found.extend(wait_clobber::check(subject));
        found.extend(narrow_output::check(subject));
        // What a comment swallowed would have set it.
        if found.iter().all(|found| found.code != swallowed_text::CODE) {
            found.extend(uninitialized_output::check(subject));
        }
    }
    found
}
