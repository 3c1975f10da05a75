@# A deterministic parser in C.
@include c/preamble.c

@include c/trace.c

@if locations
@set rhs_location ((Rhs)[K])
@include c/location_default.h

@end
@include c/stack.c

@if lac
@include c/lac.c

@end
@if !errors.simple
@include c/context.c

@end
@include c/scanner_variables.c
@if push
@include c/push_state.c

@end
@include c/control.c

@include c/parse.c
@if push && pull

@include c/pull.c
@end
@if push
#undef yyss
#undef yyssa
#undef yyvs
#undef yyvsa
#undef yyls
#undef yylsa
#undef yystacksize
@end
@if several_starts
${start_definitions}
@if renames_functions
#define yynerrs ${prefix}nerrs
@end
@end
${epilogue}
