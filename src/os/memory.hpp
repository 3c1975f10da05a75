// The heap.
#pragma once

namespace anoa {

/// Makes the allocator keep what is freed, and reuse it. A run is short, and a page that is given
/// back to the system costs a fault when it is needed again.
void keep_freed_memory();

}  // namespace anoa
