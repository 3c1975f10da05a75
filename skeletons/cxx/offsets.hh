@# The locations of a parser with a built-in scanner.
    /// Offsets of bytes: that of the first, and that past the last.
    struct location_type
    {
      location_type (std::size_t yybegin = 0, std::size_t yyend = 0) : begin (yybegin), end (yyend) {}

      friend std::ostream& operator<< (std::ostream& yyo, const location_type& yywhere)
      {
        return yyo << yywhere.begin << '-' << yywhere.end;
      }

      std::size_t begin, end;
    };
