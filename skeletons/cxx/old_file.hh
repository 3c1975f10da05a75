@include c_family/notice.h
// Older build systems expect this file.  With '%require "3.2"' it is not written.
@if old_file.include
#include ${old_file.include}
@end
