// Indexes a `.l` file.
#pragma once

#include "ide/index.hpp"

namespace anoa {

FileIndex index_scanner(SourceFile& source);

}  // namespace anoa
