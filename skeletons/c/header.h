@include common/notice.h
@include c/interface.h
