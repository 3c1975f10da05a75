// The kinds of parser that can be generated.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace anoa {

enum class Language : std::uint8_t { c, cxx, go, python };

/// A language and an interface in it. Bison calls this a skeleton.
enum class Backend : std::uint8_t { c, glr_c, cxx, glr_cc, glr2_cc, go, python };

struct BackendTraits {
  Backend backend;
  Language language;
  bool generalized;
  std::string_view skeleton;  // As `%skeleton` names it.
};

/// In the order of `Backend`. The first that fits a language is its default.
inline constexpr auto kBackends = std::to_array<BackendTraits>({
    {Backend::c, Language::c, false, "yacc.c"},
    {Backend::glr_c, Language::c, true, "glr.c"},
    {Backend::cxx, Language::cxx, false, "lalr1.cc"},
    {Backend::glr_cc, Language::cxx, true, "glr.cc"},
    {Backend::glr2_cc, Language::cxx, true, "glr2.cc"},
    {Backend::go, Language::go, false, "lr.go"},
    {Backend::python, Language::python, false, "lr.py"},
});

/// In the order of `Language`, as `%language` names them.
inline constexpr auto kLanguageNames =
    std::to_array<std::string_view>({"c", "c++", "go", "python"});

constexpr const BackendTraits& traits_of(Backend backend) {
  return kBackends.at(static_cast<std::size_t>(backend));
}

}  // namespace anoa
