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

pub(crate) mod describe;
mod effect;
mod family;
mod special_register;

pub use effect::{Effect, Memory, Role};
pub use family::{Family, Form};
pub use ptxkit_isa::table::Class;
pub use ptxkit_isa::{Operation, Uniformity};
pub use special_register::SpecialRegister;
