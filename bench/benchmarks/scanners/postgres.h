/* Stands in for the server's headers, so that PostgreSQL's scan.l compiles as it is. The functions
   are in postgres.c. */

#include <errno.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint8_t uint8;
typedef uint16_t uint16;
typedef int32_t int32;
typedef size_t Size;
typedef unsigned pg_wchar;
typedef struct ErrorContextCallback {
  struct ErrorContextCallback *previous;
  void (*callback)(void *);
  void *arg;
} ErrorContextCallback;
#define PGDLLIMPORT
#define pg_attribute_noreturn() __attribute__((noreturn))

#include "codes.h"
#include "parser/scanner.h"

enum { BACKSLASH_QUOTE_OFF, BACKSLASH_QUOTE_SAFE_ENCODING, WARNING, ERROR, ERRCODE_QUERY_CANCELED };
enum { NAMEDATALEN = 64, MAX_UNICODE_EQUIVALENT_STRING = 16 };

extern ErrorContextCallback *error_context_stack;
extern jmp_buf on_error;
#define ereport(level, ...) ((level) == ERROR ? longjmp(on_error, 1) : (void)0)
#define elog ereport
#define geterrcode() 0
#define errposition(position) 0
#define Assert(test) (void)0

#define IS_HIGHBIT_SET(byte) ((unsigned char)(byte) >= 0x80)
#define PG_ENCODING_IS_CLIENT_ONLY(encoding) false
#define is_valid_unicode_codepoint(code) ((code) > 0 && (code) <= 0x10ffff)
#define is_utf16_surrogate_first(code) ((code) >> 10 == 0x36)
#define is_utf16_surrogate_second(code) ((code) >> 10 == 0x37)
#define surrogate_pair_to_codepoint(first, second) ((first) + (second))
#define pg_unicode_to_server(code, into) strcpy((char *)(into), "?")
#define pg_mbstrlen_with_len(text, size) (size)
#define pg_verifymbstr(text, size, is_quiet) (void)0
#define pg_nextpower2_32(size) (2 * (size))
#define truncate_identifier(text, size, warns) (void)0
#define strtoint (int)strtol
#define pfree(block) (void)(block)

void *palloc(size_t size);
void *repalloc(void *block, size_t size);
char *pstrdup(const char *text);
char *downcase_truncate_identifier(const char *text, int size, bool warns);
