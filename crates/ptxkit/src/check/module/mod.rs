//! The module as a whole: its bytes, its header, its debug information, and how its functions link.

pub(super) mod debug;
pub(super) mod encoding;
pub(super) mod header;
pub(super) mod linkage;
pub(super) mod pragma;
pub(super) mod top;
