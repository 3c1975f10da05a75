@# What the built-in scanner needs beside its automaton, in C and in C++.
#if defined __cplusplus && defined __GNUC__
# pragma GCC diagnostic push
# pragma GCC diagnostic ignored "-Wold-style-cast"
# ifndef __clang__
#  pragma GCC diagnostic ignored "-Wuseless-cast"
# endif
#endif
@include matcher/tables.c

#define YYSC_LIMIT (yyin->text + yyin->length)
@include matcher/vectors.c
@if words

  @include c_family/scanner/keywords.c
@end

/* So many bytes before the end, the direct code hands over to the tables.  */
#define YYSC_MARGIN ${margin}
#define YYSC_OFFSET(yyat) ((size_t) ((yyat) - yyin->text))

/* Makes ready to scan the text from its start.  */
static void
yysc_rewind (yyinput *yyin)
{
  yyin->yyfirst = yyin->text;
@if scanner.utf8
  if (3 <= yyin->length && memcmp (yyin->text, "\357\273\277", 3) == 0)
    yyin->yyfirst += 3;
@end
  yyin->yysafe = yyin->text + (yyin->length < YYSC_MARGIN ? 0 : yyin->length - YYSC_MARGIN);
  yyin->yytoken = yyin->yyfirst;
  yyin->yylocated = YYSC_OFFSET (yyin->yyfirst);
  yyin->yyline = yyin->yycolumn = 1;
  yyin->errors = 0;
@if scanner.modes
  yyin->yymode = 0;
  yyin->yydepth = 0;
@end
}

static void
yysc_set_text (yyinput *yyin, const char *yyname, const char *yytext, size_t yylength)
{
  yyin->text = yylength ? yytext : "";
  yyin->length = yylength;
  yyin->name = yyname;
  yyin->on_error = YY_NULLPTR;
  yyin->data = yyin->yyowned = YY_NULLPTR;
@if scanner.modes
  yyin->yyframes = YY_NULLPTR;
  yyin->yyroom = 0;
@end
  yysc_rewind (yyin);
}

/* Makes room for yymore bytes and a NUL after the text, which the input owns.  Returns 0 if there is none.  */
static int
yysc_reserve (yyinput *yyin, size_t yymore)
{
  char *yyroom = (char *) (yyin->length + yymore < yymore ? YY_NULLPTR : realloc (yyin->yyowned, yyin->length + yymore + 1));
  if (!yyroom)
    return 0;
  yyin->text = yyin->yyowned = yyroom;
  yyroom[yyin->length] = 0;
  return 1;
}

static void
yysc_release (yyinput *yyin)
{
  free (yyin->yyowned);
@if scanner.modes
  free (yyin->yyframes);
@end
  yysc_set_text (yyin, yyin->name, "", 0);
}

/* Brings yyline and yycolumn to an offset, from the one that was asked for last.  */
static void
yysc_locate (yyinput *yyin, size_t yywhere)
{
  const char *yygoal = yyin->text + (yywhere < yyin->length ? yywhere : yyin->length);
  const char *yyat = yyin->text + yyin->yylocated;
  if (yygoal < yyin->yyfirst)
    yygoal = yyin->yyfirst;
  if (yygoal < yyat)
    {
      while (yyat != yyin->yyfirst && (yygoal < yyat || yyat[-1] != '\n'))
        yyin->yyline -= *--yyat == '\n';
      yyin->yycolumn = 1;
    }
  for (; yyat != yygoal; ++yyat)
    if (*yyat == '\n')
      {
        ++yyin->yyline;
        yyin->yycolumn = 1;
      }
    else
      yyin->yycolumn += ${scanner.utf8?(*yyat & 0xC0) != 0x80$:1};
  yyin->yylocated = YYSC_OFFSET (yygoal);
}

static void
yysc_report (yyinput *yyin, size_t yywhere, const char *yymessage)
{
  ++yyin->errors;
  if (yyin->on_error)
    {
      yyin->on_error (yyin, yywhere, yymessage);
      return;
    }
  yysc_locate (yyin, yywhere);
  fprintf (stderr, "%s:%lu:%lu: %s\n", yyin->name, (unsigned long) yyin->yyline, (unsigned long) yyin->yycolumn, yymessage);
}

/* The longest match at *yyat by the tables, which stop at the end of the text.  Returns its rule, or 0.  */
static YYSC_APART int
yysc_match (const char **yyat, const char *yylimit, int yystate)
{
  const char *yynext = *yyat;
  int yyrule = 0;
  while (yynext != yylimit && (yystate = yysc_move (yystate, (unsigned char) *yynext++)) != 0)
    if (yysc_winners[yystate])
      {
        yyrule = (int) yysc_winners[yystate];
        *yyat = yynext;
      }
  return yyrule;
}
@if scanner.modes

/* A frame is two numbers: the mode to go back to, and where the skipped text starts that pushed the
   frame, plus 1, or else 0.  Returns 0 if memory runs out.  */
static YYSC_UNUSED int
yysc_push (yyinput *yyin, int yymode, size_t yyopening)
{
  if (yyin->yydepth == yyin->yyroom)
    {
      size_t yyroom = 2 * yyin->yyroom + 32;
      size_t *yyframes = (size_t *) realloc (yyin->yyframes, yyroom * sizeof *yyframes);
      if (!yyframes)
        {
          yysc_report (yyin, YYSC_OFFSET (yyin->yytoken), YY_("memory exhausted"));
          return 0;
        }
      yyin->yyframes = yyframes;
      yyin->yyroom = yyroom;
    }
  yyin->yyframes[yyin->yydepth++] = (size_t) yyin->yymode;
  yyin->yyframes[yyin->yydepth++] = yyopening;
  yyin->yymode = yymode;
  return 1;
}

static YYSC_UNUSED void
yysc_pop (yyinput *yyin)
{
  if (yyin->yydepth)
    yyin->yymode = (int) yyin->yyframes[yyin->yydepth -= 2];
}
@end
@if scanner.asks

/* Whether the parser, which is asking for a token, would shift one of that kind in the end.  */
static int
yysc_can_take (const yyinput *yyin, int yykind)
{
  const yy_state_t *yytop = (const yy_state_t *) yyin->yystack;
  @if glr
  if (yyin->yysplit)
    return yyglr_would_shift ((const yyglr_t *) yyin->yysplit, yykind);
  return yylr_any_action (YYLR_CODE (*yytop), yykind) < YYLR_CODES || yyglr_lac (yytop, yykind) == 0;
  @else
    @if mends
  /* The token is read ahead, so no stack can tell.  */
  if (!yytop)
    return 1;
    @end
  return yylr_would_shift (yytop, yykind, YY_NULLPTR);
  @end
}
@end
