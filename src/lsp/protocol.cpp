#include "lsp/protocol.hpp"

#include <charconv>

#include "base/text.hpp"

namespace anoa {
namespace {

Message position_json(TextPosition position) {
  Message json;
  json["line"] = position.line;
  json["character"] = position.character;
  return json;
}

}  // namespace

TextPosition read_position(const Message& position) {
  const auto number = [&](const char* name) {
    return static_cast<std::size_t>(std::max(position.at(name).get<std::int32_t>(), 0));
  };
  return {number("line"), number("character")};
}

Span read_range(const Lines& lines, const Message& range) {
  return {lines.offset_of(read_position(range.at("start"))),
          lines.offset_of(read_position(range.at("end")))};
}

Message range_json(const Lines& lines, Span span) {
  Message json;
  json["start"] = position_json(lines.position_of(span.begin));
  json["end"] = position_json(lines.position_of(span.end));
  return json;
}

Message location_json(const std::string& uri, const Lines& lines, Span span) {
  return {{"uri", uri}, {"range", range_json(lines, span)}};
}

Message edit_json(const Lines& lines, const FixIt& edit) {
  return {{"range", range_json(lines, edit.span)},
          {"newText", lines.with_line_ends(edit.replacement)}};
}

Message finding_json(const std::string& uri, const Lines& lines, const Finding& finding) {
  Message json{{"range", range_json(lines, finding.span)},
               {"severity", static_cast<int>(finding.level) + 1},
               {"source", "anoa"},
               {"message", trim(finding.message)}};
  if (!finding.category.empty()) json["code"] = finding.category;
  for (const Note& note : finding.notes)
    json["relatedInformation"].push_back(
        {{"location", location_json(uri, lines, note.span)}, {"message", note.message}});
  return json;
}

std::optional<std::string> path_of_uri(std::string_view uri) {
  constexpr std::string_view kScheme = "file:///";
  if (!uri.starts_with(kScheme)) return std::nullopt;
  std::string path;
  for (std::size_t at = kScheme.size() - 1; at < uri.size(); ++at) {
    const std::string_view digits = uri.substr(at + 1, 2);
    auto byte = static_cast<unsigned char>(uri[at]);
    if (byte == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ec == std::errc())
      at += 2;
    path += static_cast<char>(byte);
  }
  const bool has_drive = path.size() > 2 && is_letter(path[1]) && path[2] == ':';
  return has_drive ? path.substr(1) : path;
}

std::string uri_beside(std::string_view uri, std::string_view name) {
  std::string sibling(uri.substr(0, uri.rfind('/') + 1));
  for (const char c : name) {
    const bool is_plain = is_word_character(c) || c == '.' || c == '-';
    sibling += is_plain ? std::string(1, c) : sformat("%{:02X}", static_cast<unsigned char>(c));
  }
  return sibling;
}

}  // namespace anoa
