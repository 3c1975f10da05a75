/* Lays out JSON that has comments. It keeps each comment, and works on a broken file too: what it
   cannot place stays where it was, and nothing is added. */

%define api.tree
%define parse.repair

%code {
#include <stdio.h>
#include <string.h>
}

%token STRING "string" /"([^"\\\n]|\\.)*"/
%token NUMBER "number" /-?\d+(\.\d+)?([eE][-+]?\d+)?/
%skip /\s+/ /\/\/.*/ /\/\*([^*]|\*+[^*\/])*\*+\//
%transparent value

%%

file: value;
value: STRING | NUMBER | "true" | "false" | "null" | array | object;
array: '['[open] separated_list(',', value)[items] ']'[close];
object: '{'[open] separated_list(',', member)[items] '}'[close];
member: STRING ':' value;

%%

static int depth;
static enum { NOTHING, BLANK, NEW_LINE } due;

static void put(const char *text, size_t length) {
  if (due == NEW_LINE) printf("\n%*s", 2 * depth, "");
  if (due == BLANK) putchar(' ');
  fwrite(text, 1, length, stdout);
}

/* The text between two tokens is white space and comments. */
static void put_comments(const char *at, const char *end, int is_first) {
  for (int is_new_line = 0; at < end; ++at) {
    const char *stop = at + 2;
    is_new_line |= *at == '\n';
    if (*at != '/') continue;
    const int is_block = at[1] == '*', was_due = due;
    while (stop < end && (is_block ? stop < at + 4 || memcmp(stop - 2, "*/", 2) != 0
                                   : *stop != '\n' && *stop != '\r'))
      ++stop;
    due = is_first ? NOTHING : is_new_line ? NEW_LINE : BLANK;
    put(at, (size_t) (stop - at));
    due = was_due == NEW_LINE || is_new_line || !is_block ? NEW_LINE : BLANK;
    at = stop - 1;
    is_first = 0;
  }
}

/* Whether a token is that bracket of an array or an object that is not empty. */
static int is_bracket(const yynode *token, yyfield which) {
  return token->field == which && yynode_first(yynode_child(yynode_parent(token), YYFIELD_items));
}

int main(void) {
  yyinput in;
  yytree *tree = yyinput_read(&in, "<stdin>", stdin) == 0 ? yytree_parse(&in) : NULL;
  unsigned done = 0;
  if (!tree) return 2;
  for (const yynode *node = tree->root; node; node = yynode_walk(node, tree->root)) {
    if (!node->is_token) continue;
    if (!node->is_missing) put_comments(tree->text + done, tree->text + node->begin, done == 0);
    if (is_bracket(node, YYFIELD_close)) --depth, due = NEW_LINE;
    if (node->is_error && due == NOTHING && done > 0) due = BLANK;
    if (!node->is_missing) {
      put(tree->text + node->begin, node->end - node->begin);
      done = node->end;
      due = node->is_error || strcmp(yynode_name(node), "':'") == 0 ? BLANK : NOTHING;
    } else if (due == NOTHING && done > 0) {
      due = BLANK;
    }
    if (is_bracket(node, YYFIELD_open)) ++depth, due = NEW_LINE;
    if (!node->is_error && strcmp(yynode_name(node), "','") == 0) due = NEW_LINE;
  }
  put_comments(tree->text + done, tree->text + tree->length, done == 0);
  putchar('\n');
  const int has_errors = tree->errors > 0;
  yytree_free(tree);
  yyinput_free(&in);
  return has_errors;
}
