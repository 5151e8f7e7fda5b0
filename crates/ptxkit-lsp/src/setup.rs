//! How a document is checked: as `ptxkit check` would check its file.

use std::path::PathBuf;

use gen_lsp_types::Uri;
use percent_encoding::percent_decode_str;
use ptxkit::CheckOptions;
use ptxkit_driver::config::{Configs, Discovery, FileKind, Settings};
use ptxkit_inline::Language;

#[derive(Default, PartialEq)]
pub struct Setup {
    /// `None` for a module.
    pub language: Option<Language>,
    pub path: Option<PathBuf>,
    pub options: CheckOptions,
    /// Why the configuration could not be read. The defaults hold then.
    pub fault: Option<String>,
}

impl Setup {
    /// The editor's name for the language counts only if the name of the file says nothing.
    pub fn find(uri: &Uri, language_id: &str) -> Self {
        let path = path_of(uri.as_ref());
        let read = |path| Configs::new(Settings::default(), &Discovery::default())?.of(path);
        let (config, fault) = match path.as_deref().map(read).transpose() {
            Ok(config) => (config.unwrap_or_default(), None),
            Err(error) => (Default::default(), Some(format!("{error:#}"))),
        };
        let language = match (path.as_ref().and_then(|path| config.kind(path)), language_id) {
            (Some(FileKind(language)), _) => language,
            (None, "c" | "cpp" | "cuda-cpp") => Some(Language::Cuda),
            (None, name) => name.parse().ok(),
        };
        Self { language, path, options: config.options.clone(), fault }
    }
}

/// `None` for a buffer that is no file of this machine.
fn path_of(uri: &str) -> Option<PathBuf> {
    let rest = uri.strip_prefix("file:")?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    let path = percent_decode_str(path).decode_utf8().ok()?;
    match path.strip_prefix('/') {
        Some(with_drive) if cfg!(windows) => Some(with_drive.into()),
        Some(_) => Some(path.as_ref().into()),
        None => cfg!(windows).then(|| format!("//{path}").into()),
    }
}
