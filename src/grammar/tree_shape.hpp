// Which nodes each rule makes under `api.tree`, in the same form for every language.
#pragma once

#include "grammar/grammar.hpp"

namespace anoa {

/// The terminals come first, each with its own number.
using NodeKind = Id<struct NodeKindTag>;
using Field = Id<struct FieldTag>;

/// Each symbol on the stack has a run of nodes. A reduction joins the runs of its parts, and puts
/// them under a new node if the rule has a kind.
struct TreeShape {
  struct Kind {
    std::string name;
    bool shows_text = false;  // Of a token whose name does not tell its text.
    bool is_list = false;
  };
  struct Part {
    bool is_symbol = true;  // If not, it is a list that is empty in this form of the rule.
    NodeKind holder;        // The run goes under a node of this kind first: a list, or `error`.
    Field field;            // For those nodes of the run that have none yet.
  };
  struct RuleShape {
    NodeKind kind;
    std::vector<Part> parts;
  };

  IdVector<NodeKind, Kind> kinds;
  IdVector<Field, std::string> fields;
  IdVector<Rule, RuleShape> rules;
  NodeKind root;
  bool has_root_node = false;  // If not, the start symbol's run needs one.
};

}  // namespace anoa
