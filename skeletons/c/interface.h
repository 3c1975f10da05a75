@# What the header declares. Scripts read it, so its lines keep the shapes that they expect.
@include c/signatures.h
@if guard
#ifndef ${guard}
# define ${guard}
@end
@include c_family/debug_switch.h
#if ${PREFIX}DEBUG
extern int ${prefix}debug;
#endif
${code.requires}

#ifndef ${PREFIX}TOKENTYPE
# define ${PREFIX}TOKENTYPE
  enum ${type_prefix}tokentype
  {
${token_enumerators}
  };
  typedef enum ${type_prefix}tokentype ${type_prefix}token_kind_t;
#endif
@if yacc
${token_macros}
@end

@if !values.none
#if ! defined ${PREFIX}STYPE && ! defined ${PREFIX}STYPE_IS_DECLARED
  @if values.union
    @set union_tag ${union_name}${!union_name?${PREFIX}STYPE}
${union_head}
{
${union_members}
};
typedef union ${union_tag} ${PREFIX}STYPE;
  @else
typedef ${value_type}${!value_type?int} ${PREFIX}STYPE;
  @end
  @if !value_type
# define ${PREFIX}STYPE_IS_TRIVIAL 1
  @end
# define ${PREFIX}STYPE_IS_DECLARED 1
#endif

@end
@if scanner
  @include c/input.h
@end
@if tree
  @include c/tree.h
@end
@if locations && scanner
/* Offsets of bytes: that of the first, and that past the last.  */
typedef struct ${PREFIX}LTYPE
{
  ${prefix}offset begin, end;
} ${PREFIX}LTYPE;

@elif locations && location_type
typedef ${location_type} ${PREFIX}LTYPE;

@elif locations
#if ! defined ${PREFIX}LTYPE && ! defined ${PREFIX}LTYPE_IS_DECLARED
typedef struct ${PREFIX}LTYPE ${PREFIX}LTYPE;
struct ${PREFIX}LTYPE
{
  int first_line;
  int first_column;
  int last_line;
  int last_column;
};
# define ${PREFIX}LTYPE_IS_DECLARED 1
# define ${PREFIX}LTYPE_IS_TRIVIAL 1
#endif

@end
@if !pure
extern ${PREFIX}STYPE ${prefix}lval;
  @if locations
extern ${PREFIX}LTYPE ${prefix}lloc;
  @end

@end
@if posix && !scanner
#if !defined ${prefix}error && !defined ${PREFIX}ERROR_IS_DECLARED
void ${prefix}error (${error_has_location?const ${PREFIX}LTYPE *yyllocp, }${parse.formals?${parse.formal_list}, }const char *yymsg);
#endif
#if !defined ${prefix}lex && !defined ${PREFIX}LEX_IS_DECLARED
  @if pure
int ${prefix}lex (${PREFIX}STYPE *yylvalp${locations?, ${PREFIX}LTYPE *yyllocp}${lex.formals});
  @else
int ${prefix}lex (${lex.formal_list}${!lex.formals?void});
  @end
#endif

@end
@if push
#ifndef YYPUSH_MORE_DEFINED
# define YYPUSH_MORE_DEFINED
enum { YYPUSH_MORE = 4 };
#endif

typedef struct ${prefix}pstate ${prefix}pstate;

@end
@if pull
int ${prefix}parse (${parse_formals});
@end
@if push
int ${prefix}push_parse (${prefix}pstate *yyps${push_formals});
  @if pull
int ${prefix}pull_parse (${prefix}pstate *yyps${parse.formals});
  @end
${prefix}pstate *${prefix}pstate_new (void);
void ${prefix}pstate_delete (${prefix}pstate *yyps);
@end
@if several_starts
  @for start_symbols
    @include c/start.h
  @end
@end
${code.provides}
@if guard

#endif /* !${guard}  */
@end
