// A list for each id, all stored in one array.
#pragma once

#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "base/id.hpp"

namespace anoa {

template <class I, class T>
class Jagged {
 public:
  Jagged() {
    reserve_some(starts_);
    starts_.push_back(0);
  }

  /// Groups `pairs` by their first member. Each row keeps the order of `pairs`.
  Jagged(std::size_t rows, const std::vector<std::pair<I, T>>& pairs)
      : starts_(rows + 2, 0), values_(pairs.size()) {
    for (const auto& pair : pairs) ++starts_[pair.first.index() + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& [row, value] : pairs) values_[starts_[row.index() + 1]++] = value;
    starts_.pop_back();
  }

  /// Adds to the row that the next `finish_row` completes.
  void append(T value) {
    reserve_some(values_);
    values_.push_back(std::move(value));
  }
  I finish_row() {
    starts_.push_back(static_cast<std::uint32_t>(values_.size()));
    return I(size() - 1);
  }
  I add_row(std::span<const T> row) {
    reserve_some(values_);
    values_.insert(values_.end(), row.begin(), row.end());
    return finish_row();
  }
  void clear() {
    starts_.resize(1);
    values_.clear();
  }

  std::span<const T> operator[](I row) const {
    assert(row.index() < size());
    return {values_.data() + start(row), values_.data() + start(row + 1)};
  }
  std::span<T> operator[](I row) {
    assert(row.index() < size());
    return {values_.data() + start(row), values_.data() + start(row + 1)};
  }

  /// Where `row` begins in `values()`.
  std::uint32_t start(I row) const { return starts_[row.index()]; }
  std::span<const T> values() const { return values_; }
  std::size_t size() const { return starts_.size() - 1; }
  IdRange<I> ids() const { return IdRange<I>(size()); }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<T> values_;
};

}  // namespace anoa
