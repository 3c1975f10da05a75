#include "cli/grammar_options.hpp"

#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

bool terminal_wants_color() {
  return environment_variable("TERM").value_or("dumb") != "dumb" &&
         environment_variable("NO_COLOR").value_or("").empty() && errors_go_to_terminal();
}

void choose_color(const char* when, DiagnosticStyle& style) {
  constexpr auto kWords =
      std::to_array<std::string_view>({"always", "yes", "never", "no", "auto", "tty", "debug"});
  const std::string_view word =
      when == nullptr ? "always" : complete_word(when, kWords, "choice of color");
  style.color = word == "always" || word == "yes" ||
                ((word == "auto" || word == "tty") && terminal_wants_color());
}

void set_limit(std::string_view argument, Limits& limits) {
  constexpr auto kNames = std::to_array<std::string_view>({"bytes", "symbols", "states", "forest"});
  constexpr std::uint64_t kHighest = 2'000'000'000;  // Ids and offsets have 32 bits.
  const std::size_t equals = argument.find('=');
  if (equals == std::string_view::npos) throw UsageError("--limit needs NAME=N, such as states=5M");
  const std::string_view name = complete_word(argument.substr(0, equals), kNames, "limit");
  const std::uint64_t count = parse_count(argument.substr(equals + 1), "--limit");
  if (count > kHighest) throw UsageError("no limit can be above 2G");
  if (name == "bytes") limits.bytes = count;
  if (name == "symbols") limits.symbols = count;
  if (name == "states") limits.states = count;
  if (name == "forest") limits.forest = count;
}

}  // namespace

GrammarOptions default_grammar_options(Persona persona) {
  GrammarOptions options{.style = {.color = terminal_wants_color()}};
  options.request.settings.persona = persona;
  if (persona != Persona::anoa) options.request.warnings.spare_own_categories();
  return options;
}

OptionGroup grammar_option_group(GrammarOptions& options) {
  static const std::string kLanguages = list_targets(all_targets());
  static const std::string kSkeletons = list_skeletons(all_targets());
  const auto define = [&options](Definition::Origin origin) {
    return [&options, origin](const char* argument) {
      options.request.settings.command_line_definitions.push_back(
          parse_definition(argument, origin));
    };
  };
  return {"Reading the grammar",
          {
              {'D', "define", "NAME[=VALUE]", "as '%define NAME VALUE'",
               define(Definition::Origin::command_line)},
              {'F', "force-define", "NAME[=VALUE]", "the same, overriding the grammar",
               define(Definition::Origin::forced)},
              {'L', "language", "LANGUAGE", kLanguages,
               [&](const char* name) { options.request.settings.language_name = {name}; }},
              {'S', "skeleton", "NAME", kSkeletons,
               [&](const char* name) { options.request.settings.skeleton_name = {name}; }},
              {'W', "warnings", "[CATEGORIES]",
               "turn warnings on; also no-CATEGORY, all, none,\nerror and error=CATEGORY",
               [&](const char* list) {
                 for (const std::string_view word : split(list == nullptr ? "all" : list, ',')) {
                   if (!word.empty()) options.request.warnings.apply(word);
                 }
               }},
              {0, "color", "[WHEN]", "color the messages: always, never or auto",
               [&](const char* when) { choose_color(when, options.style); }},
              {0, "limit", "NAME=N", "change the limit on bytes, symbols, states or forest",
               [&](const char* argument) { set_limit(argument, options.request.limits); }},
              {'T', "trace", "[time]", "print the time that each phase takes",
               [&](const char* list) {
                 // Bison's other traces show its own workings. They are accepted, and print
                 // nothing.
                 for (const std::string_view word : split(list == nullptr ? "all" : list, ',')) {
                   if (word == "time" || word == "all" || word == "none") {
                     options.traces_time = word != "none";
                   }
                 }
               }},
          }};
}

}  // namespace anoa
