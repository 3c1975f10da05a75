@# The program of --main.


def _yy_parse_file(path: _yy_str${tree?, option: _yy_str}) -> _yy_int:
    name = "<stdin>" if path == "-" else path
    try:
        with _yy_open(0 if path == "-" else path, "rb", closefd=path != "-") as stream:
            yyin = _yy_Input(stream)
    except _yy_OSError as failure:
        _yy_sys.stderr.write(f"{name}: {failure.strerror}\n")
        return 2
    errors = []

    def report(error: _yy_ParseError) -> None:
        errors.append(error)
        _yy_sys.stderr.write(f"{name}:{error.position.line}:{error.position.column}: {error}\n")

@if tree
    if option:
        root = _yy_parse_tree(yyin, on_error=report)
        _yy_sys.stdout.buffer.write(f"{root.json() if option == '--json' else root}\n".encode())
        return 1 if errors else 0
@end
    try:
        _yy_parse(yyin, on_error=report, tree=False)
    except _yy_ParseError as error:
        if not errors:
            report(error)
    return 1 if errors else 0


if __name__ == "__main__":
@if tree
    _yy_option = _yy_sys.argv.pop(1) if _yy_sys.argv[1:2] in (["--tree"], ["--json"]) else ""
@end
    _yy_sys.exit(_yy_max([_yy_parse_file(_yy_path${tree?, _yy_option}) for _yy_path in _yy_sys.argv[1:] or ["-"]]))
