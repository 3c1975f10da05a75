@# Printing the tree of `api.tree`, in C and in C++. report/node_tree_text.cpp defines the formats.
static const char *const yylr_node_names[] =
{
${node_names}
};

static const char *const yylr_field_names[] =
{
${field_names}
};

/* 1 for a token whose name does not tell its text, and 2 for a list.  */
static const unsigned char yylr_node_traits[] =
{
${node_traits}
};

enum { YYLR_AS_TEXT, YYLR_AS_FLAT, YYLR_AS_JSON };

typedef struct
{
  void (*yyput) (void *yysink, const char *yypiece, size_t yylength);
  void *yysink;
  const char *yysource;
  int yyformat;
  unsigned yydone; /* How much of the text is written.  */
} yylr_printer_t;

static void
yylr_put (const yylr_printer_t *yyp, const char *yywords)
{
  yyp->yyput (yyp->yysink, yywords, strlen (yywords));
}

/* The length of the character of UTF-8 that some bytes start with, or 0 if they start with none.  */
static size_t
yylr_character (const unsigned char *yyat, size_t yyleft)
{
  const size_t yylength = *yyat < 0x80 ? 1 : *yyat < 0xC2 ? 0 : *yyat < 0xE0 ? 2 : *yyat < 0xF0 ? 3 : *yyat < 0xF5 ? 4 : 0;
  size_t yyi;
  for (yyi = 1; yyi < yylength; ++yyi)
    if (yyi == yyleft || (yyat[yyi] & 0xC0) != 0x80)
      return 0;
  /* An overlong form, a surrogate, or past U+10FFFF.  */
  if (2 < yylength && (yyat[1] < 0xA0 ? *yyat == 0xE0 || (yyat[1] < 0x90 && *yyat == 0xF0) : *yyat == 0xED))
    return 0;
  return *yyat == 0xF4 && 0x90 <= yyat[1] ? 0 : yylength;
}

static void
yylr_put_quoted (const yylr_printer_t *yyp, const char *yypiece, size_t yyleft)
{
  static const char yyescaped[] = "\"\\\n\r\t", yyletters[] = "\"\\nrt", yydigits[] = "0123456789abcdef";
  yylr_put (yyp, "\"");
  while (yyleft)
    {
      const unsigned char *yyat = YY_REINTERPRET_CAST (const unsigned char *, yypiece);
      const char *yyescape = *yypiece ? strchr (yyescaped, *yypiece) : YY_NULLPTR;
      size_t yylength = yylr_character (yyat, yyleft);
      char yycode[3] = { 0, 0, 0 };
      if (yyescape)
        {
          yycode[0] = '\\';
          yycode[1] = yyletters[yyescape - yyescaped];
        }
      else if (yylength == 0 && yyp->yyformat == YYLR_AS_JSON)
        yylr_put (yyp, "\\ufffd");
      else if (yylength == 0 || *yyat < ' ' || *yyat == 0x7F)
        {
          yylr_put (yyp, yyp->yyformat == YYLR_AS_JSON ? "\\u00" : "\\x");
          yycode[0] = yydigits[*yyat / 16];
          yycode[1] = yydigits[*yyat % 16];
        }
      else
        yyp->yyput (yyp->yysink, yypiece, yylength);
      yylr_put (yyp, yycode);
      yylength += yylength == 0;
      yypiece += yylength;
      yyleft -= yylength;
    }
  yylr_put (yyp, "\"");
}

static void
yylr_put_number (const yylr_printer_t *yyp, const char *yykey, unsigned yynumber)
{
  char yydigits[12] = "";
  char *yyfirst = yydigits + sizeof yydigits - 1;
  do
    *--yyfirst = YY_CAST (char, '0' + yynumber % 10);
  while (yynumber /= 10);
  yylr_put (yyp, yykey);
  yylr_put (yyp, yyfirst);
}

/* What comes before a node's children.  */
static void
yylr_put_opening (yylr_printer_t *yyp, const yynode *yyat)
{
  const char *yyname = yylr_node_names[yyat->${node_member}kind], *yyrole = yylr_field_names[yyat->${node_member}field];
  const int yyis_json = yyp->yyformat == YYLR_AS_JSON;
  if (yyp->yyformat == YYLR_AS_TEXT)
    {
      if (!yyat->is_token)
        return;
      yyp->yyput (yyp->yysink, yyp->yysource + yyp->yydone, yyat->begin - yyp->yydone);
      yyp->yyput (yyp->yysink, yyp->yysource + yyat->begin, yyat->end - yyat->begin);
      yyp->yydone = yyat->end;
      return;
    }
  if (yyis_json)
    {
      yylr_put (yyp, "{\"kind\":");
      yylr_put_quoted (yyp, yyname, strlen (yyname));
      if (*yyrole)
        {
          yylr_put (yyp, ",\"field\":");
          yylr_put_quoted (yyp, yyrole, strlen (yyrole));
        }
      yylr_put_number (yyp, ",\"begin\":", yyat->begin);
      yylr_put_number (yyp, ",\"end\":", yyat->end);
      yylr_put (yyp, yyat->is_missing ? ",\"missing\":true" : yyat->is_error ? ",\"error\":true" : "");
      yylr_put (yyp, yyat->is_token ? ",\"text\":" : ",\"children\":[");
    }
  else
    {
      yylr_put (yyp, yyat->is_token ? "" : "(");
      yylr_put (yyp, yyat->is_missing ? "MISSING:" : yyat->is_error && yyat->${node_member}kind != 1 ? "ERROR:" : "");
      yylr_put (yyp, yyname);
      if (yylr_node_traits[yyat->${node_member}kind] != 1 || yyat->is_missing)
        return;
      yylr_put (yyp, ":");
    }
  if (yyat->is_token)
    yylr_put_quoted (yyp, yyp->yysource + yyat->begin, yyat->end - yyat->begin);
}

static void
yylr_print (yylr_printer_t *yyp, const yynode *yyroot)
{
  const int yyis_json = yyp->yyformat == YYLR_AS_JSON, yyis_flat = yyp->yyformat == YYLR_AS_FLAT;
  const yynode *yyat = yyroot;
  for (yyp->yydone = yyroot->begin; ; yyat += yyat->yynext)
    {
      for (; yylr_put_opening (yyp, yyat), yyat->yyfirst; yyat += yyat->yyfirst)
        yylr_put (yyp, yyis_flat ? " " : "");
      for (; ; yyat += yyat->yyparent)
        {
          yylr_put (yyp, yyis_json ? (yyat->is_token ? "}" : "]}") : yyis_flat && !yyat->is_token ? ")" : "");
          if (yyat == yyroot || yyat->yynext)
            break;
        }
      if (yyat == yyroot)
        break;
      yylr_put (yyp, yyis_json ? "," : yyis_flat ? " " : "");
    }
  if (yyp->yyformat == YYLR_AS_TEXT)
    yyp->yyput (yyp->yysink, yyp->yysource + yyp->yydone, yyroot->end - yyp->yydone);
  else
    yylr_put (yyp, "\n");
}

