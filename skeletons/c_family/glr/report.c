@# What a parser that is compiled for debugging prints of an ambiguity.
/* The height of a stack item says where its phrase starts, as a count of tokens.  A reduction leaves
   that as it is, so only shifts and empty rules need to note it.  */
#if ${PREFIX}DEBUG
# define YYGLR_NOTE_START(Height, Tokens) yyglr_note_start (&yyglr, YY_CAST (int, Height), Tokens)

static YYLR_INLINE void
yyglr_note_start (yyglr_t *yyglr, int yyheight, int yytokens)
{
  yyglr_pool_t *yystarts = &yyglr->yystarts;
  yystarts->yycount = yystarts->yyroom;
  if (yyheight < yystarts->yyroom || yyglr_enlarge (yyglr, yystarts, sizeof (int)))
    *YYGLR_ITEM (int, yystarts, yyheight) = yyglr->yyposition;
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
      const yyglr_node_t *yyupper = YYGLR_NODE (YYGLR_EDGE (yyedge)->yyupper);
      int yyfirst = YYGLR_NODE (YYGLR_EDGE (yyedge)->yylower)->yyposition + 1;
      yyglr_frame_t *yyframe;
      YYFPRINTF (stderr, "%*s%s ", 2 + 2 * yyglr->yyframes.yycount, "", YYGLR_NAME_OF (yylr_symbols[yyupper->yystate]));
      if (yyparse == YYGLR_NONE)
        YYFPRINTF (stderr, "<");
      else
        {
          YYFPRINTF (stderr, "-> <Rule %d, ", YY_CAST (int, yylr_rule_numbers[YYGLR_PARSE (yyparse)->yyslot]));
          yyglr_add_frame (yyglr, yyedge, yyparse, YYGLR_PARSE (yyparse)->yychildren, 0);
          YYGLR_EDGE (yyedge)->yyopen += 2;
        }
      if (yyupper->yyposition < yyfirst)
        YYFPRINTF (stderr, "empty>\n");
      else
        YYFPRINTF (stderr, "tokens %d .. %d>\n", yyfirst, yyupper->yyposition);
      while ((yyframe = YYGLR_FRAME (yyglr->yyframes.yycount - 1))->yychildren == YYGLR_NONE)
        {
          YYGLR_EDGE (yyframe->yyedge)->yyopen -= 2;
          if (--yyglr->yyframes.yycount == 0)
            return;
        }
      yyedge = YYGLR_LINK (yyframe->yychildren)->yyedge;
      yyframe->yychildren = YYGLR_LINK (yyframe->yychildren)->yyrest;
      yyis_cyclic = yyis_cyclic || 1 < YYGLR_EDGE (yyedge)->yyopen;
      yyparse = yyis_cyclic ? YYGLR_EDGE (yyedge)->yyfirst_parse : YYGLR_EDGE (yyedge)->yyparses;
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
# define YYGLR_NOTE_START(Height, Tokens) ((void) 0)
# define yyglr_print_ambiguity(Engine) ((void) 0)
#endif
