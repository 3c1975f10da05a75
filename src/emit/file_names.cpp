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
  const Language language = traits_of(settings.backend).language;
  if (language == Language::go) return ".go";
  if (language == Language::python) return ".py";
  // POSIX fixes these names, and Automake's ylwrap looks for them also when the parser is in C++.
  if (settings.yacc && !settings.output) return ".c";
  if (settings.persona == Persona::anoa) return language == Language::cxx ? ".cc" : ".c";
  // Bison goes by %language and never by %skeleton, and then only for a grammar named *.y.
  const bool says_cxx = settings.language && to_lower(settings.language->value) == "c++";
  return says_cxx && grammar_extension == ".y" && !settings.output ? ".cc" : ".c";
}

}  // namespace

std::string PathMap::operator()(std::string_view path) const {
  for (const auto& [from, to] : rules_) {
    if (path.starts_with(from)) return to + std::string(path.substr(from.size()));
  }
  return std::string(path);
}

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

FileNames name_files(std::string_view grammar_path, const Settings& settings, PathMap shown) {
  const Language language = traits_of(settings.backend).language;
  const bool c_family = language == Language::c || language == Language::cxx;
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
      const bool named_y = settings.yacc || settings.persona == Persona::goyacc;
      names.stem = named_y ? "y" : without_suffix(base_name(grammar_path), grammar_extension);
    }
    body = names.stem + (c_family ? ".tab" : "");
    if (c_family && !settings.yacc && !grammar_extension.empty() && grammar_extension != ".y") {
      source_extension = swap_letter(grammar_extension, "y", "c");
      header_extension = swap_letter(grammar_extension, "y", "h");
    }
    names.parser = body + source_extension;
  }
  if (settings.header && c_family) {
    names.header = settings.header_file.value_or(body + header_extension);
  }
  names.directory = without_suffix(names.parser, base_name(names.parser));
  return names;
}

}  // namespace anoa
