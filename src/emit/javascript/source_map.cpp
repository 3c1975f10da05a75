#include "emit/javascript/source_map.hpp"

#include "base/text.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string base64(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
    std::uint32_t group = 0;
    for (std::size_t i = 0; i < 3; ++i)
      group = (group << 8) | (i < count ? static_cast<unsigned char>(bytes[at + i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= count ? kBase64[(group >> (18 - (6 * i))) & 63] : '=';
  }
  return text;
}

/// The format's numbers: the sign is the lowest bit, and each digit has five bits and a sixth for
/// "more".
std::string variable_length(std::ptrdiff_t number) {
  std::string digits;
  for (auto rest = static_cast<std::size_t>(number < 0 ? 1 - (2 * number) : 2 * number);
       digits.empty() || rest > 0; rest >>= 5)
    digits += kBase64[(rest & 31) | (rest > 31 ? 32 : 0)];
  return digits;
}

/// A source is a URL, relative to the module.
std::string url_of(const std::string& grammar, const std::string& module) {
  std::vector<std::string_view> from = split(module, '/');
  std::vector<std::string_view> to = split(grammar, '/');
  std::erase(from, ".");
  std::erase(to, ".");
  from.pop_back();
  const auto [up, down] = std::ranges::mismatch(from, to);
  std::string path = grammar;
  if (grammar.starts_with('/') == module.starts_with('/') &&
      std::find(up, from.end(), "..") == from.end()) {
    to.insert(to.erase(to.begin(), down), static_cast<std::size_t>(from.end() - up), "..");
    path = join(std::vector<std::string>(to.begin(), to.end()), "/");
  }
  std::string url;
  for (const char c : path) {
    const bool is_plain = is_word_character(c) || c == '/' || c == '.' || c == '-';
    url += is_plain ? std::string(1, c) : sformat("%{:02X}", static_cast<unsigned char>(c));
  }
  return url;
}

}  // namespace

void SourceMap::write(Output& out, Span span, std::string_view code) {
  if (job_.settings().line_directives) {
    const Line line = job_.sources().line_of(span);
    const std::string file = job_.names.shown(line.file);
    const std::string quoted = ascii_literal(file);
    out << "// " << quoted.substr(1, quoted.size() - 2) << ':' << line.number << '\n';
    if (file_.empty()) file_ = file;
    const auto count = static_cast<std::size_t>(std::ranges::count(code, '\n')) + 1;
    for (std::size_t at = 0; at <= count && file == file_; ++at)
      mappings_.push_back({out.line() + at, at < count ? line.number + at : 0});
  }
  out << code << '\n';
}

std::string SourceMap::comment() const {
  if (mappings_.empty()) return "";
  std::string segments;
  Mapping last{1, 1};
  for (const auto& [generated, source] : mappings_) {
    segments.append(generated - std::exchange(last.generated, generated), ';');
    segments += source == 0 ? "A"
                            : sformat("AA{}A", variable_length(static_cast<std::ptrdiff_t>(
                                                   source - std::exchange(last.source, source))));
  }
  return sformat("//# sourceMappingURL=data:application/json;base64,{}\n",
                 base64(sformat(R"({{"version":3,"sources":["{}"],"names":[],"mappings":"{}"}})",
                                url_of(file_, job_.names.shown(job_.names.parser)), segments)));
}

}  // namespace anoa
