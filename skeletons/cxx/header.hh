@include common/notice.h
@include cxx/interface.hh
