@# Vector code in the notation of GCC and Clang, which needs no header and so brings in no names.
@# The includer defines YYSC_LIMIT, the end of the bytes that may be loaded.
#if !defined YY_NO_VECTORS && (defined __clang__ || (defined __GNUC__ && __GNUC__ >= 5)) \
  && (defined __SSE2__ || (defined __ARM_NEON && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) \
      || defined YYSC_ANY_VECTORS)
# define YYSC_VECTORS 1
typedef unsigned char yysc_bytes __attribute__ ((__vector_size__ (16)));
__extension__ typedef __UINT64_TYPE__ yysc_halves __attribute__ ((__vector_size__ (16)));

static YYSC_INLINE yysc_bytes
yysc_load (const char *yyfrom)
{
  yysc_bytes yyv;
  __builtin_memcpy (&yyv, yyfrom, 16);
  return yyv;
}

/* How many lanes come before the first that is set; 16 if none is. */
static YYSC_INLINE size_t
yysc_first_lane (yysc_bytes yylanes)
{
# ifdef __SSE2__
  typedef char yysc_chars __attribute__ ((__vector_size__ (16)));
  return (unsigned) __builtin_ctz ((unsigned) __builtin_ia32_pmovmskb128 ((yysc_chars) yylanes)
                                   | 0x10000);
# else
  yysc_halves yyh = (yysc_halves) yylanes;
  return yyh[0] ? (unsigned) __builtin_ctzll (yyh[0]) / 8
    : yyh[1] ? (unsigned) __builtin_ctzll (yyh[1]) / 8 + 8 : 16;
# endif
}
@for runs

static YYSC_INLINE size_t
yysc_run_${run.number} (const char *yyfrom)
{
  yysc_bytes yyv = yysc_load (yyfrom);
  return yysc_first_lane (${run.stops});
}
@end

/* Passes up to 16 bytes on which a state stays where it is. */
# define YYSC_SKIP(yyrun) if (!YYSC_UNLIKELY (YYSC_LIMIT - yy_cp < 16)) yy_cp += yyrun (yy_cp)
#else
# define YYSC_SKIP(yyrun) (void) 0
#endif
@if counts_lines

/* The newlines from yyfrom up to yyto. Bytes up to yyend may be loaded. */
static YYSC_INLINE int
yysc_newlines (const char *yyfrom, const char *yyto, const char *yyend)
{
  /* The first byte has just been stored, and a vector load would wait for that. */
  int yycount = yyfrom < yyto && *yyfrom == '\n';
  if (yyto - yyfrom++ <= 1)
    return yycount;
#ifdef YYSC_VECTORS
  for (; yyfrom < yyto && yyend - yyfrom >= 16; yyfrom += 16)
    {
      const yysc_bytes yylane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
      unsigned char yylanes = (unsigned char) (yyto - yyfrom < 16 ? yyto - yyfrom : 16);
      yysc_halves yyones
        = (yysc_halves) ((yysc_bytes) ((yysc_load (yyfrom) == 10) & (yylane < yylanes)) & 1);
      /* Multiplying by 0x0101...01 adds all bytes up in the highest. */
      yycount += (int) ((yyones[0] + yyones[1]) * (~(yyones[0] & 0) / 255) >> 56);
    }
#endif
  (void) yyend;
  for (; yyfrom < yyto; ++yyfrom)
    yycount += *yyfrom == '\n';
  return yycount;
}
@end
