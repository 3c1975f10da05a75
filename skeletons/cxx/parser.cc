@# A parser in C++.
@set stack_bottom yylr_stack.yystates
@set state_copy yylr_stack.yycopy ()
@set error_status yyerrstatus_
@set first_line begin.line
@include c_family/notice.h
@set names.conditional ${errors.simple && !token_table?1}
${code.top}
@if renames_functions
#define yylex ${prefix}lex

@end
${early_prologue}
@if header_include
#include ${header_include}
@else
  @include cxx/interface.hh
@end

@if old_glr
  @include c_family/identity.h
  @if renames_types
#define YYSTYPE ${PREFIX}STYPE
    @if locations
#define YYLTYPE ${PREFIX}LTYPE
    @end
  @end
@end
${late_prologue}
${code}

@include c_family/translate.h

@include c_family/exceptions.h

@if glr
#if ${PREFIX}DEBUG
  @if renames_functions
#define yydebug ${prefix}debug
  @end
// All GLR parsers with this prefix share their debug level, which a program can also set here.
extern int yydebug;
#ifdef __GNUC__
__attribute__ ((__weak__))
#endif
int yydebug;
#define yydebug_ yydebug
#endif

${hide_tokens}
#include <cstdio>
#include <stdint.h>
#include <string.h>
  @if asserts && old_glr
#include <cassert>
  @end
${restore_tokens}
#ifndef YYFPRINTF
# define YYFPRINTF std::fprintf
#endif
#define YYGLR_NAME_OF(Kind) std::string ().append (yylr_parser_t::symbol_name (static_cast<yylr_parser_t::symbol_kind_type> (Kind))).c_str ()
  @include c_family/glr/limit.h

@end
@if scanner || mends
${hide_tokens}
  @if main
#include <fstream>
  @end
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
${restore_tokens}

@end
#define YYLR_SIZE std::size_t

// Nothing here has a name outside this file, so that any number of parsers link together.
namespace
{
typedef ${namespace}::${class} yylr_parser_t;
typedef yylr_parser_t::symbol_type yylr_symbol_t;
typedef ${wide_states?int$:short} yy_state_t;
enum { YYNTOKENS = ${terminal_count}, YYENOMEM = -2 };
@if old_glr
const yylr_parser_t::token_kind_type ${token.empty} = yylr_parser_t::token::${token.empty};
  @if token.end_is_named
const yylr_parser_t::token_kind_type ${token.end} = yylr_parser_t::token::${token.end};
  @end
@end

@include c_family/tables.h

@include cxx/stack.cc
@if glr

#ifndef YYMALLOC
# define YYMALLOC std::malloc
#endif
#ifndef YYFREE
# define YYFREE std::free
#endif

  @include c_family/glr/engine.c

  @include cxx/glr_cells.cc
@end
@if examples

  @include c_family/examples.h
@end
@if steps

  @include c_family/step.h
@end
@if errors.exact || repair && !errors.custom || tree

  @include c_family/words.h
@end
@if exact
typedef yylr_parser_t::symbol_kind_type yysymbol_kind_t;
  @include c_family/exact.h
@end
@if errors.verbose || errors.detailed && !errors.exact

  @include c_family/formats.h
@end
@if scanner

typedef yylr_parser_t::input yyinput;
  @include c_family/scanner/support.c
@end
@if mends

  @include cxx/mending.cc
@end
}

@include cxx/control.cc

${namespace.open}
@include cxx/members.cc

@include cxx/messages.cc

@if scanner
  @include cxx/scanner.cc

@end
@if tree
  @include cxx/tree.cc
@end
@include cxx/parse.cc
${namespace.close}
@if main
  @include cxx/main.cc
@end

${epilogue}
