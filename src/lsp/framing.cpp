#include "lsp/framing.hpp"

#include <charconv>
#include <utility>

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr std::string_view kLengthField = "content-length:";
constexpr std::size_t kLongestHeader = 4096;

std::optional<std::size_t> content_length(std::string_view header) {
  for (const std::string_view line : split_lines(header)) {
    if (!to_lower(line).starts_with(kLengthField)) continue;
    const std::string_view digits = trim(line.substr(kLengthField.size()));
    std::size_t length = 0;
    const auto [end, failure] =
        std::from_chars(digits.data(), digits.data() + digits.size(), length);
    if (failure == std::errc() && end == digits.data() + digits.size()) return length;
  }
  return std::nullopt;
}

}  // namespace

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(done_, 0));
  buffer_ += bytes;
}

std::optional<Frame> FrameReader::next() {
  std::string_view rest = std::string_view(buffer_).substr(done_);
  if (is_lost_) {
    const auto field = std::ranges::search(
        rest, kLengthField, [](char one, char other) { return (one | ' ') == other; });
    is_lost_ = field.empty();
    done_ += is_lost_ ? rest.size() - std::min(rest.size(), kLengthField.size())
                      : static_cast<std::size_t>(field.begin() - rest.begin());
    if (is_lost_) return std::nullopt;
    rest = std::string_view(buffer_).substr(done_);
  }
  const std::size_t end = rest.substr(0, kLongestHeader).find("\r\n\r\n");
  if (end == std::string_view::npos && rest.size() < kLongestHeader) return std::nullopt;
  const std::optional<std::size_t> length =
      end == std::string_view::npos ? std::nullopt : content_length(rest.substr(0, end));
  if (!length || *length > kLongestContent) {
    is_lost_ = true;
    ++done_;
    return Frame{.fault = length ? sformat("a message has more than {} bytes", kLongestContent)
                                 : "a header has no Content-Length"};
  }
  const std::size_t start = end + 4;
  if (rest.size() - start < *length) return std::nullopt;
  done_ += start + *length;
  return Frame{std::string(rest.substr(start, *length))};
}

std::string framed(std::string_view content) {
  return sformat("Content-Length: {}\r\n\r\n{}", content.size(), content);
}

}  // namespace anoa
