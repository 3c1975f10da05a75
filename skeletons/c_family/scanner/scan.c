@# The body of the function that gives the next token's code. The includer sets token_place to the
@# location that it fills, and ask_hook to the call of the hook for %external.
@set entry_now ${scanner.line_starts?${scanner.modes?2 * yyin->yymode + }(yytext == yyin->yyfirst || yytext[-1] == '\n')$:${scanner.modes?yyin->yymode$:0}}
  const char *yy_cp = *yycursor, *yytext, *yysc_mark;
  size_t yyleng;
  int yy_act, yysc_c;
@if walks
  int yysc_state;
@end
 ${parse.uses}

@if scanner.defers
  yyin->yykeyword = 0;
@end
yysc_next:
@if scanner.external
  yyin->yytoken = yy_cp;
  yyin->begin = yyin->end = YYSC_OFFSET (yy_cp);
  yy_act = ${ask_hook};
  yy_cp = yyin->text + yyin->end;
  yytext = yyin->text + yyin->begin;
  if (yy_act)
    goto yysc_done;
@end
  yytext = yysc_mark = yy_cp;
  yy_act = 0;
  if (YYSC_UNLIKELY (yyin->yysafe <= yy_cp))
    goto yysc_slow;
  yysc_c = (unsigned char) *yy_cp;
@if other_entries
  switch (${entry_now})
    {
  @for other_entries
    case ${entry}: ${entry.start}
  @end
    default: break;
    }
@end
@if words
  if (yysc_roles[yysc_c] & YYSC_FIRST)
    {
      yy_cp = yysc_end_of_word (yytext, YYSC_LIMIT);
      if (!YYSC_UNLIKELY (yy_cp != YYSC_LIMIT && yysc_roles[(unsigned char) *yy_cp] & YYSC_EXTENDS))
        {
          const size_t yynumber = yysc_keyword (yytext, (size_t) (yy_cp - yytext), YYSC_LIMIT);
          if (!yynumber)
            goto yysc_rule_${words.name};
          if ((yy_act = (int) yysc_word_codes[yynumber]) != 0)
            goto yysc_done;
          yy_act = (int) yysc_word_rules[yynumber];
          goto yysc_matched;
        }
      yy_cp = yytext;
    }
@end
  ${first_entry}

@include matcher/states.c

yysc_slow:
  {
    const char *yyend = yytext;
    yy_act = yysc_match (&yyend, YYSC_LIMIT, (int) yysc_starts[${entry_now}]);
    yy_cp = yyend;
  }
@if backs_up || walks || words
yysc_matched:
@end
  switch (yy_act)
    {
@for token_rules
    case ${token.rule}: goto yysc_rule_${token.rule};
@end
    default: break;
    }
  yy_act = ${undefined_code};
  if (yy_cp != YYSC_LIMIT)
    {
@if scanner.utf8
      if (*yy_cp++ & 0x80)
        while (yy_cp != YYSC_LIMIT && (*yy_cp & 0xC0) == 0x80)
          ++yy_cp;
@else
      ++yy_cp;
@end
    }
@if scanner.modes
  else if (yyin->yydepth && yyin->yyframes[yyin->yydepth - 1])
    {
      /* Skipped text, such as a comment, is never closed.  */
      yytext = yyin->text + yyin->yyframes[yyin->yydepth - 1] - 1;
      yyin->yydepth = 0;
      yyin->yymode = 0;
    }
@end
  else
    yy_act = 0;
  goto yysc_done;
@for token_rules

  /* ${token.name}  */
  @if token.has_end
yysc_end_${token.rule}:
  @end
  @if token.tests_nul
  if (YYSC_UNLIKELY (!yysc_c))
    goto yysc_slow;
  @end
yysc_rule_${token.rule}:
  @if token.ends_line
  --yy_cp;
  @end
  @if token.fallback && scanner.defers
  if (!yyin->yystack || !yysc_can_take (yyin, ${token.terminal}))
    {
      yyin->yykeyword = ${token.terminal};
      goto yysc_take_${token.fallback};
    }
  @elif token.fallback
  if (!yysc_can_take (yyin, ${token.terminal}))
    goto yysc_take_${token.fallback};
  @end
  @if token.is_fallback
yysc_take_${token.rule}:
  @end
  @if token.pops
  yysc_pop (yyin);
  @end
  @if token.push
  if (!yysc_push (yyin, ${token.push}, ${token.code?0$:YYSC_OFFSET (yytext) + 1}))
    {
      yy_act = ${error_code};
      goto yysc_done;
    }
  @end
  @if token.type && values.variant
  yylr_typed< ${token.type} >::yycreate (yyla, ${token.terminal});
  @end
  @if token.action
  YYSC_ENTER_ACTION ();
  do
${token.action}
  while (0);
  @end
  @if token.code && token.action
  return ${token.code};
  @elif token.code
  YYSC_NOTE_TOKEN ();
  return ${token.code};
  @else
  goto yysc_next;
  @end
@end

yysc_done:
  YYSC_ENTER_ACTION ();
  return yy_act;
  /* A grammar need not skip anything.  */
  goto yysc_next;
