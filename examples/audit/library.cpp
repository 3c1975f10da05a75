// Audits a hand-written parser of lists like [1,22] with parsecheck, and finds its fault.

#include <iostream>

#include <anoa/parsecheck.hpp>

namespace pc = anoa::parsecheck;

namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

pc::Outcome parse_list(const std::string& text, pc::Labels& expected) {
  std::size_t at = 0;
  const auto fail = [&](const char* label) {
    expected = {label};
    return pc::failed_at(at);
  };
  if (text[at] != '[') return fail("[");
  do {
    if (!is_digit(text[++at])) return fail("digit");
    while (is_digit(text[at])) ++at;
  } while (text[at] == ',');
  if (text[at] != ']') return fail("]");
  return ++at == text.size() ? pc::accepted() : pc::failed_at(at);
}

}  // namespace

int main() {
  const auto probe = [](const std::string& text) {
    pc::Labels unused;
    return parse_list(text, unused);
  };
  const auto covers = [](const std::string& label, unsigned char byte) {
    return label == "digit" ? is_digit(static_cast<char>(byte)) : label == pc::show_byte(byte);
  };
  pc::Labels expected;
  const std::string input = "[1;2]";
  const pc::Outcome outcome = parse_list(input, expected);
  std::cout << pc::explain(pc::check(probe, input, outcome.offset, expected, covers, "0123456789"))
            << '\n';
}
