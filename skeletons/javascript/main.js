@# The program of --main, for Node.
// So written, it needs no declarations of Node's types.
const yyprocess = (globalThis/*:: as any*/).process, yyfsName = "node:fs";

function yyparseFile(fs/*: any*/, path/*: string*/${tree?, option/*: string*/})/*: number*/ {
  const name = path === "-" ? "<stdin>" : path;
  let text, status = 0;
  try {
    text = fs.readFileSync(path === "-" ? 0 : path, "${scanner.utf8?utf8$:latin1}");
  } catch (failure) {
    yyprocess.stderr.write(`$${name}: $${(failure/*:: as Error*/).message}\n`);
    return 2;
  }
  const onError = (error/*: ParseError*/) => {
    yyprocess.stderr.write(`$${name}:$${error.position.line}:$${error.position.column}: $${error.message}\n`);
    status = 1;
  };
@if tree
  if (option) {
    const root = parseTree(text, { onError });
    yyprocess.stdout.write(`$${option === "--json" ? root.json() : root}\n`);
    return status;
  }
@end
  try {
    parse(text, { onError });
  } catch (thrown) {
    if (!(thrown instanceof ParseError)) throw thrown;
    if (status === 0) onError(thrown);
  }
  return status;
}

import(yyfsName).then(fs => {
  const paths/*: string[]*/ = yyprocess.argv.slice(2);
@if tree
  const [option = ""] = paths.splice(0, ["--tree", "--json"].includes(paths[0]) ? 1 : 0);
@end
  yyprocess.exitCode = (paths.length > 0 ? paths : ["-"]).reduce((worst, path) => Math.max(worst, yyparseFile(fs, path${tree?, option})), 0);
});
