//! Makes a module of any size from real kernels.

use anyhow::{Result, ensure};

/// `text`, followed by renamed copies of its kernels until it has `size` bytes.
pub fn module_of(size: usize, text: &str) -> Result<String> {
    let module = ptxkit::parse(text)?;
    ensure!(module.kernels().next().is_some(), "the largest file has no kernel to copy");
    let mut scaled = text.to_owned();
    for (number, kernel) in module.kernels().cycle().enumerate() {
        if scaled.len() >= size {
            break;
        }
        let name = kernel.signature().name.span();
        scaled += &format!(
            "\n{}_{number}{}\n",
            &text[kernel.span().start()..name.end()],
            &text[name.end()..kernel.span().end()]
        );
    }
    Ok(scaled)
}
