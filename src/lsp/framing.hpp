// The protocol's base layer: a header with a `Content-Length`, an empty line, and then the content.
#pragma once

#include <optional>
#include <string>

namespace anoa {

struct Frame {
  std::string content;
  std::string fault;  // If not empty, why some bytes were no message.
};

class FrameReader {
 public:
  static constexpr std::size_t kLongestContent = 200'000'000;

  void feed(std::string_view bytes);
  /// Nothing until more is fed. After a fault, it goes on from the next `Content-Length`.
  std::optional<Frame> next();

 private:
  std::string buffer_;
  std::size_t done_ = 0;
  bool is_lost_ = false;
};

std::string framed(std::string_view content);

}  // namespace anoa
