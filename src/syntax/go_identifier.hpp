// What Go takes for a name.
#pragma once

#include <string_view>

namespace anoa {

/// Letters of any script and `_`, with digits after the first. Keywords count too.
bool is_go_identifier(std::string_view text);

}  // namespace anoa
