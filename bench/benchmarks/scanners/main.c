/* Usage: program file|memory PATH. Prints a checksum, and the seconds that scanning took. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* From the scanner's side. There is either a file, or a text that ends in two NULs. */
unsigned long consume(FILE *file, char *text, size_t size);

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
  if (!file || fseek(file, 0, SEEK_END) != 0) return 2;
  const size_t size = (size_t)ftell(file);
  char *text = calloc(size + 2, 1);
  rewind(file);
  if (!text || fread(text, 1, size, file) != size) return 2;
  rewind(file);

  const double start = now();
  const unsigned long checksum = consume(strcmp(argv[1], "file") == 0 ? file : NULL, text, size);
  printf("%lu %f\n", checksum, now() - start);
  return 0;
}
