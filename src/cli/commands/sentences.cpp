#include "run/sentences.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/terminal.hpp"
#include "report/phrases.hpp"
#include "report/text_phrases.hpp"
#include "run/cover.hpp"

namespace anoa {
namespace {

struct SentenceOptions {
  std::uint64_t count = 10;
  std::uint64_t seed = 1;
  std::uint64_t size = 20;
  bool covers = false;
  bool as_text = false;
  char terminator = '\n';
};

class SentencePrinter {
 public:
  SentencePrinter(const Spec& spec, const SentenceOptions& options)
      : spec_(spec), options_(options) {
    if (!options.as_text) return;
    if (!spec.lexicon) throw Failure("--text needs a grammar with a pattern or a %skip");
    speller_.emplace(*spec.lexicon);
  }

  /// False if no text is found that has just these tokens.
  bool operator()(const Sentence& sentence) const {
    const auto spelling = speller_ ? spelled(spec_, *speller_, sentence) : std::nullopt;
    if (speller_ && !spelling) return false;
    print((spelling ? spelling->text : describe(spec_.grammar, sentence)) + options_.terminator);
    return true;
  }

 private:
  const Spec& spec_;
  const SentenceOptions& options_;
  std::optional<TokenSpeller> speller_;
};

void print_cover(const Spec& spec, Machine& machine, Random& random, std::size_t most_links,
                 const SentencePrinter& printer) {
  const Cover cover = cover_rules(machine, random, most_links);
  for (const Sentence& sentence : cover.sentences) {
    if (printer(sentence)) continue;
    print_error(sformat("{}: note: found no text for {}\n", spec.sources->main().name(),
                        describe(spec.grammar, sentence)));
  }
  for (const Rule rule : cover.missed) {
    print_error(sformat("{}: note: found no sentence with which the parser reduces by {}\n",
                        place_of(spec, rule), describe(spec.grammar, rule)));
  }
  if (cover.with_error.empty()) return;
  print_error(sformat("{}: note: left out {} for error recovery\n", spec.sources->main().name(),
                      counted(cover.with_error.size(), "rule")));
}

void print_random(Machine& machine, Random& random, const SentenceOptions& options,
                  std::size_t most_links, const SentencePrinter& printer) {
  constexpr std::size_t kMostMisses = 200;
  const AcceptedSentences source(machine, most_links);
  for (std::uint64_t printed = 0, misses = 0; printed < options.count;) {
    const std::optional<Sentence> sentence = source.draw(options.size, random);
    if (!sentence) {
      throw Failure(
          "the parser rejects every sentence that was tried; 'anoa explain' may show why");
    }
    if (printer(*sentence)) {
      ++printed;
      misses = 0;
    } else if (++misses == kMostMisses) {
      throw Failure(sformat(
          "found no text for any sentence that was tried, such as {}; an external token has none",
          describe(machine.grammar(), *sentence)));
    }
  }
}

}  // namespace

int sentences(Arguments arguments) {
  GrammarOptions grammar_options = default_grammar_options(Persona::anoa);
  SentenceOptions options;
  OptionGroup of_grammar = grammar_option_group(grammar_options);
  keep_abbreviation(of_grammar, "t", "trace");
  const auto operands = parse_subcommand(
      arguments,
      {"sentences [OPTION]... GRAMMAR",
       "Print sentences that the parser accepts, one on each line, as 'anoa parse' reads them.\n"
       "The exit status is 0, or 2 if none is found, or for a bad grammar or usage."},
      {{"Sentences",
        {{'n', "count", "N", "print N random ones (10)",
          [&](const char* text) { options.count = parse_count(text, "--count"); }},
         {0, "size", "N", "choose up to N rules at random in each (20)",
          [&](const char* text) { options.size = parse_count(text, "--size"); }},
         {0, "seed", "N", "the same seed gives the same sentences (1)",
          [&](const char* text) { options.seed = parse_count(text, "--seed"); }},
         {0, "cover", "", "print instead a set that uses every rule",
          [&](const char*) { options.covers = true; }},
         {0, "text", "", "print text, by the grammar's patterns",
          [&](const char*) { options.as_text = true; }},
         {'z', "null", "", "end each with a NUL byte, and not a newline",
          [&](const char*) { options.terminator = '\0'; }},
         {0, "start", "SYMBOL", "derive them from this nonterminal",
          [&](const char* name) { grammar_options.request.settings.start = name; }}}},
       of_grammar});
  if (!operands) return 0;
  if (options.size > Yields::kLongest) {
    throw UsageError(sformat("--size is at most {}", Yields::kLongest));
  }

  grammar_options.request.settings.avoids_nested_quotes = true;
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
  const SentencePrinter printer(spec, options);
  if (options.covers) {
    print_cover(spec, machine, random, most_links, printer);
  } else {
    print_random(machine, random, options, most_links, printer);
  }
  return 0;
}

}  // namespace anoa
