//! Declarations: variables and their values, signatures, and lists of targets.

pub(super) mod duplicate;
pub(super) mod initializer;
pub(super) mod opaque;
pub(super) mod property;
pub(super) mod signature;
pub(super) mod targets;
pub(super) mod variable;
