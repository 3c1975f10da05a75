// ANOA_LINUX allows the calls that only Linux has. A build with ANOA_PLAIN_POSIX does without them.
#pragma once

#if defined(__linux__) && !defined(ANOA_PLAIN_POSIX)
#define ANOA_LINUX
#endif
