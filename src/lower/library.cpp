#include "lower/library.hpp"

#include <algorithm>
#include <array>

namespace anoa {
namespace {

using enum Recipe::Kind;
using Body = LibraryRule::Alternative;
using Value = Instance::Value;

constexpr std::array kOption{Body{"", {absent}}, Body{"0", {present, 1}}};
// A list that may be empty is an option of one that is not. So it too can be written out.
constexpr std::array kList{Body{"", {empty_list}}, Body{"H", {pass, 1}}};
constexpr std::array kNonempty{Body{"0", {singleton, 1}}, Body{"S0", {append, 2}}};
constexpr std::array kSeparated{Body{"1", {singleton, 1}}, Body{"S01", {append, 3}}};
constexpr std::array kPreceded{Body{"01", {pass, 2}}};
constexpr std::array kTerminated{Body{"01", {pass, 1}}};
constexpr std::array kDelimited{Body{"012", {pass, 2}}};

constexpr auto kLibrary = std::to_array<LibraryRule>({
    {"option", 1, Inlining::on_conflict, Value::optional, 0, kOption},
    {"ioption", 1, Inlining::always, Value::optional, 0, kOption},
    {"list", 1, Inlining::on_conflict, Value::list, 0, kList, "nonempty_list"},
    {"nonempty_list", 1, Inlining::never, Value::list, 0, kNonempty},
    {"separated_list", 2, Inlining::on_conflict, Value::list, 1, kList, "separated_nonempty_list"},
    {"separated_nonempty_list", 2, Inlining::never, Value::list, 1, kSeparated},
    {"preceded", 2, Inlining::on_conflict, Value::same, 1, kPreceded},
    {"terminated", 2, Inlining::on_conflict, Value::same, 0, kTerminated},
    {"delimited", 3, Inlining::on_conflict, Value::same, 1, kDelimited},
});

}  // namespace

std::span<const LibraryRule> library_rules() { return kLibrary; }

const LibraryRule* find_library_rule(std::string_view name) {
  const auto found = std::ranges::find(kLibrary, name, &LibraryRule::name);
  return found == kLibrary.end() ? nullptr : &*found;
}

std::string_view rule_for_suffix(std::string_view suffix) {
  if (suffix == "?") return "option";
  return suffix == "*" ? "list" : "nonempty_list";
}

}  // namespace anoa
