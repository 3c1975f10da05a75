@# What `parse.repair` and `api.tree` need outside the parser class.
#ifndef YYMALLOC
# define YYMALLOC std::malloc
#endif
#ifndef YYFREE
# define YYFREE std::free
#endif
@if !exact
typedef yylr_parser_t::symbol_kind_type yysymbol_kind_t;
@end
typedef yylr_parser_t::edit yyedit_t;
@if repair || !errors.exact
typedef yyedit_t::action_type yyedit_action_t;
const yyedit_action_t YYEDIT_KEEP = yyedit_t::keep, YYEDIT_INSERT = yyedit_t::insert, YYEDIT_DELETE = yyedit_t::remove;
@end

@set in_memory ${tree?1}
@include c_family/mending.h
@if tree
typedef yylr_parser_t::node yynode;
  @set phrase_of yylr_parser_t::symbol_label
  @set node_member yy
  @include c_family/tree/builder.h
#if YY_EXCEPTIONS
# define YYLR_THROW(Exception) throw Exception
#else
# define YYLR_THROW(Exception) std::abort ()
#endif

void yylr_put_in_stream (void* yystream, const char* yypiece, std::size_t yylength)
{
  static_cast<std::ostream*> (yystream)->write (yypiece, static_cast<std::streamsize> (yylength));
}

void yylr_tell (void* yylistener, std::size_t yywhere, const char* yymessage)
{
  @if scanner
  static_cast<yylr_parser_t::input*> (yylistener)->report (yywhere, yymessage);
  @else
  const yylr_parser_t::tree::error yyerror_found = { yywhere, yymessage };
  static_cast<std::vector<yylr_parser_t::tree::error>*> (yylistener)->push_back (yyerror_found);
  @end
}
@end
