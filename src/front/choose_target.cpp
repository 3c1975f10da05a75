#include "front/choose_target.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "syntax/literal.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

struct Sighting {
  std::optional<std::string> language;
  bool has_errors;
};

/// What `%language` says, or else `%skeleton`, if the declarations are read in the notation of
/// `target`.
Sighting look_for_language(const SourceFile& source, const Target& target, Targets targets) {
  Diagnostics unheard;
  const std::vector<Token> tokens =
      scan(source, target.dialect.notation, unheard, Extent::declarations).tokens;
  const auto operand_of = [&](std::string_view directive) {
    const auto found =
        std::ranges::adjacent_find(tokens, [&](const Token& first, const Token& next) {
          return first.kind == Token::Kind::directive && first.text == directive &&
                 next.kind == Token::Kind::string;
        });
    return found == tokens.end() ? std::nullopt : std::optional(decode_literal(found[1].text));
  };
  Sighting sighting{operand_of("%language"), unheard.has_errors()};
  const Target* of_skeleton = find_skeleton(targets, operand_of("%skeleton").value_or("")).first;
  if (!sighting.language && of_skeleton != nullptr &&
      of_skeleton->dialect.notation.code != targets[0]->dialect.notation.code)
    sighting.language = of_skeleton->name;
  return sighting;
}

bool choose_by_skeleton(const Given<std::string>& name, Settings& settings,
                        Diagnostics& diagnostics) {
  std::tie(settings.target, settings.skeleton) = find_skeleton(settings.targets, name.value);
  if (settings.skeleton != nullptr) return true;
  diagnostics.error(name.span, sformat("anoa has no skeleton '{}', and runs no m4; it has {}",
                                       name.value, list_skeletons(settings.targets)));
  return false;
}

const Skeleton* first_skeleton(const Target& target, bool generalized) {
  const auto found = std::ranges::find(target.skeletons, generalized, &Skeleton::is_generalized);
  return found == target.skeletons.end() ? nullptr : &*found;
}

bool choose_by_language(Settings& settings, Diagnostics& diagnostics) {
  const Given<std::string> name =
      settings.language_name.value_or(Given{std::string(settings.targets[0]->name)});
  settings.target = find_target(settings.targets, name.value);
  if (settings.target == nullptr) {
    diagnostics.error(name.span, sformat("anoa generates no '{}'; it generates {}", name.value,
                                         list_targets(settings.targets)));
    return false;
  }
  settings.skeleton = first_skeleton(*settings.target, settings.nondeterministic);
  if (settings.skeleton != nullptr) return true;
  std::vector<std::string_view> names;
  for (const Target* target : settings.targets) {
    if (first_skeleton(*target, true) != nullptr) names.push_back(target->title);
  }
  diagnostics.error(settings.glr_parser.value_or(name.span),
                    sformat("{} parsers do not support %glr-parser; it needs {}",
                            settings.target->title, alternatives(names)));
  return false;
}

/// The language of the skeleton that `-S` names, or else the first language.
const Target& language_by_default(const Settings& settings) {
  const std::string name = settings.skeleton_name ? settings.skeleton_name->value : "";
  const Target* target = find_skeleton(settings.targets, name).first;
  return target != nullptr ? *target : *settings.targets[0];
}

}  // namespace

const Target& language_to_read(const SourceFile& source, const Settings& settings) {
  const Target& usual = language_by_default(settings);
  const auto named = [&](std::string_view name) -> const Target& {
    const Target* target = find_target(settings.targets, name);
    return target != nullptr ? *target : usual;
  };
  if (settings.language_name) return named(settings.language_name->value);
  // Most grammars have neither word, and need no second scan.
  if (source.text().find("%language") == std::string_view::npos &&
      source.text().find("%skeleton") == std::string_view::npos)
    return usual;
  const Sighting first = look_for_language(source, usual, settings.targets);
  if (first.language || !first.has_errors) return named(first.language.value_or(""));
  // Code in another language may have led that scan astray.
  for (const Target* target : settings.targets) {
    if (target == &usual) continue;
    if (&named(look_for_language(source, *target, settings.targets).language.value_or("")) ==
        target)
      return *target;
  }
  return usual;
}

bool choose_skeleton(Settings& settings, Diagnostics& diagnostics) {
  return settings.skeleton_name ? choose_by_skeleton(*settings.skeleton_name, settings, diagnostics)
                                : choose_by_language(settings, diagnostics);
}

}  // namespace anoa
