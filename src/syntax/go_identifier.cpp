#include "syntax/go_identifier.hpp"

#include <utf8proc.h>

#include "base/utf8.hpp"

namespace anoa {

bool is_go_identifier(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code_point, length] = first_character(text.substr(at));
    if (code_point < 0) return false;
    const utf8proc_category_t category = utf8proc_category(code_point);
    const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    const bool is_later_digit = at > 0 && category == UTF8PROC_CATEGORY_ND;
    if (!is_letter && !is_later_digit && code_point != '_') return false;
    at += length;
  }
  return !text.empty();
}

}  // namespace anoa
