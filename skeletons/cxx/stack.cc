@# The memory of the stack.
/// The parsing function keeps the top itself.  No symbol above the top holds a value, so that
/// whatever ends the parse, each value is destroyed once.
class yy_stack_t
{
public:
  yy_stack_t () : yystates (yyfirst_states_), yysymbols (yyfirst_symbols_), yyroom (YYFIRST_ROOM)${keeps_states?, yyfirst_states_ ()} {}
  ~yy_stack_t () { yyrelease_ (); }

  void yygrow ()
  {
    yy_stack_t yylarger;
    yylarger.yystates = new yy_state_t[${keeps_states?4}${!keeps_states?2} * yyroom]${keeps_states? ()};
    yylarger.yysymbols = new yy_symbol_t[2 * yyroom];
    for (std::size_t yyi = 0; yyi < yyroom; ++yyi)
      {
        yylarger.yystates[yyi] = yystates[yyi];
@if keeps_states
        yylarger.yystates[2 * yyroom + yyi] = yycopy ()[yyi];
@end
        yylarger.yysymbols[yyi].move (yysymbols[yyi]);
      }
    yyrelease_ ();
    yystates = yylarger.yystates;
    yysymbols = yylarger.yysymbols;
    yyroom *= 2;
    yylarger.yystates = yylarger.yyfirst_states_;
    yylarger.yysymbols = yylarger.yyfirst_symbols_;
  }

@if keeps_states
  /// The states after the last shift.  They lie behind the others.
  yy_state_t* yycopy () const { return yystates + yyroom; }

@end
  yy_state_t* yystates;
  yy_symbol_t* yysymbols;
  std::size_t yyroom;

private:
  yy_stack_t (const yy_stack_t&);
  yy_stack_t& operator= (const yy_stack_t&);

  void yyrelease_ ()
  {
    if (yystates != yyfirst_states_)
      delete[] yystates;
    if (yysymbols != yyfirst_symbols_)
      delete[] yysymbols;
  }

  enum { YYFIRST_ROOM = 24 };
  yy_state_t yyfirst_states_[${keeps_states?2 * }YYFIRST_ROOM];
  yy_symbol_t yyfirst_symbols_[YYFIRST_ROOM];
};
@if values.variant

/// These do what symbol_type's members do, where the type is known beforehand.
template <typename T>
inline void yy_create (yy_symbol_t& yysym, int yykind)
{
  yysym.value.emplace<T> ();
  yysym.kind_ = static_cast<yy_parser_t::symbol_kind_type> (yykind);
}

template <typename T>
inline void yy_clear (yy_symbol_t& yysym)
{
  yysym.value.destroy<T> ();
  yysym.kind_ = yy_parser_t::symbol_kind::${S}YYEMPTY;
}

template <typename T>
inline void yy_move (yy_symbol_t& yyto, yy_symbol_t& yyfrom)
{
  yyto.value.move<T> (yyfrom.value);
  yyto.kind_ = yyfrom.kind_;
  yyfrom.kind_ = yy_parser_t::symbol_kind::${S}YYEMPTY;
}

struct yy_creator
{
  template <typename T> void yywith () { yyvalue->emplace<T> (); }
  yy_parser_t::value_type* yyvalue;
};
@end
