//! The settings of `check`, which flags, configuration files and Python's arguments all give.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use ptxkit::{CheckOptions, CudaRelease, Level, Selector, Target};
use ptxkit_inline::Language;
use serde::{Deserialize, Deserializer};

// Each field is a flag of `ptxkit check` and a key of `ptxkit.toml`. A doc comment would become the command's help.
#[derive(Debug, Clone, Default, Deserialize, clap::Args)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// The GPUs that the code must compile for, as with -arch of ptxas [default: a module's own target]
    #[arg(long, value_name = "sm_XX,...", value_delimiter = ',')]
    #[serde(deserialize_with = "list")]
    pub target: Vec<Target>,
    /// The CUDA release whose toolkit and driver must take the code
    #[arg(long, value_name = "X.Y")]
    #[serde(deserialize_with = "one")]
    pub cuda: Option<CudaRelease>,
    /// Nothing else will be linked in, so what is used must be defined
    #[arg(long)]
    pub standalone: bool,
    /// The shape of a thread block, for the kernels that have no .reqntid
    #[arg(long, value_name = "X[,Y[,Z]]")]
    #[serde(deserialize_with = "one")]
    pub block: Option<CtaShape>,
    /// Do not report these lints: codes, groups or all
    #[arg(long, short = 'A', value_name = "LINT,...", value_delimiter = ',')]
    #[serde(deserialize_with = "list")]
    pub allow: Vec<Lints>,
    /// Report these lints as warnings
    #[arg(long, short = 'W', value_name = "LINT,...", value_delimiter = ',')]
    #[serde(deserialize_with = "list")]
    pub warn: Vec<Lints>,
    /// Report these lints as errors
    #[arg(long, short = 'D', value_name = "LINT,...", value_delimiter = ',')]
    #[serde(deserialize_with = "list")]
    pub deny: Vec<Lints>,
    /// Fail on warnings too
    #[arg(long)]
    pub deny_warnings: bool,
    /// In a folder, pass over what matches these patterns, which are written as in .gitignore
    #[arg(long, value_name = "PATTERN")]
    #[serde(deserialize_with = "patterns")]
    pub exclude: Vec<String>,
    /// In a folder, take only .ptx files, and no source code with inline asm
    #[arg(long)]
    pub ptx_only: bool,
    /// Take the files with these extensions for ptx, cuda, python or rust
    #[arg(long, value_name = "EXT:LANGUAGE,...", value_delimiter = ',')]
    #[serde(deserialize_with = "list")]
    pub extension: Vec<Extension>,
}

/// A code or a group of lints.
#[derive(Debug, Clone, Copy)]
pub struct Lints(Selector);

/// The threads of a thread block along x, y and z.
#[derive(Debug, Clone, Copy)]
pub struct CtaShape([u32; 3]);

/// What a file is written in: PTX itself, or else a language with inline PTX.
#[derive(Debug, Clone, Copy)]
pub struct FileKind(pub Option<Language>);

/// The files with one extension, and what they are written in.
#[derive(Debug, Clone)]
pub struct Extension(pub String, pub FileKind);

impl FileKind {
    pub const CUDA: Self = Self(Some(Language::Cuda));
}

impl FromStr for FileKind {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let language = (name != "ptx")
            .then(|| name.parse().ok().context("the languages are ptx, cuda, python and rust"));
        Ok(Self(language.transpose()?))
    }
}

impl FromStr for Extension {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (extension, language) = text
            .split_once(':')
            .context("write an extension and its language, as in `cuinl:cuda`")?;
        Ok(Self(extension.trim_start_matches('.').to_owned(), language.parse()?))
    }
}

impl Settings {
    /// Lays these settings over `options`. A level that is set here wins over an equally specific one there.
    pub(super) fn apply(&self, options: &mut CheckOptions) {
        if !self.target.is_empty() {
            options.architectures.clone_from(&self.target);
        }
        options.cuda = self.cuda.or(options.cuda);
        options.standalone |= self.standalone;
        options.block = self.block.map(|CtaShape(shape)| shape).or(options.block);
        for (lints, level) in
            [(&self.allow, Level::Allow), (&self.warn, Level::Warn), (&self.deny, Level::Deny)]
        {
            lints.iter().for_each(|&Lints(selector)| options.levels.set(selector, level));
        }
    }
}

impl FromStr for Lints {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        ensure!(
            ptxkit_machine::codes().all(|code| code.as_str() != name),
            "`{name}` ends a launch, so it is always an error and cannot be allowed"
        );
        Ok(Self(Selector::parse(name, ptxkit_inline::CODES)?))
    }
}

impl FromStr for CtaShape {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut shape = [1; 3];
        let sizes: Vec<&str> = text.split([',', 'x']).collect();
        ensure!(sizes.len() <= shape.len(), "a thread block has at most three dimensions");
        for (size, text) in shape.iter_mut().zip(sizes) {
            *size =
                text.trim().parse().ok().context("a thread block is written as `128` or `16,8`")?;
        }
        let most = Target::all().map(|target| target.limits().threads_per_cta).max().unwrap_or(0);
        let threads = shape.into_iter().fold(1, u32::saturating_mul);
        ensure!((1..=most).contains(&threads), "a thread block has from 1 to {most} threads");
        Ok(Self(shape))
    }
}

/// A string, a number or a list of those, as the text that the flag would have. A number such as
/// `12.4` is so common a way to write a release that it is taken too.
struct Texts(Vec<String>);

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = |value: serde_json::Value| match value {
            serde_json::Value::String(text) => Ok(text),
            serde_json::Value::Number(number) => Ok(number.to_string()),
            other => Err(serde::de::Error::custom(format!("expected a string, found `{other}`"))),
        };
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::Array(items) => items.into_iter().map(text).collect(),
            other => text(other).map(|text| vec![text]),
        }
        .map(Self)
    }
}

fn one<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    Texts::deserialize(from)?.0.join(",").parse().map(Some).map_err(serde::de::Error::custom)
}

fn list<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<Vec<T>, D::Error> {
    let Texts(texts) = Texts::deserialize(from)?;
    let items = texts.iter().flat_map(|text| text.split(','));
    items.map(|item| item.trim().parse().map_err(serde::de::Error::custom)).collect()
}

fn patterns<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Ok(Texts::deserialize(from)?.0)
}
