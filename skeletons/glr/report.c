@# What a parser that is compiled for debugging prints of an ambiguity.
/* The height of a stack item says where its phrase starts, as a count of tokens.  A reduction leaves
   that as it is, so only shifts and empty rules need to note it.  */
#if ${PREFIX}DEBUG
# define YY_NOTE_START(Height, Tokens) yyglr_note_start (&yyglr, YY_CAST (int, Height), Tokens)

static YY_INLINE void
yyglr_note_start (yyglr_t *yyglr, int yyheight, int yytokens)
{
  yyglr_pool_t *yystarts = &yyglr->yystarts;
  if (yyheight < yystarts->yyroom || (yystarts->yycount = yystarts->yyroom, yyglr_enlarge (yystarts, sizeof (int))))
    *YY_ITEM (int, yystarts, yyheight) = yyglr->yyposition;
  yyglr->yyposition += yytokens;
}

/* Draws one parse of an edge, and below it the newest parse of each phrase, or the oldest where a
   phrase is part of itself.  The replay is over, so its frames are free.  */
static void
yyglr_print_parse (yyglr_t *yyglr, int yyedge, int yyparse)
{
  int yyis_cyclic = 0;
  yyglr->yyframes.yycount = 0;
  while (yyglr_has_room (yyglr))
    {
      const yyglr_node_t *yyupper = YY_NODE (YY_EDGE (yyedge)->yyupper);
      int yyfirst = YY_NODE (YY_EDGE (yyedge)->yylower)->yyposition + 1;
      yyglr_frame_t *yyframe;
      YYFPRINTF (stderr, "%*s%s ", 2 + 2 * yyglr->yyframes.yycount, "", YY_NAME_OF (yystos[yyupper->yystate]));
      if (yyparse == YYNONE)
        YYFPRINTF (stderr, "<");
      else
        {
          YYFPRINTF (stderr, "-> <Rule %d, ", YY_CAST (int, yyrule_numbers[YY_PARSE (yyparse)->yyslot]));
          yyglr_add_frame (yyglr, yyedge, yyparse, YY_PARSE (yyparse)->yychildren, 0);
          YY_EDGE (yyedge)->yyopen += 2;
        }
      if (yyupper->yyposition < yyfirst)
        YYFPRINTF (stderr, "empty>\n");
      else
        YYFPRINTF (stderr, "tokens %d .. %d>\n", yyfirst, yyupper->yyposition);
      while ((yyframe = YY_FRAME (yyglr->yyframes.yycount - 1))->yychildren == YYNONE)
        {
          YY_EDGE (yyframe->yyedge)->yyopen -= 2;
          if (--yyglr->yyframes.yycount == 0)
            return;
        }
      yyedge = YY_LINK (yyframe->yychildren)->yyedge;
      yyframe->yychildren = YY_LINK (yyframe->yychildren)->yyrest;
      yyis_cyclic = yyis_cyclic || 1 < YY_EDGE (yyedge)->yyopen;
      yyparse = yyis_cyclic ? YY_EDGE (yyedge)->yyfirst_parse : YY_EDGE (yyedge)->yyparses;
    }
}

static void
yyglr_print_ambiguity (yyglr_t *yyglr)
{
  int yyi;
  YYFPRINTF (stderr, "Ambiguity detected.\n");
  for (yyi = 0; yyi < 2; ++yyi)
    {
      YYFPRINTF (stderr, "Option %d,\n", yyi + 1);
      yyglr_print_parse (yyglr, yyglr->yyambiguous, yyglr->yyrivals[yyi]);
      YYFPRINTF (stderr, "\n");
    }
}
#else
# define YY_NOTE_START(Height, Tokens) ((void) 0)
# define yyglr_print_ambiguity(Engine) ((void) 0)
#endif
