@# The values that the parser keeps for the GLR engine.
struct yyglr_cell_t
{
  yyglr_cell_t () : yysym (), yykind (0), yycode (0), yyis_read (false), yyowned (true) {}

  yylr_symbol_t yysym;
  int yykind;
  int yycode;   // Of a token.
  bool yyis_read; // Whether it came from the scanner, and not from the stack.
  bool yyowned; // Whether its %destructor is due from here.
};

class yyglr_split_t : public yyglr_t
{
public:
  yyglr_split_t () : yyglr_t (), yylent (YY_NULLPTR), yyhas_token (false), yycount (0), yyall_ () { yyglr_init (this); }

  ~yyglr_split_t ()
  {
    yyglr_free (this);
    for (size_t yyi = 0; yyi < yyall_.size (); ++yyi)
      delete yyall_[yyi];
  }

  yyglr_cell_t* yyat (int yyindex) const
  {
    return 0 <= yyindex && yyindex < yycount ? yyall_[static_cast<size_t> (yyindex)] : YY_NULLPTR;
  }

  yyglr_cell_t* yyadd (int yykind)
  {
    const size_t yyindex = static_cast<size_t> (yycount);
    if (yyindex == yyall_.size ())
      yyall_.push_back (YY_NULLPTR);
    if (!yyall_[yyindex])
      yyall_[yyindex] = new yyglr_cell_t;
    ++yycount;
    yyall_[yyindex]->yykind = yykind;
    yyall_[yyindex]->yyis_read = false;
    yyall_[yyindex]->yyowned = true;
    return yyall_[yyindex];
  }

  void yyempty ()
  {
    while (yycount != 0)
      yyall_[static_cast<size_t> (--yycount)]->yysym.clear ();
  }

  /// An action sees the lookahead of its own time, which goes back to its cell afterwards.
  void yytake_back (yylr_symbol_t& yyla)
  {
    if (yylent && !yyla.empty ())
      yylent->yysym.move (yyla);
    yylent = YY_NULLPTR;
  }

  yyglr_cell_t* yylent;
  bool yyhas_token; // The engine's request for a token is met, by a scanner that threw.
  int yycount;

private:
  yyglr_split_t (const yyglr_split_t&);
  yyglr_split_t& operator= (const yyglr_split_t&);

  std::vector<yyglr_cell_t*> yyall_;
};

/// yyto is empty.  Only %merge and predicates need values that can be copied.
inline void
yyglr_copy (yylr_symbol_t& yyto, const yylr_symbol_t& yyfrom)
{
@if !values.variant
  yyto.value = yyfrom.value;
  yyto.kind_ = yyfrom.kind_;
@elif mergers || predicates
  const yylr_parser_t::yylr_copier yycopier = { &yyto.value, &yyfrom.value };
  yylr_parser_t::yylr_for_type (yyfrom.kind_, yycopier);
  yyto.kind_ = yyfrom.kind_;
@else
  YY_USE (yyto); YY_USE (yyfrom);
@end
@if locations
  yyto.location = yyfrom.location;
@end
}

// Gives up the split.  The cells still hold what has not been replayed, and the true lookahead.
// They go from right to left: the tokens came in the other order, and the stack's items in this.
#define YYGLR_ABANDON_SPLIT(Why)                                                      \
  do                                                                                  \
    {                                                                                 \
      yyglr.yytake_back (yyla);                                                       \
      YYPOPSTACK (yyglr.yyborrowed ? yyglr.yyborrowed : yyglr.yyphase == YYGLR_ASKED ? 0 : yylen); \
      yylen = 0;                                                                      \
      yyglr.yyphase = YYGLR_IDLE;                                                     \
      for (int yyglr_turn = -yyglr.yycount; yyglr_turn < yyglr.yycount; ++yyglr_turn) \
        {                                                                             \
          yyglr_cell = yyglr.yyat (yyglr_turn < 0 ? -1 - yyglr_turn : yyglr_turn);    \
          if (yyglr_cell && yyglr_cell->yyowned && (yyglr_turn < 0) == yyglr_cell->yyis_read) \
            yy_destroy_ (Why, yyglr_cell->yykind, yyglr_cell->yysym);                 \
        }                                                                             \
      yyglr.yyempty ();                                                               \
    }                                                                                 \
  while (0)
