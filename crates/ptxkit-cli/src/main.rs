#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod huge_pages;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    huge_pages::grow_heap_in_large_steps();
    ptxkit_cli::run(std::env::args_os()).into()
}
