@include c_family/notice.h
@include c/interface.h
