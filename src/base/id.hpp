// Typed 32-bit indices, and vectors that only accept the right kind.
#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace anoa {

/// An index of the kind `Tag`. A default-constructed one names nothing and is false.
template <class Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

  constexpr std::uint32_t index() const { return index_; }
  constexpr explicit operator bool() const { return index_ != kNone; }
  constexpr auto operator<=>(const Id&) const = default;

  constexpr Id operator+(std::size_t offset) const { return Id(index_ + offset); }
  constexpr Id operator-(std::size_t offset) const { return Id(index_ - offset); }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  std::uint32_t index_ = kNone;
};

/// Consecutive ids, for range-based loops.
template <class I>
class IdRange {
 public:
  struct Iterator {
    using value_type = I;
    using difference_type = std::ptrdiff_t;
    I id;
    I operator*() const { return id; }
    Iterator& operator++() {
      id = id + 1;
      return *this;
    }
    Iterator operator++(int) { return {std::exchange(id, id + 1)}; }
    bool operator==(const Iterator&) const = default;
  };

  IdRange(std::size_t first, std::size_t last) : first_(first), last_(last) {}
  explicit IdRange(std::size_t count) : IdRange(0, count) {}

  Iterator begin() const { return {first_}; }
  Iterator end() const { return {last_}; }
  std::size_t size() const { return last_.index() - first_.index(); }
  bool empty() const { return first_ == last_; }
  I operator[](std::size_t position) const { return first_ + position; }

 private:
  I first_;
  I last_;
};

/// Before an append. A first allocation for one element would soon be followed by several more.
template <class T>
void reserve_some(std::vector<T>& values) {
  constexpr std::size_t kFirstBytes = 512;
  if (values.capacity() == 0) values.reserve(kFirstBytes / sizeof(T));
}

/// A vector indexed by ids of the type `I`.
template <class I, class T>
class IdVector {
 public:
  IdVector() = default;
  explicit IdVector(std::size_t size) : values_(size) {}
  IdVector(std::size_t size, const T& value) : values_(size, value) {}

  decltype(auto) operator[](I id) {
    assert(id.index() < size());
    return values_[id.index()];
  }
  decltype(auto) operator[](I id) const {
    assert(id.index() < size());
    return values_[id.index()];
  }

  /// Appends a value and returns its id.
  I push_back(T value) {
    reserve_some(values_);
    values_.push_back(std::move(value));
    return I(values_.size() - 1);
  }
  void resize(std::size_t size) { values_.resize(size); }
  void reserve(std::size_t size) { values_.reserve(size); }

  std::size_t size() const { return values_.size(); }
  bool empty() const { return values_.empty(); }
  IdRange<I> ids() const { return IdRange<I>(size()); }
  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }
  bool operator==(const IdVector&) const = default;

 private:
  std::vector<T> values_;
};

}  // namespace anoa
