@# Part of the parser class: the interface of the built-in scanner.
@set input_type input
@set size_type std::size_t
    /// Both count from 1.  A column is one ${scanner.utf8?code point$:byte}.
    struct position
    {
      std::size_t line, column;
    };

    /// A text to parse.
    struct input
    {
      input (const char* yyname, const char* yytext, std::size_t yylength);
      /// Takes all that is left in the stream.
      input (const char* yyname, std::istream& yystream);
      ~input ();

      position locate (std::size_t yyoffset);
      /// Reports an error, as the parser does.
      void report (std::size_t yyoffset, const std::string& yymessage);
@if scanner.external
      /// For external (): whether the parser can take the token now.
      bool can_take (int yycode) const;
@end

@include c_family/scanner/fields.h

    private:
      input (const input&);
      input& operator= (const input&);
    };

