mod calc {
    include!(concat!(env!("OUT_DIR"), "/calc.rs"));
}

fn main() -> std::process::ExitCode {
    let text = std::env::args().nth(1).unwrap_or_default();
    match calc::parse(&text, &[("pi", std::f64::consts::PI)].into()) {
        Ok(value) => println!("{value}"),
        Err(error) => {
            eprintln!("{error}");
            return std::process::ExitCode::FAILURE;
        }
    }
    std::process::ExitCode::SUCCESS
}
