use std::{env, path::Path, process::Command};

fn main() {
    println!("cargo:rerun-if-changed=src/calc.y");
    let parser = Path::new(&env::var_os("OUT_DIR").unwrap()).join("calc.rs");
    let status = Command::new("anoa").arg("-o").arg(parser).arg("src/calc.y").status();
    assert!(status.expect("anoa is not installed").success());
}
