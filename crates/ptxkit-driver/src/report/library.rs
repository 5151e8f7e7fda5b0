//! Tells the user's own files from those of toolkits, systems and other projects.

/// Parts of a path, in lower case, that mark it as someone else's.
const MARKS: &[&str] = &[
    // CUDA, wherever it is installed.
    "/usr/local/cuda",
    "/opt/cuda",
    "/opt/nvidia/",
    "/nvidia gpu computing toolkit/",
    "-linux/include/",
    "/include/crt/",
    "/__nv_nvrtc_builtin_header.h",
    "/include/cooperative_groups",
    // The libraries that come with it, or are copied into projects.
    "/cccl/",
    "/include/cuda/std/",
    "/include/cub/",
    "/include/thrust/",
    "/include/cutlass/",
    "/include/cute/",
    // The system and its compilers.
    "/usr/include/",
    "/usr/local/include/",
    "/usr/lib/",
    "/include/c++/",
    "/lib/clang/",
    "/microsoft visual studio/",
    "/nix/store/",
    // Packages.
    "/site-packages/",
    "/dist-packages/",
    "/triton/language/",
    "/.cargo/",
    "/.rustup/",
    "/rustc/",
    "/_deps/",
    "/third_party/",
    "/third-party/",
    "/3rdparty/",
];

/// `name` is as the module has it. `shown` is relative if it is under the current folder, so that
/// those who work on a library have it for their own.
pub(super) fn is_library(name: &str, shown: &str) -> bool {
    let plain = |path: &str| format!("/{path}").replace('\\', "/").to_ascii_lowercase();
    let shown = plain(shown);
    // This is how nvcc gets from itself to its headers.
    plain(name).contains("/bin/../") || MARKS.iter().any(|mark| shown.contains(mark))
}
