//! The reasons to leave a file out of a run.

/// Why a file or a folder was not read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    OtherKind,
    Excluded,
    Ignored,
    NotRegular,
    LinkUpwards,
    NoPtx,
}

impl Skip {
    pub fn reason(self) -> &'static str {
        match self {
            Self::OtherKind => "its extension is not one that is read; name it, or see --extension",
            Self::Excluded => "the configuration or a flag excludes it",
            Self::Ignored => "git ignores it and does not track it; name it to have it read",
            Self::NotRegular => "it is not a regular file",
            Self::LinkUpwards => "it is a link to a folder that holds it",
            Self::NoPtx => "it holds no PTX",
        }
    }
}
