@include c_family/notice.h
#ifndef ${location_guard}
# define ${location_guard}

# include <iostream>
# include <string>

@include c_family/macros.h

@include cxx/location.hh

#endif /* !${location_guard}  */
