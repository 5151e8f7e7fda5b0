//! What the spec says about instructions and special registers, apart from any module.
//!
//! ```
//! use ptxkit::isa::{Class, Family};
//!
//! let atom: Family = "Atom".parse()?;
//! assert_eq!(atom.class(), Class::Atomic);
//! assert!(atom.forms().all(|form| form.syntax().starts_with("atom")));
//! # Ok::<(), ptxkit::UnknownName>(())
//! ```

mod access;
mod compute;
pub(crate) mod describe;
mod effect;
mod family;
mod operations;
mod special_register;

pub use access::Access;
pub(crate) use access::AccessForm;
pub(crate) use compute::{Computation, mask};
pub use effect::{Effect, Memory, Role};
pub use family::{Family, Form};
pub(crate) use operations::Operations;
pub use ptxkit_isa::table::Class;
pub use ptxkit_isa::{Operation, Sreg, Uniformity};
pub use special_register::SpecialRegister;
