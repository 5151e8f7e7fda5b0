//! Drives `ptxkit lsp` over its standard input and output.

mod capabilities;
mod client;
mod completion;
mod configuration;
mod diagnostics;
mod inline;
mod navigation;
mod protocol;
mod structure;

/// A module for sm_80 whose kernel has this body. It starts on line 7, counting from 0.
fn kernel(body: &str) -> String {
    format!(
        ".version 8.0
.target sm_80
.address_size 64
.entry k(.param .u64 input)
{{
    .reg .pred %p<2>; .reg .b32 %r<4>;
    .reg .f32 %f<4>; .reg .b64 %rd<4>;
{body}
}}
"
    )
}
