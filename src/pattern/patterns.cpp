#include "pattern/patterns.hpp"

namespace anoa {
namespace {

std::uint32_t capped(std::uint64_t count) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, Bounds::kUnbounded));
}

Bounds sum_of(Bounds a, Bounds b) {
  return {capped(std::uint64_t{a.least} + b.least), capped(std::uint64_t{a.most} + b.most)};
}

Bounds product_of(Bounds a, Bounds b) {
  return {capped(std::uint64_t{a.least} * b.least), capped(std::uint64_t{a.most} * b.most)};
}

Bounds either_of(Bounds a, Bounds b) {
  return {std::min(a.least, b.least), std::max(a.most, b.most)};
}

}  // namespace

Pattern Patterns::add(const Node& node, std::span<const Pattern> parts) {
  parts_.add_row(parts);
  return nodes_.push_back(node);
}

Pattern Patterns::bytes(const ByteSet& set) {
  Pattern& known = pattern_of_set_[set];
  if (!known) {
    known = add({.kind = Kind::bytes,
                 .set = sets_.push_back(set),
                 .length = {1, 1},
                 .newlines = {set == ByteSet::single('\n'), set.contains('\n')},
                 .size = 1},
                {});
  }
  return known;
}

Pattern Patterns::sequence(std::span<const Pattern> parts) {
  if (parts.size() == 1) return parts[0];
  Node node{.kind = Kind::sequence, .size = parts.empty()};
  for (const Pattern part : parts) {
    node.length = sum_of(node.length, nodes_[part].length);
    node.newlines = sum_of(node.newlines, nodes_[part].newlines);
    node.size = capped(std::uint64_t{node.size} + nodes_[part].size);
  }
  return add(node, parts);
}

Pattern Patterns::choice(std::span<const Pattern> parts) {
  if (parts.size() == 1) return parts[0];
  Node node{.kind = Kind::choice,
            .length = nodes_[parts[0]].length,
            .newlines = nodes_[parts[0]].newlines};
  for (const Pattern part : parts) {
    node.length = either_of(node.length, nodes_[part].length);
    node.newlines = either_of(node.newlines, nodes_[part].newlines);
    node.size = capped(std::uint64_t{node.size} + nodes_[part].size + 1);
  }
  return add(node, parts);
}

Pattern Patterns::repetition(Pattern part, Bounds rounds) {
  const Node& once = nodes_[part];
  const std::uint64_t copies =
      rounds.most == Bounds::kUnbounded ? std::max(rounds.least, 1U) : rounds.most;
  return add({.kind = Kind::repetition,
              .rounds = rounds,
              .length = product_of(once.length, rounds),
              .newlines = product_of(once.newlines, rounds),
              .size = capped((copies * (std::uint64_t{once.size} + 1)) + 1)},
             {&part, 1});
}

}  // namespace anoa
