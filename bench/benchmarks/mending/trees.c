/* Usage: trees FILE, which has a NUL after each text. Builds and frees a tree for each. Prints the
 * seconds, the number of texts, and for anoa the bytes of heap that the trees hold for each node.
 */

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int measures_memory;
static double tree_bytes, tree_nodes;

#if defined ANOA
#include "parser.c"

static double heap(void) {
  const struct mallinfo2 info = mallinfo2();
  return (double)(info.uordblks + info.hblkhd);
}

static int builds_tree(const char *text, size_t length) {
  yyinput in;
  yyinput_init(&in, "text", text, length);
  if (measures_memory) tree_bytes -= heap();
  yytree *tree = yytree_parse(&in);
  if (measures_memory) tree_bytes += heap(), tree_nodes += tree->nodes;
  yytree_free(tree);
  return in.errors == 0;
}
#elif defined LANGUAGE
#include <tree_sitter/api.h>

const TSLanguage *LANGUAGE(void);

static int builds_tree(const char *text, size_t length) {
  static TSParser *parser;
  if (!parser) ts_parser_set_language(parser = ts_parser_new(), LANGUAGE());
  TSTree *tree = ts_parser_parse_string(parser, NULL, text, (uint32_t)length);
  const int is_clean = !ts_node_has_error(ts_tree_root_node(tree));
  ts_tree_delete(tree);
  return is_clean;
}
#else
int builds_tree(const char *text, size_t length);
#endif

/* Returns the number of texts. A peer's grammar may differ on a few, but no more. */
static int parse_all(const char *texts, size_t size) {
  int count = 0, rejected = 0;
  for (const char *text = texts; text < texts + size; text += strlen(text) + 1, ++count)
    rejected += !builds_tree(text, strlen(text));
  if (50 * rejected > count) exit(1);
  return count;
}

int main(int argc, char **argv) {
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file || fseek(file, 0, SEEK_END) != 0) return 2;
  const size_t size = (size_t)ftell(file);
  char *texts = malloc(size);
  rewind(file);
  if (!texts || fread(texts, 1, size, file) != size) return 2;

  const clock_t start = clock();
  const int count = parse_all(texts, size);
  const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
#ifdef ANOA
  measures_memory = 1;
  parse_all(texts, size);
#endif
  printf("%f %d %.1f\n", seconds, count, measures_memory ? tree_bytes / tree_nodes : 0);
  return 0;
}
