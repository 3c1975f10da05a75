@include flex/spelling.c
${top_code}
@include flex/prelude.h
@include flex/types.h
@include flex/macros.c
@include flex/prototypes.h
@if cxx
  @include flex/early_members.cc
@end
@include flex/variables.c
@include matcher/tables.c
@include flex/rule_tables.c
${definition_code}

${condition_macros}
@include flex/late_interface.h
@include flex/guts.c
@include flex/defaults.c
@include matcher/vectors.c
@include flex/declaration.h
@include flex/rescan.c
@include flex/yylex.c
@include flex/match.c
@include flex/refill.c
@include flex/characters.c
@include flex/buffers.c
@if !cxx
  @include flex/strings.c
@end
@if has_stack
  @include flex/start_stack.c
@end
@if cxx
  @include flex/class.cc
@else
  @include flex/lifetime.c
@end
@include flex/memory.c
${last_section}
