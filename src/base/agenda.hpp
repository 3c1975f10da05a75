// The work list of a best-first search.
#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace anoa {

/// The cheapest comes first, and of equals the oldest, so that no order depends on the library.
template <class T>
class Agenda {
 public:
  void push(std::uint64_t cost, T value) {
    heap_.push_back({cost, pushed_++, std::move(value)});
    std::ranges::push_heap(heap_, Later());
  }
  T pop() {
    std::ranges::pop_heap(heap_, Later());
    T value = std::move(heap_.back().value);
    heap_.pop_back();
    return value;
  }
  std::uint64_t least_cost() const { return heap_.front().cost; }
  bool empty() const { return heap_.empty(); }

 private:
  struct Entry {
    std::uint64_t cost;
    std::uint64_t age;
    T value;
  };
  struct Later {
    bool operator()(const Entry& a, const Entry& b) const {
      return std::tie(a.cost, a.age) > std::tie(b.cost, b.age);
    }
  };

  std::vector<Entry> heap_;
  std::uint64_t pushed_ = 0;
};

}  // namespace anoa
