@include c_family/notice.h
@include cxx/interface.hh
