@include flex/spelling.c
#ifndef ${prefix}HEADER_H
#define ${prefix}HEADER_H 1
#define ${prefix}IN_HEADER 1
${top_code}
@include flex/prelude.h
@include flex/types.h
@include flex/prototypes.h

#ifdef YY_HEADER_EXPORT_START_CONDS
${condition_macros}
#endif
@include flex/late_interface.h
@include flex/declaration.h

#ifdef YY_DECL_IS_OURS
# undef YY_DECL_IS_OURS
# undef YY_DECL
#endif
@if has_prefix
  @for renamed
#ifndef ${renamed.to}_ALREADY_DEFINED
# undef ${renamed.from}
#endif
  @end
@end
#undef ${prefix}IN_HEADER
#endif
