//! Works out the settings for each file, from flags and configuration files.

mod discovery;
mod effective;
mod file;
mod level_flags;
mod settings;

pub use self::discovery::{Configs, Discovery};
pub use self::effective::Config;
pub use self::file::FILE_NAMES;
pub use self::level_flags::LevelFlags;
pub use self::settings::{FileKind, Settings};
