@# The interface of the built-in scanner.
@set input_type ${prefix}input
@set size_type ${prefix}offset
#ifdef __SIZE_TYPE__
typedef __SIZE_TYPE__ ${prefix}offset; /* That is size_t.  */
#else
# include <stddef.h>
typedef size_t ${prefix}offset;
#endif

/* Both count from 1.  A column is one ${scanner.utf8?code point$:byte}.  */
typedef struct ${prefix}position
{
  ${prefix}offset line, column;
} ${prefix}position;

/* A text to parse.  */
typedef struct ${prefix}input ${prefix}input;
struct ${prefix}input
{
@include c_family/scanner/fields.h
};

void ${prefix}input_init (${prefix}input *yyin, const char *yyname, const char *yytext, ${prefix}offset yylength);
/* The same with all that is left in yystream, a FILE *.  Returns 0, or -1 with errno set.  */
int ${prefix}input_read (${prefix}input *yyin, const char *yyname, void *yystream);
/* Call this after either of those, even if it failed.  */
void ${prefix}input_free (${prefix}input *yyin);
${prefix}position ${prefix}locate (${prefix}input *yyin, ${prefix}offset yywhere);
/* Reports an error, as the parser does.  */
void ${prefix}report (${prefix}input *yyin, ${prefix}offset yywhere, const char *yymessage);
@if scanner.external
/* The user defines this.  It returns a token's code, or 0 to leave the text to the patterns.  */
int ${prefix}external (${prefix}input *yyin, ${PREFIX}STYPE *yyvalue${parse.formals});
/* For that function: whether the parser can take the token now.  */
int ${prefix}can_take (const ${prefix}input *yyin, int yycode);
@end

