fn main() -> std::process::ExitCode {
    ptxkit_cli::run(std::env::args_os()).into()
}
