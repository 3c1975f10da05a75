// Sets of ids as rows of bits.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "base/id.hpp"

namespace anoa {

using Word = std::uint64_t;
inline constexpr std::size_t kWordBits = 64;
constexpr std::size_t words_for(std::size_t bits) { return (bits + kWordBits - 1) / kWordBits; }

/// A read-only view of a set. Iteration is in increasing order.
template <class I>
class BitView {
 public:
  class Iterator {
   public:
    explicit Iterator(std::span<const Word> words)
        : words_(words), rest_(words.empty() ? 0 : words[0]) {
      skip_empty_words();
    }
    I operator*() const { return I((word_ * kWordBits) + std::countr_zero(rest_)); }
    Iterator& operator++() {
      rest_ &= rest_ - 1;
      skip_empty_words();
      return *this;
    }
    bool operator==(std::default_sentinel_t) const { return rest_ == 0; }

   private:
    void skip_empty_words() {
      while (rest_ == 0 && ++word_ < words_.size()) rest_ = words_[word_];
    }
    std::span<const Word> words_;
    std::size_t word_ = 0;
    Word rest_;
  };

  BitView() = default;
  explicit BitView(std::span<const Word> words) : words_(words) {}

  bool contains(I id) const {
    return ((words_[id.index() / kWordBits] >> (id.index() % kWordBits)) & 1) != 0;
  }
  bool empty() const {
    return std::ranges::all_of(words_, [](Word word) { return word == 0; });
  }
  std::size_t count() const {
    std::size_t total = 0;
    for (const Word word : words_) total += std::popcount(word);
    return total;
  }
  bool intersects(BitView other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if ((words_[i] & other.words_[i]) != 0) return true;
    }
    return false;
  }
  bool includes(BitView other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if ((other.words_[i] & ~words_[i]) != 0) return false;
    }
    return true;
  }
  friend bool operator==(BitView a, BitView b) { return std::ranges::equal(a.words_, b.words_); }

  Iterator begin() const { return Iterator(words_); }
  std::default_sentinel_t end() const { return {}; }
  std::span<const Word> words() const { return words_; }

 private:
  std::span<const Word> words_;
};

/// A view through which the set can be changed. Operands have the same width.
template <class I>
class BitRef : public BitView<I> {
 public:
  explicit BitRef(std::span<Word> words) : BitView<I>(words), words_(words) {}

  void insert(I id) const { words_[id.index() / kWordBits] |= mask(id); }
  void erase(I id) const { words_[id.index() / kWordBits] &= ~mask(id); }
  void clear() const { std::ranges::fill(words_, 0); }
  void assign(BitView<I> other) const { std::ranges::copy(other.words(), words_.begin()); }
  void unite(BitView<I> other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words()[i];
  }
  void intersect(BitView<I> other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words()[i];
  }
  void subtract(BitView<I> other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words()[i];
  }
  /// Adds the members of `a` that `b` lacks.
  void unite_difference(BitView<I> a, BitView<I> b) const {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= a.words()[i] & ~b.words()[i];
  }
  /// Adds the members that `a` and `b` have in common.
  void unite_common(BitView<I> a, BitView<I> b) const {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= a.words()[i] & b.words()[i];
  }

 private:
  static Word mask(I id) { return Word{1} << (id.index() % kWordBits); }
  std::span<Word> words_;
};

/// A set that owns its bits. As with `std::optional`, `*` and `->` reach the value.
template <class I>
class BitSet {
 public:
  BitSet() = default;
  explicit BitSet(std::size_t universe) : words_(words_for(universe)) {}

  BitRef<I> operator*() { return BitRef<I>(words_); }
  BitView<I> operator*() const { return BitView<I>(words_); }
  auto operator->() { return Arrow<BitRef<I>>{**this}; }
  auto operator->() const { return Arrow<BitView<I>>{**this}; }

 private:
  template <class View>
  struct Arrow {
    View view;
    const View* operator->() const { return &view; }
  };
  std::vector<Word> words_;
};

/// A set of `Column`s for each `Row`.
template <class Row, class Column>
class BitMatrix {
 public:
  BitMatrix() = default;
  BitMatrix(std::size_t rows, std::size_t columns)
      : rows_(rows), stride_(words_for(columns)), words_(rows * stride_) {}

  BitRef<Column> operator[](Row row) {
    assert(row.index() < rows_);
    return BitRef<Column>({words_.data() + (row.index() * stride_), stride_});
  }
  BitView<Column> operator[](Row row) const {
    assert(row.index() < rows_);
    return BitView<Column>({words_.data() + (row.index() * stride_), stride_});
  }

  /// Appends empty rows and returns the first. Invalidates views.
  Row add_rows(std::size_t count) {
    reserve_some(words_);
    rows_ += count;
    words_.resize(rows_ * stride_);
    return Row(rows_ - count);
  }
  void keep_rows(std::size_t count) {
    rows_ = count;
    words_.resize(rows_ * stride_);
  }
  std::size_t rows() const { return rows_; }

 private:
  std::size_t rows_ = 0;
  std::size_t stride_ = 0;
  std::vector<Word> words_;
};

}  // namespace anoa
