// flex's command line.
#pragma once

#include "cli/command_line.hpp"
#include "lex/settings.hpp"

namespace anoa {

struct FlexOptions {
  enum class Query : std::uint8_t { none, help, version };

  LexSettings settings;
  Query query = Query::none;
};

/// The options that fill in `options`, which must outlive them.
std::vector<OptionGroup> flex_option_groups(FlexOptions& options);

}  // namespace anoa
