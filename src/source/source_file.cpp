#include "source/source_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

constexpr std::size_t kTabStop = 8;

/// The columns that a line takes, if `text` is added where it takes `width`.
std::size_t width_after(std::size_t width, std::string_view text) {
  for (std::size_t tab = text.find('\t'); tab != std::string_view::npos; tab = text.find('\t')) {
    width += display_width(text.substr(0, tab));
    width += kTabStop - (width % kTabStop);
    text.remove_prefix(tab + 1);
  }
  return width + display_width(text);
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string bytes, std::uint32_t start)
    : name_(std::move(name)), text_(std::move(bytes)), start_(start), line_starts_{start} {
  if (text_.starts_with(kByteOrderMark)) {
    mark_size_ = kByteOrderMark.size();
    text_.erase(0, mark_size_);
  }
  ends_lines_with_returns_ = text_.find('\n') == std::string::npos;
  if (ends_lines_with_returns_) std::ranges::replace(text_, '\r', '\n');
  if (const std::size_t first = text_.find('\r'); first != std::string::npos) {
    std::size_t kept = first;
    for (std::size_t at = first; at < text_.size(); ++at) {
      if (text_[at] == '\r' && text_[at + 1] == '\n') {
        dropped_returns_.push_back(static_cast<std::uint32_t>(start + kept));
      } else {
        text_[kept++] = text_[at];
      }
    }
    text_.resize(kept);
  }
  for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
    place_milestones(Span::between(line_starts_.back(), start + at));
    line_starts_.push_back(static_cast<std::uint32_t>(start + at + 1));
  }
  place_milestones(Span::between(line_starts_.back(), whole().end));
}

void SourceFile::place_milestones(Span line) {
  constexpr std::uint32_t kDistance = 256;
  for (Milestone last{line.begin, 0}; line.end - last.offset > kDistance;) {
    const auto next = static_cast<std::uint32_t>(
        start_ + character_start(text_, last.offset - start_ + kDistance));
    last = {next, width_after(last.width, text({last.offset, next}))};
    milestones_.push_back(last);
  }
}

std::size_t SourceFile::line_index(std::uint32_t offset) const {
  return std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() - 1;
}

Line SourceFile::line_at(std::uint32_t offset) const {
  const std::size_t index = line_index(offset);
  const auto after = std::ranges::upper_bound(renumberings_, index, {}, &Renumbering::line_index);
  if (after == renumberings_.begin()) return {name_, index + 1};
  const Renumbering& last = *std::prev(after);
  return {last.file, last.number + index - last.line_index};
}

std::size_t SourceFile::column_at(std::uint32_t offset) const {
  Milestone from{line_around(offset).begin, 0};
  const auto after = std::ranges::upper_bound(milestones_, offset, {}, &Milestone::offset);
  if (after != milestones_.begin() && std::prev(after)->offset > from.offset)
    from = *std::prev(after);
  return 1 + width_after(from.width, text({from.offset, offset}));
}

Span SourceFile::line_around(std::uint32_t offset) const {
  const std::size_t index = line_index(offset);
  const bool last = index + 1 == line_starts_.size();
  return Span::between(line_starts_[index], last ? whole().end : line_starts_[index + 1] - 1);
}

std::size_t SourceFile::original_offset(std::uint32_t offset) const {
  return mark_size_ + (offset - start_) +
         (std::ranges::lower_bound(dropped_returns_, offset) - dropped_returns_.begin());
}

std::string SourceFile::original_text(Span span) const {
  std::string bytes;
  for (auto dropped = std::ranges::lower_bound(dropped_returns_, span.begin);
       dropped != dropped_returns_.end() && *dropped < span.end; ++dropped) {
    bytes.append(text({span.begin, *dropped})).push_back('\r');
    span.begin = *dropped;
  }
  bytes.append(text(span));
  if (ends_lines_with_returns_) std::ranges::replace(bytes, '\n', '\r');
  return bytes;
}

void SourceFile::renumber_from(std::uint32_t offset, std::string file, std::size_t number) {
  const std::size_t index = line_index(offset);
  renumberings_.insert(std::ranges::upper_bound(renumberings_, index, {}, &Renumbering::line_index),
                       {index, std::move(file), number});
}

std::string expand_tabs(std::string_view line) {
  std::string expanded;
  for (std::size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
    expanded.append(line.substr(0, tab));
    expanded.append(kTabStop - (display_width(line.substr(0, tab)) % kTabStop), ' ');
    line.remove_prefix(tab + 1);
  }
  return expanded.append(line);
}

}  // namespace anoa
