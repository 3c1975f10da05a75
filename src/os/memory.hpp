// The heap.
#pragma once

namespace anoa {

/// Makes the allocator keep what is freed, and use huge pages. A run is short, and page faults
/// would take a quarter of it.
void tune_heap();

}  // namespace anoa
