@# A parser in C.
@set stack_bottom yyss
@set state_copy yylr_copy
@set error_status yyerrstatus
@set first_line first_line
@include c/preamble.c

@include c/trace.c

@if locations
  @include c_family/locate.h
#define YYLR_LOCATE_NOW(Length)                                           \
  do                                                                      \
    {                                                                     \
      YYLLOC_DEFAULT (yyloc, (yylsp - Length), Length);                   \
      yyerror_range[1] = yyloc;                                           \
    }                                                                     \
  while (0)

  @set rhs_location ((Rhs)[K])
  @include c/location_default.h

@end
@include c/stack.c

@if glr
#define YYGLR_NAME_OF(Kind) yysymbol_name (YY_CAST (yysymbol_kind_t, Kind))
/* In C++ these types would otherwise be the same as another parser's.  */
#ifdef __cplusplus
namespace {
#endif
  @include c_family/glr/engine.c

  @include c/glr_cells.c
#ifdef __cplusplus
}
#endif

@end
@if steps
  @include c_family/step.h
@end
@if lac
  @include c/lac.c

@end
@if examples
  @include c_family/examples.h

@end
@set in_memory 1
@if errors.exact || repair && !errors.custom || tree
  @include c_family/words.h
@end
@if exact
  @include c_family/exact.h

@end
@if mends
/* One step of a repair.  */
typedef enum { YYEDIT_KEEP, YYEDIT_INSERT, YYEDIT_DELETE } yyedit_action_t;
typedef struct
{
  yyedit_action_t action;
  yysymbol_kind_t token;
} yyedit_t;

  @include c_family/mending.h
@end
@if repair
  @include c/queue.c
@end
@if !errors.simple
  @include c/context.c

@end
@include c/scanner_variables.c
@if push
  @include c/push_state.c

@end
@if scanner
  @include c/scanner.c

@end
@if tree
  @include c/tree.c
@end
@include c/control.c

@if push && pure
#define ${prefix}nerrs yyps->${prefix}nerrs
@end
@include c/parse.c
@if push && pull

  @include c/pull.c
@end
@if push
  @if pure
#undef ${prefix}nerrs
  @end
#undef yyerrstatus
#undef yylr_limit
#undef yyss
#undef yyssa
#undef yyvs
#undef yyvsa
#undef yyls
#undef yylsa
#undef yystacksize
  @if repair
#undef yylr_mender
#undef yylr_queue
  @end
  @if keeps_states
#undef yylr_copy
#undef yylr_first_copy
#undef yylr_kept
#undef yylr_empties
  @end
@end
@if several_starts
  @for start_symbols
    @include c/start.c
  @end
  @if renames_functions
#define yynerrs ${prefix}nerrs
  @end
@end
@if main
  @include c/main.c
@end
${epilogue}
