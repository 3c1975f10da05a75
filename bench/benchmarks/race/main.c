/* Runs a parser over a token file: 32-bit numbers of terminals, with 0 after each sentence.
 *
 *   race verdicts FILE   prints a line for each sentence: 1 if it is accepted, else 0
 *   race time FILE       prints the tokens, the checksum and the seconds of the best pass
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "race.h"

enum { PASSES = 3 };

Value checksum;
static int *first, *next, *end;

int scan(Value *value) {
  *value = (Value)(next - first);
  return *next++;
}

static void fail(const char *message) {
  fprintf(stderr, "race: %s\n", message);
  exit(EXIT_FAILURE);
}

static void load(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file || fseek(file, 0, SEEK_END) != 0) fail("cannot open the tokens");
  const size_t count = (size_t)ftell(file) / sizeof *first;
  rewind(file);
  first = malloc(count * sizeof *first);
  if (!first || fread(first, sizeof *first, count, file) != count) fail("cannot read the tokens");
  fclose(file);
  end = first + count;
  for (int *token = first; token != end; ++token) *token = token_codes[*token];
}

static void print_verdicts(void) {
  for (next = first; next != end;) {
    printf("%d\n", parse_sentence() == 0);
    while (next[-1] != 0) ++next;
  }
}

static void print_time(void) {
  double best = 0;
  for (int pass = 0; pass < PASSES; ++pass) {
    const clock_t start = clock();
    checksum = 0;
    for (next = first; next != end;)
      if (parse_sentence() != 0) fail("a sentence was rejected");
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (pass == 0 || seconds < best) best = seconds;
  }
  printf("%td %lu %.6f\n", end - first, checksum, best);
}

int main(int argc, char **argv) {
  if (argc != 3) fail("usage: race verdicts|time FILE");
  load(argv[2]);
  if (strcmp(argv[1], "verdicts") == 0)
    print_verdicts();
  else
    print_time();
  return EXIT_SUCCESS;
}
