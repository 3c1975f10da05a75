@# The program of --main.
fn yy_parse_file(path: &str${tree?, option: &str}) -> ::std::io::Result<bool> {
    use ::std::io::Read;
    let name = if path == "-" { "<stdin>" } else { path };
    let mut stream: Box<dyn Read> = if path == "-" { Box::new(::std::io::stdin()) } else { Box::new(::std::fs::File::open(path)?) };
    let mut text = ${scanner.utf8?String$:Vec}::new();
    stream.${scanner.utf8?read_to_string$:read_to_end}(&mut text)?;
@if tree
    let result = if option.is_empty() {
        yy::parse(&text).map(drop)
    } else {
        yy::parse_tree(&text).map_err(yy::ParseError::Action).and_then(|tree| {
            println!("{}", if option == "--json" { tree.root().json() } else { tree.root().to_string() });
            if tree.errors().is_empty() { Ok(()) } else { Err(yy::ParseError::Syntax(tree.errors().to_vec())) }
        })
    };
@else
    let result = yy::parse(&text);
@end
    match &result {
        Ok(_) => {}
        Err(yy::ParseError::Syntax(errors)) => errors.iter().for_each(|error| eprintln!("{}:{}", name, error)),
        Err(failure) => eprintln!("{}: {}", name, failure),
    }
    Ok(result.is_ok())
}

fn main() {
    let mut paths: Vec<String> = ::std::env::args().skip(1).collect();
@if tree
    let prints = matches!(paths.first().map(String::as_str), Some("--tree" | "--json"));
    let option = if prints { paths.remove(0) } else { String::new() };
@end
    if paths.is_empty() {
        paths.push(String::from("-"));
    }
    let status_of = |path: &String| match yy_parse_file(path${tree?, &option}) {
        Ok(is_sentence) => i32::from(!is_sentence),
        Err(failure) => {
            eprintln!("{}: {}", path, failure);
            2
        }
    };
    ::std::process::exit(paths.iter().map(status_of).max().unwrap_or(0));
}
