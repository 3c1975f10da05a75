/* Runs a command; then prints its wall time in seconds and its peak memory in KiB.
 *
 * A process inherits the peak memory of the one that starts it, so this one is small and static.
 * For a command with children, the peak is that of its largest process. */

#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
  pid_t child;
  int status;
  struct rusage usage;
  const double start = now();
  if (argc < 2 || posix_spawnp(&child, argv[1], NULL, NULL, argv + 1, environ) != 0) return 127;
  if (wait4(child, &status, 0, &usage) != child) return 127;
  printf("\n%.9f %ld\n", now() - start, usage.ru_maxrss);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
