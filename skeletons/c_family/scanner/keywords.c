@# Keywords by a hash of the whole word. See pattern/words.hpp.
/* For each byte: whether it starts a word, is part of one, and may make a longer match of one.  */
enum { YYSC_FIRST = 1, YYSC_PART = 2, YYSC_EXTENDS = 4 };
static const unsigned char yysc_roles[256] = {
${words.roles}
};
static const ${words.slots.type} yysc_slots[${words.slots.size}] = {
${words.slots}
};
/* Keyword N lies between the offsets N - 1 and N.  Sixteen bytes can be loaded from any of them.  */
static const unsigned char yysc_letters[${words.letters.size}] = {
${words.letters}
};
static const ${words.offsets.type} yysc_offsets[${words.offsets.size}] = {
${words.offsets}
};
/* Each keyword's rule, and its token's code if the rule does no more than return that.  */
static const ${words.rules.type} yysc_word_rules[${words.rules.size}] = {
${words.rules}
};
static const ${words.codes.type} yysc_word_codes[${words.codes.size}] = {
${words.codes}
};

static YYSC_INLINE const char *
yysc_end_of_word (const char *yyat, const char *yylimit)
{
@if words.stops
#ifdef YYSC_VECTORS
  if (!YYSC_UNLIKELY (yylimit - yyat < 16))
    {
      const yysc_bytes yyv = yysc_load (yyat);
      const size_t yycount = yysc_first_lane (${words.stops});
      yyat += yycount;
      if (!YYSC_UNLIKELY (yycount == 16))
        return yyat;
    }
#endif
@end
  while (yyat != yylimit && yysc_roles[(unsigned char) *yyat] & YYSC_PART)
    ++yyat;
  return yyat;
}

static YYSC_INLINE int
yysc_spells (const char *yyword, size_t yysize, const char *yylimit, const unsigned char *yyletters)
{
  size_t yyi;
#ifdef YYSC_VECTORS
  if (!YYSC_UNLIKELY (yylimit - yyword < 16 || 16 < yysize))
    {
      yysc_bytes yyv = yysc_load (yyword);
@if words.ignores_case
      yyv |= (yysc_bytes) ((yysc_bytes) (yyv - 65) <= 25) & 32;
@end
      return yysize <= yysc_first_lane ((yysc_bytes) (yyv != yysc_load ((const char *) yyletters)));
    }
#endif
  (void) yylimit;
  for (yyi = 0; yyi < yysize; ++yyi)
    {
      const int yybyte = (unsigned char) yyword[yyi];
      if (${words.ignores_case?(65 <= yybyte && yybyte <= 90 ? yybyte + 32 : yybyte)$:yybyte} != yyletters[yyi])
        return 0;
    }
  return 1;
}

/* The number of the keyword that a word is, or 0.  */
static YYSC_INLINE size_t
yysc_keyword (const char *yyword, size_t yysize, const char *yylimit)
{
  const unsigned char *yyb = (const unsigned char *) yyword;
  const unsigned long yysample = yyb[0] | (unsigned long) yyb[yysize / 4] << 8
    | (unsigned long) yyb[yysize / 2] << 16 | (unsigned long) yyb[yysize - 1] << 24;
  size_t yyslot = (((yysample | 0x20202020) + (yysize << 5)) * ${words.multiplier}UL & 0xFFFFFFFFUL) >> ${words.shift};
  size_t yynumber;
  while ((yynumber = yysc_slots[yyslot++]) != 0)
    {
      const size_t yystart = yysc_offsets[yynumber - 1];
      if (yystart + yysize == yysc_offsets[yynumber] && yysc_spells (yyword, yysize, yylimit, yysc_letters + yystart))
        break;
    }
  return yynumber;
}
