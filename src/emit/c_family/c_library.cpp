#include "emit/c_family/c_library.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

// Each list has a space before and after each name.
constexpr std::string_view kSharedKeywords =
    " auto break case char const continue default do double else enum extern float for goto if"
    " inline int long register return short signed sizeof static struct switch typedef union"
    " unsigned void volatile while ";
constexpr std::string_view kKeywordsOfC =
    " restrict _Alignas _Alignof _Atomic _Bool _Complex _Generic _Imaginary _Noreturn"
    " _Static_assert _Thread_local ";
constexpr std::string_view kKeywordsOfCxx =
    " alignas alignof and and_eq asm bitand bitor bool catch char16_t char32_t class compl"
    " const_cast constexpr decltype delete dynamic_cast explicit export false friend mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public"
    " reinterpret_cast static_assert static_cast template this thread_local throw true try typeid"
    " typename using virtual wchar_t xor xor_eq ";

struct LibraryHeader {
  std::string_view stem;
  std::string_view macros;  // Those without parameters.
  std::string_view others;
};

constexpr auto kLibraryHeaders = std::to_array<LibraryHeader>({
    {"assert", " static_assert ", ""},
    {"errno", " EDOM EILSEQ EINVAL ERANGE errno ", ""},
    {"limits", " CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LONG_MAX LONG_MIN PATH_MAX UINT_MAX ",
     ""},
    {"math", " HUGE_VAL INFINITY M_E M_PI NAN ", " ceil cos exp floor log pow round sin sqrt tan "},
    {"stdbool", " bool false true ", ""},
    {"stddef", " NULL ", " ptrdiff_t size_t "},
    {"stdio",
     " BUFSIZ EOF FILENAME_MAX FOPEN_MAX L_ctermid L_cuserid L_tmpnam NULL P_tmpdir RENAME_EXCHANGE"
     " RENAME_NOREPLACE RENAME_WHITEOUT SEEK_CUR SEEK_DATA SEEK_END SEEK_HOLE SEEK_SET TMP_MAX"
     " stderr stdin stdout ",
     " FILE fprintf getline printf puts remove rename rewind scanf "},
    {"stdlib",
     " BIG_ENDIAN BYTE_ORDER EXIT_FAILURE EXIT_SUCCESS FD_SETSIZE LITTLE_ENDIAN MB_CUR_MAX NFDBITS"
     " NULL PDP_ENDIAN RAND_MAX WCONTINUED WEXITED WNOHANG WNOWAIT WSTOPPED WUNTRACED ",
     " abort abs div exit free malloc rand random select system "},
    {"string", " NULL ", " index strcmp strlen "},
});

bool lists(std::string_view list, std::string_view name) {
  for (std::size_t at = list.find(name); at != std::string_view::npos;
       at = list.find(name, at + 1)) {
    if (list[at - 1] == ' ' && list[at + name.size()] == ' ') return true;
  }
  return false;
}

const LibraryHeader* find_header(std::string_view header) {
  if (header.ends_with(".h")) {
    header.remove_suffix(2);
  } else if (header.starts_with('c')) {
    header.remove_prefix(1);
  } else {
    return nullptr;
  }
  const auto found = std::ranges::find(kLibraryHeaders, header, &LibraryHeader::stem);
  return found == kLibraryHeaders.end() ? nullptr : &*found;
}

}  // namespace

bool is_keyword_of(Flavor flavor, std::string_view name) {
  return lists(kSharedKeywords, name) ||
         lists(flavor == Flavor::c ? kKeywordsOfC : kKeywordsOfCxx, name);
}

bool header_defines_macro(std::string_view header, std::string_view name) {
  const LibraryHeader* found = find_header(header);
  return found != nullptr && lists(found->macros, name);
}

bool header_declares(std::string_view header, std::string_view name) {
  const LibraryHeader* found = find_header(header);
  return found != nullptr && lists(found->others, name);
}

bool may_be_library_macro(std::string_view name) {
  // <stdint.h> has a hundred limits, and <libintl.h> brings the categories of <locale.h>.
  return name.ends_with("_MAX") || name.ends_with("_MIN") || name.ends_with("_WIDTH") ||
         name.starts_with("LC_") || std::ranges::any_of(kLibraryHeaders, [&](const auto& header) {
           return lists(header.macros, name);
         });
}

}  // namespace anoa
