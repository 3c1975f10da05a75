#include "source/source_set.hpp"

#include <functional>
#include <stdexcept>

#include "base/failure.hpp"

namespace anoa {

SourceFile& SourceSet::add(std::string name, std::string bytes) {
  // One more than the last file's end, so that an empty span there is still that file's.
  const std::size_t start = files_.empty() ? 0 : files_.back().whole().end + std::size_t{1};
  if (start + bytes.size() >= Span::kCommandLine) throw Failure("the files are too large together");
  return files_.emplace_back(std::move(name), std::move(bytes), static_cast<std::uint32_t>(start));
}

const SourceFile& SourceSet::file_of(Span span) const {
  for (const SourceFile& file : files_) {
    if (span.begin <= file.whole().end) return file;
  }
  return main();
}

Span SourceSet::span_of(std::string_view part) const {
  for (const SourceFile& file : files_) {
    const std::string_view text = file.text();
    if (std::less_equal()(text.data(), part.data()) &&
        std::less_equal()(part.data(), text.data() + text.size())) {
      return file.span_of(part);
    }
  }
  throw std::logic_error("span_of got text that lies in no source file");
}

}  // namespace anoa
