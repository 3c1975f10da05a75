#include "emit/file_names.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

/// With its dot.
std::string_view extension_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

/// In either case: from "y" to "c", ".ypp" gives ".cpp" and ".Y" gives ".C".
std::string swap_letter(std::string_view extension, std::string_view from, std::string_view to) {
  return replace_all(replace_all(extension, from, to), to_upper(from), to_upper(to));
}

/// The parser's extension, unless the grammar's own or the name given for the output implies one.
std::string_view default_extension(std::string_view grammar_extension, const Settings& settings) {
  const Target& target = *settings.target;
  if (!target.honours(Directive::header)) return target.extension;
  // POSIX fixes these names, and Automake's ylwrap looks for them also when the parser is in C++.
  if (settings.yacc && !settings.output) return ".c";
  if (settings.persona == Persona::anoa) return target.extension;
  // Bison goes by %language and never by %skeleton, and then only for a grammar named *.y.
  if (!settings.language_name || grammar_extension != ".y" || settings.output) return ".c";
  const Target* named = find_target(settings.targets, settings.language_name->value);
  return named != nullptr && named->honours(Directive::header) ? named->extension : ".c";
}

}  // namespace

FileNames name_files(std::string_view grammar_path, const Settings& settings, PathMap shown) {
  const bool has_tab_names = settings.target->honours(Directive::header);
  const std::string_view grammar_extension = extension_of(grammar_path);
  std::string source_extension(default_extension(grammar_extension, settings));
  std::string header_extension = swap_letter(source_extension, "c", "h");

  FileNames names{.shown = std::move(shown)};
  std::string body;  // The parser's name less its extension.
  if (settings.output) {
    const std::string_view extension = extension_of(*settings.output);
    names.parser = *settings.output;
    body = without_suffix(names.parser, extension);
    names.stem = without_suffix(body, ".tab");
    if (!extension.empty()) header_extension = swap_letter(extension, "c", "h");
  } else {
    if (settings.file_prefix) {
      names.stem = settings.file_prefix->value;
    } else {
      names.stem = settings.yacc ? "y" : without_suffix(base_name(grammar_path), grammar_extension);
    }
    body = names.stem + (has_tab_names ? ".tab" : "");
    if (has_tab_names && !settings.yacc && !grammar_extension.empty() &&
        grammar_extension != ".y") {
      source_extension = swap_letter(grammar_extension, "y", "c");
      header_extension = swap_letter(grammar_extension, "y", "h");
    }
    names.parser = body + source_extension;
  }
  if (settings.header && has_tab_names) {
    names.header = settings.header_file.value_or(body + header_extension);
  }
  names.directory = without_suffix(names.parser, base_name(names.parser));
  return names;
}

}  // namespace anoa
