//! The module around a batch of statements.

use std::sync::LazyLock;

use super::platform::Platform;

/// The tests that replay the verdicts use the same module.
pub static TEMPLATE: LazyLock<String> = LazyLock::new(|| {
    let path = crate::files::root().join("crates/ptxkit/tests/certified/module.ptx");
    std::fs::read_to_string(path).expect("the repository has the template")
});

pub struct Module {
    pub text: String,
    lines: std::ops::Range<usize>,
}

impl Module {
    pub fn new(platform: Platform, statements: &[&str]) -> Self {
        let kept: Vec<_> = TEMPLATE.lines().filter(|line| is_kept(line, platform)).collect();
        let first =
            kept.iter().position(|&line| line == "STATEMENTS").expect("in the template") + 1;
        let text = (kept.join("\n") + "\n")
            .replace("VERSION", &platform.version_text())
            .replace("TARGET", platform.target)
            .replace("STATEMENTS", &statements.join("\n"));
        Module { text, lines: first..first + statements.len() }
    }

    /// The index of the statement on that line.
    pub fn statement_at(&self, line: usize) -> Option<usize> {
        self.lines.contains(&line).then(|| line - self.lines.start)
    }
}

/// The names that the module does not declare on this platform. A run of registers gives its prefix.
pub fn missing_names(platform: Platform) -> Vec<&'static str> {
    let declared = |line: &'static str| {
        let mut tokens = line.split("//").next()?.split([' ', '<', '[', ':', ';']);
        tokens.find(|token| token.starts_with(|c: char| c == '%' || c.is_ascii_alphabetic()))
    };
    let names = |kept| {
        TEMPLATE.lines().filter(move |line| is_kept(line, platform) == kept).filter_map(declared)
    };
    let too_new = names(false).filter(|&name| names(true).all(|kept| kept != name));
    // Only a module in the independent texturing mode can declare a sampler.
    too_new.chain(["a_samplerref"]).collect()
}

fn is_kept(line: &str, platform: Platform) -> bool {
    let Some((_, gate)) = line.split_once("// @ ").or(line.split_once("// until ")) else {
        return true;
    };
    let (version, target) = gate.split_once(" sm_").expect("a gate names a version and a target");
    let number = |text: &str| text.replace('.', "").parse::<u16>().expect("a gate holds numbers");
    let holds = platform.version >= number(version) && platform.number >= number(target);
    holds != line.contains("// until ")
}
