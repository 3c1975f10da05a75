@# The built-in scanner of a C parser.
@set token_place (*yyllocp)
@set ask_hook yyexternal (yyin, yylvalp${parse.arguments})
@set undefined_code ${token.undefined}
@set error_code ${token.error}
@include c_family/scanner/support.c

void
yyinput_init (yyinput *yyin, const char *yyname, const char *yytext, size_t yylength)
{
  yysc_set_text (yyin, yyname, yytext, yylength);
}

int
yyinput_read (yyinput *yyin, const char *yyname, void *yystream)
{
  size_t yywanted, yygot;
  yysc_set_text (yyin, yyname, "", 0);
  do
    {
      yywanted = yyin->length + 65536;
      if (!yysc_reserve (yyin, yywanted))
        {
          yysc_release (yyin);
          return -1;
        }
      yygot = fread (yyin->yyowned + yyin->length, 1, yywanted, (FILE *) yystream);
      yyin->yyowned[yyin->length += yygot] = 0;
    }
  while (yygot == yywanted);
  yysc_rewind (yyin);
  return ferror ((FILE *) yystream) ? -1 : 0;
}

void
yyinput_free (yyinput *yyin)
{
  yysc_release (yyin);
}

yyposition
yylocate (yyinput *yyin, size_t yywhere)
{
  yyposition yyfound;
  yysc_locate (yyin, yywhere);
  yyfound.line = yyin->yyline;
  yyfound.column = yyin->yycolumn;
  return yyfound;
}

void
yyreport (yyinput *yyin, size_t yywhere, const char *yymessage)
{
  yysc_report (yyin, yywhere, yymessage);
}

/* Reports an error at the token that was read last.  */
static void
yysc_error (yyinput *yyin, const char *yymessage)
{
  yysc_report (yyin, YYSC_OFFSET (yyin->yytoken), yymessage);
}
@if scanner.external

int
yycan_take (const yyinput *yyin, int yycode)
{
  return yysc_can_take (yyin, yylr_kind_of (yycode));
}
@end

@include c_family/scanner/notes.h

static ${!glr?YYSC_INLINE }int
yysc_scan (yyinput *yyin, const char **yycursor, yylr_value_t *yylvalp YYSC_UNUSED${locations?, yylr_location_t *yyllocp}${parse.formals})
{
@include c_family/scanner/scan.c
}
@include c_family/scanner/end.h
