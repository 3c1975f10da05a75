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

/// With `letter` for 'y', ".ypp" gives ".cpp" or ".hpp".
std::string swap_letter(std::string_view extension, std::string_view from, std::string_view to) {
  return replace_all(replace_all(extension, from, to), to_upper(from), to_upper(to));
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
  constexpr std::array kSourceExtensions{".c", ".cc", ".go", ".py"};
  const Language language = traits_of(settings.backend).language;
  const bool c_family = language == Language::c || language == Language::cxx;
  std::string source_extension = kSourceExtensions.at(static_cast<std::size_t>(language));
  std::string header_extension = swap_letter(source_extension, "c", "h");
  const std::string_view grammar_extension = extension_of(grammar_path);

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
