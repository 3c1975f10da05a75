@# The classes position and location.
${namespace.open}
  /// A point in a file.  Lines and columns count from 1.
  class position
  {
  public:
    typedef ${filename_type} filename_type;
    typedef int counter_type;

    explicit position (filename_type* yyfile = YY_NULLPTR, counter_type yyline = 1, counter_type yyc = 1)
      : filename (yyfile), line (yyline), column (yyc)
    {}

    void initialize (filename_type* yyfile = YY_NULLPTR, counter_type yyline = 1, counter_type yyc = 1)
    {
      *this = position (yyfile, yyline, yyc);
    }

    /// Moves to the start of a later or an earlier line.
    void lines (counter_type yycount = 1)
    {
      if (yycount != 0)
        initialize (filename, 1 < line + yycount ? line + yycount : 1);
    }

    void columns (counter_type yycount = 1)
    {
      column = 1 < column + yycount ? column + yycount : 1;
    }

    filename_type* filename;
    counter_type line;
    counter_type column;
  };

  inline position& operator+= (position& yyp, position::counter_type yyn) { yyp.columns (yyn); return yyp; }
  inline position& operator-= (position& yyp, position::counter_type yyn) { return yyp += -yyn; }
  inline position operator+ (position yyp, position::counter_type yyn) { return yyp += yyn; }
  inline position operator- (position yyp, position::counter_type yyn) { return yyp -= yyn; }

  template <typename YYChar>
  std::basic_ostream<YYChar>& operator<< (std::basic_ostream<YYChar>& yyo, const position& yyp)
  {
    if (yyp.filename)
      yyo << *yyp.filename << ':';
    return yyo << yyp.line << '.' << yyp.column;
  }

  /// From begin up to end, which is not part of it.
  class location
  {
  public:
    typedef position::filename_type filename_type;
    typedef position::counter_type counter_type;

    location (const position& yybegin, const position& yyend) : begin (yybegin), end (yyend) {}
    explicit location (const position& yyp = position ()) : begin (yyp), end (yyp) {}
    explicit location (filename_type* yyfile, counter_type yyline = 1, counter_type yyc = 1)
      : begin (yyfile, yyline, yyc), end (begin)
    {}

    void initialize (filename_type* yyfile = YY_NULLPTR, counter_type yyline = 1, counter_type yyc = 1)
    {
      *this = location (yyfile, yyline, yyc);
    }

    /// Starts anew at the end.
    void step () { begin = end; }
    void columns (counter_type yycount = 1) { end.columns (yycount); }
    void lines (counter_type yycount = 1) { end.lines (yycount); }

    position begin;
    position end;
  };

  inline location& operator+= (location& yyspan, const location& yylast) { yyspan.end = yylast.end; return yyspan; }
  inline location& operator+= (location& yyspan, location::counter_type yyn) { yyspan.columns (yyn); return yyspan; }
  inline location& operator-= (location& yyspan, location::counter_type yyn) { return yyspan += -yyn; }
  inline location operator+ (location yyspan, const location& yylast) { return yyspan += yylast; }
  inline location operator+ (location yyspan, location::counter_type yyn) { return yyspan += yyn; }
  inline location operator- (location yyspan, location::counter_type yyn) { return yyspan -= yyn; }

@if compares_locations
  inline bool operator== (const position& yya, const position& yyb)
  {
    return yya.line == yyb.line && yya.column == yyb.column
           && (yya.filename && yyb.filename ? *yya.filename == *yyb.filename : yya.filename == yyb.filename);
  }

  inline bool operator== (const location& yya, const location& yyb) { return yya.begin == yyb.begin && yya.end == yyb.end; }
  inline bool operator!= (const position& yya, const position& yyb) { return !(yya == yyb); }
  inline bool operator!= (const location& yya, const location& yyb) { return !(yya == yyb); }

@end
  /// Of the last position, only what differs from the first is written: "1.2-3", "1.2-4.3".
  template <typename YYChar>
  std::basic_ostream<YYChar>& operator<< (std::basic_ostream<YYChar>& yyo, const location& yyspan)
  {
    const position::counter_type yylast = 0 < yyspan.end.column ? yyspan.end.column - 1 : 0;
    const bool yyother_file = yyspan.end.filename && (!yyspan.begin.filename || *yyspan.begin.filename != *yyspan.end.filename);
    yyo << yyspan.begin;
    if (yyother_file)
      yyo << '-' << *yyspan.end.filename << ':' << yyspan.end.line << '.' << yylast;
    else if (yyspan.begin.line < yyspan.end.line)
      yyo << '-' << yyspan.end.line << '.' << yylast;
    else if (yyspan.begin.column < yylast)
      yyo << '-' << yylast;
    return yyo;
  }
${namespace.close}
