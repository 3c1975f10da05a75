#include <set>
#include <thread>

#include "audit/auditor.hpp"
#include "base/text.hpp"
#include "cli/grammar_vocabulary.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/files.hpp"
#include "os/signals.hpp"
#include "os/terminal.hpp"
#include "report/json.hpp"

namespace anoa {
namespace {

struct AuditOptions {
  MessageFormat format;
  SubjectCommand command;
  std::optional<std::string> grammar;
  std::optional<std::string> token_list;
  bool as_json = false;
  std::uint64_t damages = 0;
  std::uint64_t seed = 1;
  std::uint64_t jobs = std::max(1U, std::thread::hardware_concurrency());
};

OptionGroup position_options(MessageFormat& format) {
  return {"The position in a message",
          {
              {0, "offset", "REGEX", "its first group is the offset",
               [&](const char* text) { format.offset = compile_pattern(text, 1, "--offset"); }},
              {0, "line-column", "REGEX", "its two groups are the line, from 1, and the column",
               [&](const char* text) {
                 format.line_and_column = compile_pattern(text, 2, "--line-column");
               }},
              {0, "base", "N", "the first offset (0) or column (1)",
               [&](const char* text) { format.base = parse_count(text, "--base"); }},
              {0, "characters", "", "they count UTF-8 characters, and not bytes",
               [&](const char*) { format.counts_characters = true; }},
              {0, "cut-off", "REGEX", "such a message means that the input ends inside a token",
               [&](const char* text) { format.cut_off = compile_pattern(text, 0, "--cut-off"); }},
          }};
}

OptionGroup label_options(MessageFormat& format) {
  return {
      "The labels in a message",
      {
          {0, "expected", "REGEX", "its first group is the list of labels",
           [&](const char* text) { format.expected = compile_pattern(text, 1, "--expected"); }},
          {0, "separator", "REGEX", "what stands between them (a comma, or 'or')",
           [&](const char* text) { format.separator = compile_pattern(text, 0, "--separator"); }},
          {0, "covers", "LABEL=SET", "the bytes that start what a label names, such as 0-9.",
           [&](std::string_view text) {
             const std::size_t equals = text.rfind('=');
             if (equals == std::string_view::npos) throw UsageError("--covers needs LABEL=SET");
             format.covered[std::string(text.substr(0, equals))] |=
                 parse_byte_set(text.substr(equals + 1));
           }},
          {0, "end-label", "LABEL", "one more name for the end of the input",
           [&](const char* label) { format.end_labels.emplace_back(label); }},
          {0, "ignore", "SET", "bytes that need no label, such as white space",
           [&](const char* text) { format.ignored |= parse_byte_set(text); }},
      }};
}

OptionGroup probing_options(AuditOptions& options) {
  constexpr std::uint64_t kMostJobs = 256;
  constexpr std::uint64_t kMostSeconds = 86'400;
  return {
      "Probing",
      {
          {0, "grammar", "FILE", "audit over tokens, with the tokens and labels of this grammar",
           [&](const char* path) { options.grammar = path; }},
          {0, "tokens", "FILE",
           "the same, with a line for each token: a text, and its labels after tabs",
           [&](const char* path) { options.token_list = path; }},
          {0, "damage", "N", "also audit N damaged copies of each accepted file",
           [&](const char* text) { options.damages = parse_count(text, "--damage"); }},
          {0, "seed", "N", "the seed of that damage (1)",
           [&](const char* text) { options.seed = parse_count(text, "--seed"); }},
          {'j', "jobs", "N", "how many subjects run at once (one for each core)",
           [&](const char* text) { options.jobs = parse_positive(text, "--jobs", kMostJobs); }},
          {0, "timeout", "SECONDS", "when a subject counts as hanging (10)",
           [&](const char* text) {
             options.command.patience =
                 std::chrono::seconds(parse_positive(text, "--timeout", kMostSeconds));
           }},
          {0, "serve", "",
           "the subject stays alive, reads each input as a line of\n"
           "hexadecimal digits, and answers 'ok' or a line of error",
           [&](const char*) { options.command.serves = true; }},
          {0, "json", "", "print the findings as JSON",
           [&](const char*) { options.as_json = true; }},
      }};
}

std::string last_lines(const AuditSummary& summary) {
  return sformat(
      "{} audited, {} with findings; {} accepted\n{}", counted(summary.audited, "input"),
      summary.findings.size(), summary.accepted,
      summary.audited == 0 ? "Only rejected inputs are audited; --damage=N makes some.\n" : "");
}

int audit_files(std::span<const std::string> paths, const AuditOptions& options,
                const Vocabulary& vocabulary) {
  const bool by_tokens = !vocabulary.words.empty();
  std::vector<std::string> samples;
  for (const std::string& path : paths) samples.push_back(read_file(path, Limits().bytes));
  const HeldSignals until_the_subjects_are_gone;
  SubjectCommand command = options.command;
  command.is_interrupted = [&] { return until_the_subjects_are_gone.any_due(); };
  Progress progress;
  progress.begin_phase("parsecheck");
  Auditor auditor(command, options.format, options.jobs, progress);
  AuditSummary summary;
  const auto is_accepted = [&](const std::string& path, const std::string& input, bool is_damaged) {
    const Audit audit =
        by_tokens ? auditor.audit(vocabulary.cut(input), vocabulary) : auditor.audit(input);
    ++(audit.is_accepted ? summary.accepted : summary.audited);
    if (audit.fault.empty()) return audit.is_accepted;
    summary.findings.push_back(
        {path, is_damaged ? std::optional(input) : std::nullopt, audit.fault});
    progress.erase();
    if (!options.as_json) {
      print(sformat("{}{}: {}\n", path, is_damaged ? ", damaged to " + show_input(input) : "",
                    audit.fault));
    }
    return audit.is_accepted;
  };
  for (std::size_t file = 0; file < paths.size(); ++file) {
    if (!is_accepted(paths[file], samples[file], /*is_damaged=*/false)) continue;
    Random random(options.seed);
    std::set<std::string> seen{samples[file]};
    for (std::uint64_t count = 0; count < options.damages; ++count) {
      const auto [copy, is_new] = seen.insert(
          by_tokens ? join(vocabulary.damaged(vocabulary.cut(samples[file]), random), " ")
                    : damaged(samples[file], random));
      if (is_new) is_accepted(paths[file], *copy, /*is_damaged=*/true);
    }
  }
  progress.erase();
  print(options.as_json ? audit_json(summary) : last_lines(summary));
  return summary.findings.empty() ? 0 : 1;
}

/// That of the programs of `--main`.
void read_own_messages(MessageFormat& format) {
  format.line_and_column = std::regex(R"(:(\d+):(\d+): )");
  format.counts_characters = true;
  if (format.expected) return;
  format.expected = std::regex(", expected (.*?)(; .* is needed to close .*)?(\n|$)");
  format.separator = std::regex(", | or ");
}

}  // namespace

int audit_parser(Arguments arguments) {
  AuditOptions options;
  OptionGroup probing = probing_options(options);
  keep_abbreviation(probing, "t", "timeout");
  keep_abbreviation(probing, "j", "jobs");
  const auto dashes = std::ranges::find(arguments, std::string_view("--"));
  const auto paths = parse_subcommand(
      Arguments(arguments.begin(), dashes),
      {"parsecheck [OPTION]... FILE... -- COMMAND...",
       "Audit the syntax errors of any parser. The command gets each input on standard input, and\n"
       "accepts it by exit status 0. Patterns are ECMAScript's. The exit status is 0 if the\n"
       "messages are right, 1 with findings, and 2 for bad usage."},
      {probing, position_options(options.format), label_options(options.format)});
  if (!paths) return 0;
  if (arguments.end() - dashes < 2) throw UsageError("no command is named; it follows '--'");
  if (paths->empty()) throw UsageError("no input file is named");
  if (!options.format.offset && !options.format.line_and_column) {
    if (!options.grammar && !options.token_list)
      throw UsageError(
          "--offset or --line-column must say where a message has its position; with --grammar or "
          "--tokens, anoa's own messages need neither");
    read_own_messages(options.format);
  }
  options.command.words.assign(dashes + 1, arguments.end());
  Vocabulary vocabulary;
  if (options.token_list) vocabulary.add_list(read_file(*options.token_list, Limits().bytes));
  std::optional<GrammarRun> run;
  if (options.grammar)
    add_grammar(
        require_spec(run.emplace(*options.grammar, default_grammar_options(Persona::anoa))).spec(),
        vocabulary);
  if ((options.grammar || options.token_list) && vocabulary.words.empty())
    throw UsageError("no token is listed");
  return audit_files(*paths, options, vocabulary);
}

}  // namespace anoa
