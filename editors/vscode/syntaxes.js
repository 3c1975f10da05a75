// Makes the TextMate grammars. One cannot remember what `%language` has said, so the grammar of
// `.y` files has a copy of itself for each language, which holds from that directive on.
const fs = require('fs');
const path = require('path');

const SCOPES = {
  'c': 'c', 'c\\+\\+': 'cpp', 'go': 'go', 'java': 'java', 'javascript': 'js', 'python': 'python',
  'rust': 'rust', 'typescript': 'ts',
};
const NEVER = '(?!)';
const KEYWORD = { 0: { name: 'keyword.control.yacc' } };
const COMMENTS = [{ name: 'comment.block', begin: '/\\*', end: '\\*/' },
                  { name: 'comment.line.double-slash', match: '//.*' }];

const include = name => ({ include: name });
const embedded = (scope, rule, ...first) => ({
  ...rule,
  contentName: `meta.embedded.block.${scope}`,
  patterns: [...first, include(`source.${scope}`)],
});

/** The rules for an action, and for braces within it. */
function action(scope) {
  const pair = { begin: '\\{', end: '\\}' };
  const inner = { ...pair, patterns: [include(`#braces-${scope}`), include(`source.${scope}`)] };
  return [embedded(scope, pair, include(`#braces-${scope}`)), inner];
}

function grammarIn(scope) {
  const prologue = { begin: '%\\{', end: '%\\}', captures: KEYWORD };
  const epilogue = embedded(scope, { begin: '%%', end: NEVER, captures: KEYWORD });
  const shared = [include('#symbols'), action(scope)[0]];
  // A file for goyacc names no language, but starts with a package.
  const goyacc = {
    begin: '^(?=package \\w+\\s*$)',
    end: NEVER,
    patterns: [embedded('go', { begin: '\\G', end: '%\\}', captures: KEYWORD }), include('#go')],
  };
  return [
    embedded(scope, prologue, ...(scope === 'c' ? [goyacc] : [])),
    { begin: '%%', end: NEVER, captures: KEYWORD,
      patterns: [epilogue, include('#heads'), ...shared] },
    ...shared,
  ];
}

const switches = Object.entries(SCOPES).map(([name, scope]) => ({
  begin: `(%language)\\s+("(?i:${name})")${scope === 'cpp' ? '|(%skeleton)\\s+("\\w+\\.cc")' : ''}`,
  end: NEVER,
  beginCaptures: { 1: KEYWORD[0], 2: { name: 'string.quoted.double' }, 3: KEYWORD[0] },
  patterns: [include(`#${scope}`)],
}));

const yacc = {
  scopeName: 'source.yacc',
  patterns: [...switches, include('#c')],
  injections: {
    'L:meta.embedded -string -comment': {
      patterns: [{ name: 'variable.language.yacc',
                   match: '[$@](<[^<>]*>)?(\\$|-?\\d+|\\[[\\w.-]+\\])|\\$(<[^<>]*>)?\\w+' }],
    },
  },
  repository: {
    heads: { name: 'entity.name.function.yacc', match: '^[\\w.-]+(?=\\s*(\\[|:|$))' },
    symbols: {
      patterns: [
        ...COMMENTS,
        { name: 'keyword.control.yacc', match: '%[a-z][\\w-]*' },
        { name: 'string.regexp', match: '/(\\\\.|\\[(\\\\.|[^\\]])*\\]|[^/\\\\])+/' },
        { name: 'string.quoted.double', match: '"(\\\\.|[^"\\\\])*"' },
        { name: 'string.quoted.single', match: "'(\\\\.|[^'\\\\])*'" },
        { name: 'entity.name.type.yacc', match: '(<(?:->|[^<>]|\\g<1>)*>)' },
        { name: 'variable.parameter.yacc', match: '\\[[\\w.-]+\\]' },
        { name: 'constant.numeric', match: '\\b\\d+\\b' },
        { name: 'keyword.operator.yacc', match: '[:|;?*+]' },
      ],
    },
  },
};
for (const scope of Object.values(SCOPES)) {
  yacc.repository[scope] = { patterns: grammarIn(scope) };
  yacc.repository[`braces-${scope}`] = action(scope)[1];
}

const lexCode = embedded('c', { begin: '^%(top)?\\{', end: '^%?\\}', captures: KEYWORD });
const lex = {
  scopeName: 'source.lex',
  patterns: [
    lexCode,
    {
      begin: '^%%',
      end: NEVER,
      captures: KEYWORD,
      patterns: [
        embedded('c', { begin: '^%%', end: NEVER, captures: KEYWORD }),
        { ...lexCode, begin: '^%\\{', end: '^%\\}' },
        ...COMMENTS,
        { name: 'entity.name.namespace.lex', match: '^\\s*(<[\\w,*]+>\\s*\\{\\s*$|\\}\\s*$)' },
        embedded('c', {
          begin: '^\\s*(<[\\w,*]+>)?((?:"(?:\\\\.|[^"\\\\])*"|\\[(?:\\\\.|[^\\]])*\\]|\\\\.|\\S)+)',
          end: '$',
          beginCaptures: { 1: { name: 'entity.name.namespace.lex' }, 2: { name: 'string.regexp' } },
        }, include('#braces-c')),
      ],
    },
    { name: 'keyword.control.lex', match: '^%\\w+' },
    ...COMMENTS,
    { match: '^([\\w-]+)\\s+(.*)',
      captures: { 1: { name: 'entity.name.function.lex' }, 2: { name: 'string.regexp' } } },
  ],
  repository: { 'braces-c': action('c')[1] },
};

module.exports = { yacc, lex };

if (require.main === module) {
  const folder = path.join(__dirname, 'syntaxes');
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, grammar] of Object.entries(module.exports)) {
    fs.writeFileSync(path.join(folder, `${name}.json`), JSON.stringify(grammar));
  }
}
