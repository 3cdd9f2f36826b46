//! Gives the program its icon on Windows.

fn main() {
    const ICON: &str = "assets/icon/icon.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(why) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=the program will have no icon: {why}");
    }
}
