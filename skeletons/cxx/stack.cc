@# The memory of the stack.
/// The parsing function keeps the top itself.  No symbol above the top holds a value, so that
/// whatever ends the parse, each value is destroyed once.
class yylr_stack_t
{
public:
  yylr_stack_t () : yystates (yyfirst_states_), yysymbols (yyfirst_symbols_), yyroom (YYLR_FIRST_ROOM)${keeps_states?, yyfirst_states_ ()} {}
  ~yylr_stack_t () { yyrelease_ (); }

  void yygrow ()
  {
    yylr_stack_t yylr_larger;
    yylr_larger.yystates = new yy_state_t[${keeps_states?4$:2} * yyroom]${keeps_states? ()};
    yylr_larger.yysymbols = new yylr_symbol_t[2 * yyroom];
    for (std::size_t yyi = 0; yyi < yyroom; ++yyi)
      {
        yylr_larger.yystates[yyi] = yystates[yyi];
@if keeps_states
        yylr_larger.yystates[2 * yyroom + yyi] = yycopy ()[yyi];
@end
        yylr_larger.yysymbols[yyi].move (yysymbols[yyi]);
      }
    yyrelease_ ();
    yystates = yylr_larger.yystates;
    yysymbols = yylr_larger.yysymbols;
    yyroom *= 2;
    yylr_larger.yystates = yylr_larger.yyfirst_states_;
    yylr_larger.yysymbols = yylr_larger.yyfirst_symbols_;
  }

@if keeps_states
  /// The states after the last shift.  They lie behind the others.
  yy_state_t* yycopy () const { return yystates + yyroom; }

@end
  yy_state_t* yystates;
  yylr_symbol_t* yysymbols;
  std::size_t yyroom;

private:
  yylr_stack_t (const yylr_stack_t&);
  yylr_stack_t& operator= (const yylr_stack_t&);

  void yyrelease_ ()
  {
    if (yystates != yyfirst_states_)
      delete[] yystates;
    if (yysymbols != yyfirst_symbols_)
      delete[] yysymbols;
  }

  enum { YYLR_FIRST_ROOM = 24 };
  yy_state_t yyfirst_states_[${keeps_states?2 * }YYLR_FIRST_ROOM];
  yylr_symbol_t yyfirst_symbols_[YYLR_FIRST_ROOM];
};
@if values.variant

/// These do what symbol_type's members do, where the type is known beforehand.
template <typename T>
struct yylr_typed
{
  static void yycreate (yylr_symbol_t& yysym, int yykind)
  {
    yysym.value.emplace<T> ();
    yysym.kind_ = static_cast<yylr_parser_t::symbol_kind_type> (yykind);
  }

  static void yyclear (yylr_symbol_t& yysym)
  {
    yysym.value.destroy<T> ();
    yysym.kind_ = yylr_parser_t::symbol_kind::${S}YYEMPTY;
  }

  static void yymove (yylr_symbol_t& yyto, yylr_symbol_t& yyfrom)
  {
    yyto.value.move<T> (yyfrom.value);
    yyto.kind_ = yyfrom.kind_;
    yyfrom.kind_ = yylr_parser_t::symbol_kind::${S}YYEMPTY;
  }
};

struct yylr_creator
{
  template <typename T> void yywith () { yyvalue->emplace<T> (); }
  yylr_parser_t::value_type* yyvalue;
};
@end
