#include "run/sentences.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/terminal.hpp"
#include "report/phrases.hpp"
#include "run/cover.hpp"

namespace anoa {
namespace {

struct SentenceOptions {
  std::uint64_t count = 10;
  std::uint64_t seed = 1;
  std::uint64_t size = 20;
  bool covers = false;
};

void print_cover(const Spec& spec, Machine& machine, Random& random, std::size_t most_links) {
  const Cover cover = cover_rules(machine, random, most_links);
  for (const Sentence& sentence : cover.sentences) print(describe(spec.grammar, sentence) + '\n');
  for (const Rule rule : cover.missed) {
    print_error(sformat("{}: note: found no sentence with which the parser reduces by {}\n",
                        place_of(spec, rule), describe(spec.grammar, rule)));
  }
  if (cover.with_error.empty()) return;
  print_error(sformat("{}: note: left out {} for error recovery\n", spec.sources->main().name(),
                      counted(cover.with_error.size(), "rule")));
}

void print_random(Machine& machine, Random& random, const SentenceOptions& options,
                  std::size_t most_links) {
  const AcceptedSentences source(machine, most_links);
  for (std::uint64_t printed = 0; printed < options.count; ++printed) {
    const std::optional<Sentence> sentence = source.draw(options.size, random);
    if (!sentence) {
      throw Failure(
          "the parser rejects every sentence that was tried; 'anoa explain' may show why");
    }
    print(describe(machine.grammar(), *sentence) + '\n');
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
  Compilation& compilation = require_spec(run);
  const Spec& spec = compilation.spec();
  const Table& table = compilation.table();
  run.flush();
  TableMachine machine(table);
  Random random(options.seed);
  // Without GLR the work is linear in the sentence, which has a limit of its own.
  const std::size_t most_links =
      spec.settings.generalized() ? grammar_options.request.limits.forest : SIZE_MAX;
  if (options.covers) {
    print_cover(spec, machine, random, most_links);
  } else {
    print_random(machine, random, options, most_links);
  }
  return 0;
}

}  // namespace anoa
