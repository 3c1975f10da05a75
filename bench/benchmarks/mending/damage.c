/* Usage: damage FILE COUNT. Damages sentences by one token each, and prints how three kinds of
 * recovery fare. It is compiled with a generated parser, and gives it tokens by their kinds.
 */

#include <time.h>

#include "parser.c"

enum { LONGEST = 20000, MOST_SENTENCES = 1000000 };

typedef struct {
  int *kinds; /* With a 0 after the last. */
  int count;
} Sentence;

typedef struct {
  yylr_builder_t *builder;
  int messages, unrepaired, accepted, restored;
  double first_repair; /* In seconds. */
} Outcome;

static Sentence sentences[MOST_SENTENCES];
static int sentence_count;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int below(int bound) {
  static unsigned long long state = 1;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (int)((state >> 33) % (unsigned)bound);
}

static void add(const int *kinds, int count) {
  if (count < 2 || count > LONGEST || sentence_count == MOST_SENTENCES) return;
  int *copy = calloc((size_t)count + 1, sizeof *copy);
  sentences[sentence_count++] = (Sentence){memcpy(copy, kinds, (size_t)count * sizeof *copy), count};
}

/* The kinds of a tree's tokens, but for those that are deleted. */
static int leaves(const yynode *root, int *kinds) {
  int count = 0;
  for (const yynode *node = root; node && count <= LONGEST; node = yynode_walk(node, root))
    if (node->is_token && !node->is_error) kinds[count++] = (int)node->kind;
  return count;
}

#ifdef READS_TEXT
static void ignore(yyinput *in, size_t where, const char *message) {}

static void load(FILE *file) {
  static int kinds[LONGEST + 1];
  char *text = NULL;
  size_t room = 0;
  while (getdelim(&text, &room, 0, file) > 0) {
    yyinput in;
    yyinput_init(&in, "", text, strlen(text));
    in.on_error = ignore;
    yytree *tree = yytree_parse(&in);
    if (!tree->errors) add(kinds, leaves(tree->root, kinds));
    yytree_free(tree);
  }
}
#else
static void load(FILE *file) {
  static int kinds[LONGEST + 1];
  for (int number, count = 0; fread(&number, sizeof number, 1, file) == 1;) {
    if (number && count <= LONGEST) kinds[count++] = yylr_kind_of(token_codes[number]);
    if (!number) add(kinds, count), count = 0;
  }
}
#endif

static void count_message(void *listener, size_t where, const char *message) {
  Outcome *outcome = listener;
  ++outcome->messages;
  outcome->unrepaired |= outcome->builder->yymender.yyplanned == 0;
}

static Outcome repair(const int *kinds, Sentence original) {
  static int found[LONGEST + 1];
  Outcome outcome = {0};
  yylr_builder_t *builder = outcome.builder = yylr_new_builder(0, count_message, &outcome);
  for (int is_open = 1; is_open; ++kinds) {
    const double start = now();
    is_open = yylr_feed(builder, *kinds, 0, 0, 0);
    if (outcome.messages && !outcome.first_repair) outcome.first_repair = now() - start;
  }
  outcome.restored = leaves(builder->yyarena.yynodes + builder->yyroot, found) == original.count &&
                     memcmp(found, original.kinds, (size_t)original.count * sizeof *found) == 0;
  yylr_delete_builder(builder);
  return outcome;
}

static Outcome by_error_rules(const int *kinds) {
  Outcome outcome = {0};
  yylr_builder_t *builder = outcome.builder = yylr_new_builder(0, count_message, &outcome);
  for (; builder->yyphase == YYLR_BUILDING; kinds += *kinds != 0)
    yylr_take(builder, *kinds, 0, 0, YYLR_UNCHECKED);
  outcome.accepted = builder->yyphase == YYLR_ACCEPTED;
  yylr_delete_builder(builder);
  return outcome;
}

/* Pops until the token fits, and skips a token that fits nowhere. This is the paper's baseline. */
static Outcome by_panic(const int *kinds) {
  Outcome outcome = {0};
  yylr_builder_t *builder = outcome.builder = yylr_new_builder(0, count_message, &outcome);
  for (int is_skipping = 0; builder->yyphase == YYLR_BUILDING; ++kinds) {
    long top = builder->yytop;
    while (top >= 0 && !yylr_fits(builder->yystates + top, *kinds)) --top;
    outcome.messages += top != builder->yytop && !is_skipping;
    is_skipping = top < 0;
    if (!is_skipping) {
      builder->yytop = top;
      yylr_take(builder, *kinds, 0, 0, YYLR_UNCHECKED);
    }
    if (!*kinds) break;
  }
  outcome.accepted = builder->yyphase == YYLR_ACCEPTED;
  yylr_delete_builder(builder);
  return outcome;
}

static void damage(Sentence original, int how, int *kinds) {
  const int at = below(original.count);
  const size_t rest = (size_t)(original.count - at) * sizeof *kinds;
  memcpy(kinds, original.kinds, ((size_t)original.count + 1) * sizeof *kinds);
  if (how == 0) memmove(kinds + at, kinds + at + 1, rest);
  if (how == 1) memmove(kinds + at + 1, kinds + at, rest + sizeof *kinds);
  if (how == 2) kinds[at] = original.kinds[below(original.count)];
}

/* A line for each damaged sentence that is no longer a sentence. */
int main(int argc, char **argv) {
  static int kinds[LONGEST + 2];
  FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
  if (!file) return 2;
  load(file);
  for (int left = atoi(argv[2]); left > 0 && sentence_count > 0;) {
    const int pick = below(sentence_count);
    const Sentence original = sentences[pick];
    damage(original, left % 3, kinds);
    const Outcome ours = repair(kinds, original);
    if (!ours.messages) continue;
    const Outcome rules = by_error_rules(kinds), panic = by_panic(kinds);
    printf("%d %d %d %.7f %d %d\n", !ours.unrepaired, ours.messages == 1, ours.restored,
           ours.first_repair, panic.messages == 1 && panic.accepted,
           rules.messages == 1 && rules.accepted);
    sentences[pick] = sentences[--sentence_count];
    --left;
  }
  return 0;
}
