/* Sums up the tokens of a plain scanner. */

#include <stdio.h>

extern FILE *yyin;
extern int yyleng;
extern int yylineno;
int yylex(void);
void *yy_scan_buffer(char *text, size_t size);

unsigned long consume(FILE *file, char *text, size_t size) {
  unsigned long checksum = 0;
  yyin = file;
  if (!file) yy_scan_buffer(text, size + 2);
  for (int token; (token = yylex()) != 0;) {
    checksum = 31 * checksum + (unsigned)(token + yyleng + yylineno);
  }
  return checksum;
}
