/* As much of flex's interface as tokens.c uses. */

#include <stdio.h>

FILE *yyin;
int yyleng;
int yylineno = 1;
static const unsigned char *position;

void *yy_scan_buffer(char *text, size_t size) {
  (void)size;
  position = (const unsigned char *)text;
  return text;
}

#define BEGIN_SCANNING                      \
  const unsigned char *YYCURSOR = position; \
  const unsigned char *YYMARKER;            \
  const unsigned char *start;               \
  next:                                     \
  start = YYCURSOR

#define GIVE(token)                 \
  position = YYCURSOR;              \
  yyleng = (int)(YYCURSOR - start); \
  return token
