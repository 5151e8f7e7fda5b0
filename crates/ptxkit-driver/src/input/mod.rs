//! Reads input: text, the headers that it includes, the source that it was compiled from, binaries and wheels.

mod binary;
mod headers;
mod open;
mod origin;
mod path;
mod reopenable;
mod source_files;
mod text_file;
mod wheel;

pub use self::binary::{Binary, Found};
pub use self::headers::{Headers, Include};
pub use self::open::Input;
pub use self::origin::Origin;
pub use self::path::{cannot_read, is_stdin, name};
pub use self::reopenable::Reopenable;
pub use self::source_files::{SourceFile, SourceFiles};
pub use self::text_file::Text;
pub use self::wheel::{Member, Wheel};
