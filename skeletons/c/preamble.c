@# From the top of a C parser to the end of the user's declarations.
@include c_family/notice.h
@include c/signatures.h
@include c_family/identity.h
#define YYPURE ${!pure?0}${pure && !fully_pure?1}${fully_pure?2}
#define YYPUSH ${push?1$:0}
#define YYPULL ${pull?1$:0}

${code.top}
@if renames_types
#define YYSTYPE ${PREFIX}STYPE
  @if locations
#define YYLTYPE ${PREFIX}LTYPE
  @end
@end
@if renames_functions
#define yyparse ${prefix}parse
  @if push
#define yypush_parse ${prefix}push_parse
#define yypull_parse ${prefix}pull_parse
#define yypstate_new ${prefix}pstate_new
#define yypstate_clear ${prefix}pstate_clear
#define yypstate_delete ${prefix}pstate_delete
#define yypstate ${prefix}pstate
  @end
/* C++ wants each type of a program to have one definition, so these differ by parser too.  */
#define yysymbol_kind_t yylr_${prefix}symbol_kind_t
#define yypcontext_t yylr_${prefix}pcontext_t
  @if steps
#define yylr_trial_t yylr_${prefix}trial_t
  @end
  @if tree
#define yynode ${prefix}node
  @end
  @if openers
#define yylr_opening_t yylr_${prefix}opening_t
  @end
  @if scanner
#define yyinput ${prefix}input
#define yyinput_init ${prefix}input_init
#define yyinput_read ${prefix}input_read
#define yyinput_free ${prefix}input_free
#define yyposition ${prefix}position
#define yylocate ${prefix}locate
#define yyreport ${prefix}report
#define yyexternal ${prefix}external
#define yycan_take ${prefix}can_take
  @end
#define yylex ${prefix}lex
#define yyerror ${prefix}error
#define yydebug ${prefix}debug
  @if !several_starts
#define yynerrs ${prefix}nerrs
  @end
  @if !pure
#define yylval ${prefix}lval
#define yychar ${prefix}char
    @if locations
#define yylloc ${prefix}lloc
    @end
  @end

@end
${early_prologue}
@include c_family/macros.h

@if header_include
#include ${header_include}
@else
  @include c/interface.h
@end
@if several_starts && renames_functions
#define yynerrs ${prefix}nerrs
@end

enum yysymbol_kind_t
{
${symbol_enumerators}
};
typedef enum yysymbol_kind_t yysymbol_kind_t;

${late_prologue}
${code}

@include c/library.c

typedef signed char yytype_int8;
typedef unsigned char yytype_uint8;
typedef short yytype_int16;
typedef unsigned short yytype_uint16;
typedef ${wide_states?int$:yytype_int16} yy_state_t;
typedef int yy_state_fast_t;
/* YYSTYPE may be a macro such as `char *`, which is no good in every declaration.  */
typedef YYSTYPE yylr_value_t;
@if locations
typedef YYLTYPE yylr_location_t;
@end

#ifndef YYINITDEPTH
# define YYINITDEPTH 200
#endif
@if glr
  @include c_family/glr/limit.h
@end
#ifndef YYMAXDEPTH
# define YYMAXDEPTH ${scanner?10000000$:10000}
#endif

#define YYNTOKENS ${terminal_count}
#define YYNNTS ${nonterminal_count}
#define YYNRULES ${rule_count}
#define YYNSTATES ${state_count}
#define YYMAXUTOK ${highest_code}
#define YYERRCODE ${token.undefined}
#define YYTRANSLATE(Code) YY_CAST (yysymbol_kind_t, 0 + yylr_kind_of (Code))
#define YYFINAL ${final_state}
#define YY_ACCESSING_SYMBOL(State) YY_CAST (yysymbol_kind_t, yylr_symbols[YYLR_CODE (State)])
enum { YYENOMEM = -2 };

@include c_family/tables.h

@if bison_tables
  @include c/bison_tables.c
@else
#define YYLAST (${rows_and_pairs.size} - 1)
@end

@include c/names.c

@include c/symbols.c
