//! Opens the window or runs a command.

fn main() -> std::process::ExitCode {
    knock_on::run()
}
