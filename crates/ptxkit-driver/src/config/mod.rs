//! Works out the settings for each file, from flags and configuration files.

mod discovery;
mod effective;
mod file;
mod settings;

pub use self::discovery::{Configs, Discovery};
pub use self::effective::Config;
pub use self::file::FILE_NAMES;
pub use self::settings::{FileKind, Settings};
