#include "run/sentences.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"
#include "report/phrases.hpp"
#include "run/cover.hpp"
#include "run/forest.hpp"

namespace anoa {
namespace {

struct SentenceOptions {
  std::uint64_t count = 10;
  std::uint64_t seed = 1;
  std::uint64_t size = 20;
  bool covers = false;
};

void print_cover(const Spec& spec, Machine& machine, Random& random) {
  const Cover cover = cover_rules(machine, random);
  for (const Sentence& sentence : cover.sentences) print(describe(spec.grammar, sentence) + '\n');
  for (const Rule rule : cover.missed) {
    print_error(sformat("{}: note: found no sentence with which the parser reduces by {}\n",
                        place_of(spec, rule), describe(spec.grammar, rule)));
  }
  if (cover.with_error.empty()) return;
  print_error(sformat("{}: note: left out {} for error recovery\n", spec.source->name(),
                      counted(cover.with_error.size(), "rule")));
}

/// Precedence can make the parser reject what the grammar derives, so each is run first.
void print_random(Machine& machine, Random& random, const SentenceOptions& options) {
  constexpr std::size_t kMostFailures = 1000;
  const Grammar& grammar = machine.grammar();
  const Yields yields(grammar);
  for (std::uint64_t printed = 0, failures = 0; printed < options.count;) {
    // A derivation can end before its choices are used up, so take the longest of a few.
    Sentence sentence;
    for (int draw = 0; draw < 3; ++draw) {
      Sentence drawn =
          random_sentence(grammar, yields, options.size / (1 + (failures / 8)), random);
      if (drawn.size() >= sentence.size()) sentence = std::move(drawn);
    }
    if (parse_forest(machine, sentence).root) {
      print(describe(grammar, sentence) + '\n');
      ++printed;
      failures = 0;
    } else if (++failures == kMostFailures) {
      throw Failure(
          "the parser rejects every sentence that was tried; 'anoa explain' may show why");
    }
  }
}

}  // namespace

int sentences(Arguments arguments) {
  GrammarOptions grammar_options = default_grammar_options(Persona::anoa);
  SentenceOptions options;
  const auto operands = parse_subcommand(
      arguments,
      {"sentences [OPTION]... GRAMMAR",
       "Print sentences that the parser accepts, one on each line, as 'anoa parse' reads them."},
      {{"Sentences",
        {{'n', "count", "N", "print N random ones (10)",
          [&](const char* text) { options.count = parse_count(text, "--count"); }},
         {0, "size", "N", "choose up to N rules at random in each (20)",
          [&](const char* text) { options.size = parse_count(text, "--size"); }},
         {0, "seed", "N", "the same seed gives the same sentences (1)",
          [&](const char* text) { options.seed = parse_count(text, "--seed"); }},
         {0, "cover", "", "print instead a set that uses every rule",
          [&](const char*) { options.covers = true; }}}},
       grammar_option_group(grammar_options)});
  if (!operands) return 0;
  if (options.size > Yields::kLongest) {
    throw UsageError(sformat("--size is at most {}", Yields::kLongest));
  }

  GrammarRun run(sole_operand(*operands, "grammar file"), grammar_options);
  const Spec& spec = require_spec(run);
  const Table table = build_table(spec.grammar, run.table_options(spec));
  run.flush();
  TableMachine machine(table);
  Random random(options.seed);
  options.covers ? print_cover(spec, machine, random) : print_random(machine, random, options);
  return 0;
}

}  // namespace anoa
