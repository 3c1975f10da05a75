/* Fuzzes a generated parser with patterns, `api.tree` and `parse.repair`, whose file is parser.c.
   Any bytes must give a tree that prints them back, and both parsers must count the same errors. */

#define _GNU_SOURCE
#include "parser.c"

static void ignore(yyinput *in, size_t where, const char *message) {
  if (where > in->length || !*message) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *printed = NULL;
  size_t length = 0;
  FILE *stream = open_memstream(&printed, &length);
  yyinput in;
  yyinput_init(&in, "text", (const char *)data, size);
  in.on_error = ignore;
  yytree *tree = yytree_parse(&in);
  yytree_write(tree, tree->root, YYTREE_TEXT, stream);
  fflush(stream);
  if (length != size || (size && memcmp(printed, data, size) != 0)) abort();
  yytree_write(tree, tree->root, YYTREE_JSON, stream);
  if ((yyparse(&in) != 0) != (tree->errors != 0) || in.errors != tree->errors) abort();
  yytree_free(tree);
  yyinput_free(&in);
  fclose(stream);
  free(printed);
  return 0;
}
