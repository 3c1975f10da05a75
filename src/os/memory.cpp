#include "os/memory.hpp"

#include <cstdlib>

#include "os/posix/linux.hpp"

#if defined(ANOA_LINUX) && defined(__GLIBC__)
#include <malloc.h>
#endif

namespace anoa {

void keep_freed_memory() {
#ifdef M_MMAP_THRESHOLD
  constexpr int kMebibyte = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, 32 * kMebibyte);
  mallopt(M_TRIM_THRESHOLD, 256 * kMebibyte);
  mallopt(M_TOP_PAD, kMebibyte);
#endif
}

}  // namespace anoa
