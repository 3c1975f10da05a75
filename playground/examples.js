// What the menu offers: a title, a grammar, an input, and the view to start in.
import json from '../examples/json/json.y';
import python from '../examples/python3/python3.y';
import query from '../examples/query/query.y';
import sql from '../examples/query/input.sql';
import assignment from '../tests/grammars/textbook/assignment.y';
import dangling from '../tests/grammars/textbook/dangling-else.y';
import expression from '../tests/grammars/textbook/expression.y';
import mysterious from '../tests/grammars/textbook/mysterious.y';

export const EXAMPLES = [
  ['JSON', json, '{"name": "anoa", "methods": [1, 2 3]}', 'input'],
  ['Queries', query, sql, 'input'],
  ['Python 3', python, 'print(1 + 2)', 'input'],
  ['Expressions, for SLR(1)', expression, '', 'methods'],
  ['Assignments, for LALR(1)', assignment, '', 'methods'],
  ['Mysterious conflicts, for IELR(1)', mysterious, '', 'methods'],
  ['The dangling else', dangling, '', 'methods'],
];
