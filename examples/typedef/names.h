/* What both parsers share: one-letter names, and which of them are types. */

#include <ctype.h>
#include <stdio.h>

static char is_type[256];

/* A letter, a sign, TYPEDEF, or 0 at the end. */
static int next_word(void) {
  char word[16];
  if (scanf(" %15[a-zA-Z]", word) == 1) return word[1] != '\0' ? TYPEDEF : word[0];
  return feof(stdin) ? 0 : getchar();
}

static void yyerror(const char *message) { puts(message); }

int main(void) { return yyparse(); }
