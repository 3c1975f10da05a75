@include common/notice.h
#ifndef ${location_guard}
# define ${location_guard}

# include <iostream>
# include <string>

@include common/macros.h

@include cxx/location.hh

#endif /* !${location_guard}  */
