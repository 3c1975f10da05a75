@# The functions of `api.tree` in C.
@set node_member
@set phrase_of yysymbol_label
@include c_family/tree/builder.h
void
${prefix}tree_free (${prefix}tree *yyself)
{
  if (yyself)
    yylr_delete_builder (YY_CAST (yylr_builder_t *, yyself->yybuilder));
  free (yyself);
}

static void
yylr_tell (void *yylistener, size_t yywhere, const char *yymessage)
{
@if scanner
  yysc_report (YY_CAST (yyinput *, yylistener), yywhere, yymessage);
@else
  ${prefix}tree *yyself = YY_CAST (${prefix}tree *, yylistener);
  ++yyself->errors;
  if (yyself->on_error)
    yyself->on_error (yyself, YY_CAST (unsigned, yywhere), yymessage);
@end
}

static ${prefix}tree *
yylr_new_tree (const char *yysource, size_t yylength, void *yylistener)
{
  ${prefix}tree *yyself = YY_CAST (${prefix}tree *, calloc (1, sizeof *yyself));
  if (yyself && (yyself->yybuilder = yylr_new_builder (yylength, yylr_tell, yylistener ? yylistener : yyself)) != YY_NULLPTR)
    {
      yyself->text = yysource;
      yyself->length = YY_CAST (unsigned, yylength);
      return yyself;
    }
  free (yyself);
  return YY_NULLPTR;
}

static void
yylr_set_root (${prefix}tree *yyself, const yylr_builder_t *yyb)
{
  if (yyb->yyphase != YYLR_BUILT)
    return;
  yyself->root = yyb->yyarena.yynodes + yyb->yyroot;
  yyself->nodes = yyb->yyarena.yycount - 1;
}

@if scanner
${prefix}tree *
${prefix}tree_parse (yyinput *yyin${parse.formals})
{
  static yylr_value_t yylr_blank;
  yylr_value_t yylval = yylr_blank;
  @if locations
  yylr_location_t yylloc;
  @end
  ${prefix}tree *yyself = yylr_new_tree (yyin->text, yyin->length, yyin);
  yylr_builder_t *yyb = yyself ? YY_CAST (yylr_builder_t *, yyself->yybuilder) : YY_NULLPTR;
  const char *yylr_cursor;
  int yykind, yyis_open = yyb != YY_NULLPTR;
  yysc_rewind (yyin);
  yylr_cursor = yyin->yyfirst;
  @if locations
  yylloc.begin = yylloc.end = YYSC_OFFSET (yylr_cursor);
  @end
#if YYLR_CATCHES
  try {
#endif
  @if initial_action
${initial_action}
  @end
  while (yyis_open)
    {
  @if scanner.asks
      yyin->yystack = YYLR_STACK_TO_ASK (yyb);
  @end
      yykind = yysc_scan (yyin, &yylr_cursor, &yylval${locations?, &yylloc}${parse.arguments});
      yykind = yylr_kind_of (yykind < 0 ? 0 : yykind);
  @if destructors
      YYLR_DESTROY ("Tree: discarding the value of", YY_CAST (yysymbol_kind_t, yykind), &yylval, &yylloc);
      yylval = yylr_blank;
  @end
      yyis_open = yylr_feed (yyb, yykind, ${scanner.defers?yyin->yykeyword$:0}, YYSC_OFFSET (yyin->yytoken), YYSC_OFFSET (yylr_cursor));
    }
#if YYLR_CATCHES
  } catch (...) {
    ${prefix}tree_free (yyself);
    throw;
  }
#endif
  if (yyb && yyb->yyphase == YYLR_BUILT)
    {
      yylr_set_root (yyself, yyb);
      yyself->errors = yyin->errors;
      return yyself;
    }
  ${prefix}tree_free (yyself);
  yysc_error (yyin, YY_("memory exhausted"));
  return YY_NULLPTR;
}
@else
${prefix}tree *
${prefix}tree_new (const char *yysource, unsigned yylength)
{
  return yylr_new_tree (yysource, yylength, YY_NULLPTR);
}

int
${prefix}tree_push (${prefix}tree *yyself, int yycode, unsigned yybegin, unsigned yyend)
{
  yylr_builder_t *yyb = YY_CAST (yylr_builder_t *, yyself->yybuilder);
  if (yylr_feed (yyb, yylr_kind_of (yycode < 0 ? 0 : yycode), 0, yybegin, yyend))
    return 1;
  yylr_set_root (yyself, yyb);
  return 0;
}
@end

static void
yylr_put_in_file (void *yystream, const char *yypiece, size_t yylength)
{
  if (yylength)
    fwrite (yypiece, 1, yylength, YY_CAST (FILE *, yystream));
}

void
${prefix}tree_write (const ${prefix}tree *yyself, const yynode *yyat, ${prefix}tree_format yyformat, void *yystream)
{
  yylr_printer_t yyprinter = { yylr_put_in_file, YY_NULLPTR, YY_NULLPTR, 0, 0 };
  yyprinter.yysink = yystream;
  yyprinter.yysource = yyself->text;
  yyprinter.yyformat = YY_CAST (int, yyformat);
  yylr_print (&yyprinter, yyat);
}

const yynode *
${prefix}node_parent (const yynode *yyat)
{
  return yyat->yyparent ? yyat + yyat->yyparent : YY_NULLPTR;
}

const yynode *
${prefix}node_first (const yynode *yyat)
{
  return yyat->yyfirst ? yyat + yyat->yyfirst : YY_NULLPTR;
}

const yynode *
${prefix}node_next (const yynode *yyat)
{
  return yyat->yynext ? yyat + yyat->yynext : YY_NULLPTR;
}

const yynode *
${prefix}node_child (const yynode *yyat, ${prefix}field yywanted)
{
  for (yyat = ${prefix}node_first (yyat); yyat && yyat->field != YY_CAST (unsigned, yywanted); yyat = ${prefix}node_next (yyat))
    continue;
  return yyat;
}

const yynode *
${prefix}node_walk (const yynode *yyat, const yynode *yyroot)
{
  const int yystep = yylr_walk (yyat, yyroot);
  return yystep ? yyat + yystep : YY_NULLPTR;
}

const char *
${prefix}node_name (const yynode *yyat)
{
  return yylr_node_names[yyat->kind];
}

int
${prefix}node_is_list (const yynode *yyat)
{
  return yylr_node_traits[yyat->kind] == 2;
}

