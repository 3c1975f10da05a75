#include "os/memory.hpp"

#include <memory>

#include "os/posix/linux.hpp"

#if defined(ANOA_LINUX) && defined(__GLIBC__)
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace anoa {

void tune_heap() {
#ifdef M_MMAP_THRESHOLD
  constexpr int kMebibyte = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, 32 * kMebibyte);
  mallopt(M_TRIM_THRESHOLD, 256 * kMebibyte);
  mallopt(M_TOP_PAD, kMebibyte);

  // The block becomes the free end of the heap. A small run stays within its first, ordinary pages.
  constexpr std::size_t kHugePage = std::size_t{2} * kMebibyte;
  constexpr std::size_t kAdvised = 12 * kHugePage;
  const auto block =
      std::make_unique_for_overwrite<char[]>(kAdvised + 2 * kHugePage);  // NOLINT(*-c-arrays)
  void* start = block.get() + kHugePage / 2;
  std::size_t room = kAdvised + kHugePage;
  madvise(std::align(kHugePage, kAdvised, start, room), kAdvised, MADV_HUGEPAGE);
#endif
}

}  // namespace anoa
