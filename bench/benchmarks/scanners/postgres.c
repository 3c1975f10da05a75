/* What PostgreSQL's scanner needs of its server, and a consumer of its tokens.

   With WITH_PARSER, a parser consumes them, and names are looked up and copied as the server does.
   Without, that work is left out, since no generator can change it. */

#include "postgres.h"

#include "race.h"

ErrorContextCallback *error_context_stack;
jmp_buf on_error;
Value checksum;
static core_yyscan_t scanner;
static core_yy_extra_type extra;

void core_yyrestart(FILE *file, core_yyscan_t scanner);
void core_yypop_buffer_state(core_yyscan_t scanner);
void *core_yy_scan_buffer(char *text, size_t size, core_yyscan_t scanner);
void core_yyset_lineno(int line, core_yyscan_t scanner);
int core_yyget_lineno(core_yyscan_t scanner);

/* ---- Memory. The text of a token is soon overwritten, as a statement's memory is soon freed. */

enum { SMALL = 1000, RING = 1 << 16 };

static bool is_starting;

void *palloc(size_t size) {
  static char ring[RING];
  static size_t used;
  if (is_starting || size >= SMALL) return malloc(size);
  used = used + size + SMALL > RING ? 0 : used;
  return ring + (used += size) - size;
}

void *repalloc(void *block, size_t size) { return realloc(block, size); }

char *pstrdup(const char *text) { return strcpy(palloc(strlen(text) + 1), text); }

/* ---- Names */

#define PG_KEYWORD(name, code, category, is_label) name,
static const char *const keywords[] = {
#include "parser/kwlist.h"
};
enum { KEYWORD_COUNT = sizeof keywords / sizeof *keywords, SLOTS = 8192 };
static const uint16 no_offsets[KEYWORD_COUNT];
const ScanKeywordList ScanKeywords = {"", no_offsets};
static short keyword_in[SLOTS]; /* From 1. */

static char lower(char byte) { return byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte; }

/* The slot that holds the word, or else the free one where it belongs. */
static short *slot_of(const char *word) {
  unsigned hash = 0;
  for (const char *at = word; *at; ++at) hash = 257 * hash + (*at | 0x20);
  for (;; ++hash) {
    short *slot = &keyword_in[hash % SLOTS];
    if (!*slot) return slot;
    const char *known = keywords[*slot - 1];
    const char *at = word;
    while (*known && *known == lower(*at)) ++known, ++at;
    if (!*known && !*at) return slot;
  }
}

int ScanKeywordLookup(const char *word, const ScanKeywordList *list) {
  (void)list;
  return WITH_PARSER ? *slot_of(word) - 1 : -1;
}

char *downcase_truncate_identifier(const char *text, int size, bool warns) {
  (void)warns;
  if (!WITH_PARSER) return NULL;
  char *copy = palloc((size_t)size + 1);
  for (int at = 0; at <= size; ++at) copy[at] = lower(text[at]);
  return copy;
}

/* ---- Tokens */

static int ahead; /* A token that has been looked at, or -1. */
static core_YYSTYPE value;
static int location;

static void start(FILE *file, char *text, size_t size) {
  is_starting = true;
  scanner = scanner_init("", &extra, &ScanKeywords, ScanKeywordTokens);
  core_yypop_buffer_state(scanner);
  if (file) {
    core_yyrestart(file, scanner);
  } else {
    core_yy_scan_buffer(extra.scanbuf = text, size + 2, scanner);
  }
  core_yyset_lineno(1, scanner);
  is_starting = false;
  ahead = -1;
}

#if WITH_PARSER
/* The server renames three keywords by the token that follows. */
static int renamed(int token) {
  if (token != NOT && token != NULLS_P && token != WITH) return token;
  ahead = core_yylex(&value, &location, scanner);
  if (token == NULLS_P) return ahead == FIRST_P || ahead == LAST_P ? NULLS_LA : token;
  if (token == WITH) return ahead == TIME || ahead == ORDINALITY ? WITH_LA : token;
  return ahead == BETWEEN || ahead == IN_P || ahead == LIKE || ahead == ILIKE || ahead == SIMILAR
             ? NOT_LA
             : token;
}

int scan(Value *result) {
  static const short terminal_of[] = {TERMINALS_BY_CODE};
  int token = ahead >= 0 ? ahead : core_yylex(&value, &location, scanner);
  ahead = -1;
  *result = (Value)token;
  token = renamed(token);
  if (token && !terminal_of[token]) longjmp(on_error, 1);
  return token_codes[terminal_of[token]];
}

/* Prints a digit for each of the statements, which end in two NULs: 1 if it parses. */
static void judge(char *text, const char *end) {
  for (char *volatile next = text; next < end;) {
    char *statement = next;
    next += strlen(statement) + 2;
    start(NULL, statement, strlen(statement));
    if (setjmp(on_error) == 0) {
      putchar(parse_sentence() == 0 ? '1' : '0');
    } else {
      putchar('0');
    }
  }
  putchar('\n');
}
#endif

unsigned long consume(FILE *file, char *text, size_t size) {
  for (int number = 0; number < KEYWORD_COUNT; ++number) *slot_of(keywords[number]) = number + 1;
  if (setjmp(on_error) != 0) exit(1);
  start(file, text, size);
#if WITH_PARSER
  if (size > 0 && text[size - 1] == 0) {
    judge(text, text + size);
  } else if (parse_sentence() != 0) {
    exit(1);
  }
#else
  for (int token; (token = core_yylex(&value, &location, scanner)) != 0;) {
    checksum = 31 * checksum + (unsigned)(token + (file ? 0 : location));
  }
#endif
  return checksum + (unsigned)core_yyget_lineno(scanner);
}
