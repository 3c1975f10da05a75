// What the user's code in a `.l` file asks of the scanner, as its words show.
#pragma once

#include "lex/lex_file.hpp"
#include "syntax/code.hpp"

namespace anoa {

struct CodeNeeds {
  struct Action {
    bool is_empty = false;  // It holds only braces, semicolons and comments.
    bool names_reject = false;
  };

  bool rejects = false;
  bool uses_more = false;
  /// Whether it names a macro that runs at every match, such as YY_USER_ACTION.
  bool hooks_matches = false;
  /// For each of the file's rules. A rule with `|` has the action that it shares.
  std::vector<Action> actions;
};

CodeNeeds needs_of_code(const LexFile& file, const SourceFile& source, const CodeSyntax& syntax);

}  // namespace anoa
