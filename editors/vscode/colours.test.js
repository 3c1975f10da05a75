// Colours text as VS Code would, with the grammars that it has for the actions' languages.
const assert = require('assert');
const fs = require('fs');
const path = require('path');
const test = require('node:test');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');
const syntaxes = require('./syntaxes');

const FILES = { js: 'javascript', ts: 'typescript' };
const THEIRS = path.join(__dirname, 'node_modules/tm-grammars/grammars');
const matcher = fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm'));
const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(matcher.buffer).then(() => oniguruma),
  loadGrammar: async scope => {
    const name = scope.replace('source.', '');
    const file = path.join(THEIRS, `${FILES[name] || name}.json`);
    return syntaxes[name] || (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file)) : null);
  },
});

/** Gives a function from a piece of the text to the scopes of its first character. */
async function coloured(kind, text) {
  const grammar = await registry.loadGrammar(`source.${kind}`);
  const scopes = [];
  let stack = textmate.INITIAL;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    for (let at = 0; at <= line.length; ++at) {
      scopes.push(tokens.findLast(token => token.startIndex <= at).scopes.join(' '));
    }
  }
  return piece => scopes[text.indexOf(piece)];
}

for (const [head, scope, statement] of [
  ['', 'c', 'if (a) { $$ = f($1, "}"); }'],
  ['%language "C++"', 'cpp', 'if (a) { $$ = f($1, "}"); }'],
  ['%skeleton "lalr1.cc"', 'cpp', 'if (a) { $$ = f($1, "}"); }'],
  ['%{\npackage main\n%}', 'go', 'if a { $$ = f($1, `}`) }'],
  ['%language "java"', 'java', 'if (a) { $$ = f($1, "}"); }'],
  ['%language "typescript"', 'ts', 'if (a) { $$ = f($1, `}`); }'],
  ['%language "javascript"', 'js', 'if (a) { $$ = f($1, "}"); }'],
  ['%language "rust"', 'rust', 'if a { $$ = f($1, r"}"); }'],
  ['%language "python"', 'python', 'if a: $$ = f($1, "}")'],
]) {
  test(`actions after ${JSON.stringify(head)}`, async () => {
    const at = await coloured('yacc', `${head}\n%token <a<b>> N /[/]x/ // note\n%%\n` +
                                      `sum[x]: '{' N { ${statement} }\n  | %empty;\n%%\nreturn`);
    assert.match(at('if '), new RegExp(`meta.embedded.block.${scope} .*keyword.*\\.${scope}$`));
    assert.match(at('return'), new RegExp(`keyword.*\\.${scope}$`));
    assert.match(at('$1'), /variable.language.yacc$/);
    assert.match(at('b>>'), /entity.name.type.yacc$/);
    assert.match(at('x/'), /string.regexp$/);
    assert.match(at('note'), /comment/);
    assert.match(at('sum'), /entity.name.function.yacc$/);
    assert.match(at('%empty'), /keyword.control.yacc$/);
  });
}

test('the examples end each action', async () => {
  const examples = path.join(__dirname, '../../examples');
  for (const name of ['calc/parser.y', 'ast/parser.yy', 'go/calc.y', 'python/calc.y',
                      'java/Calc.y', 'rust/src/calc.y', 'typescript/calc.y']) {
    const sections = fs.readFileSync(path.join(examples, name), 'utf8').split('\n%%');
    const at = await coloured('yacc', `${sections[0]}\n%%${sections[1]}\nlast_rule: ;`);
    assert.match(at('last_rule'), /entity.name.function.yacc$/, name);
  }
});

test('a scanner', async () => {
  const at = await coloured('lex', '%option x\nD [0-9]\n%%\n<S>"a b"{D} { if (a) {\n' +
                                   '} return 1; }\n[ }] break;\n%%\nint x;');
  assert.match(at('%option'), /keyword/);
  assert.match(at('<S>'), /namespace/);
  for (const pattern of ['[0-9]', 'b"', ' }]']) assert.match(at(pattern), /string.regexp$/);
  for (const code of ['return', 'break', 'int x']) assert.match(at(code), /block.c .*\.c$/);
});
