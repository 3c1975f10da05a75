
    static symbol_type make_${token.name} (${token.type?YY_COPY (${token.type}) yyvalue${locations?, }}${locations?YY_COPY (location_type) yywhere})
    {
      return symbol_type (token::${token.enumerator}${token.type?, YY_MOVE (yyvalue)}${locations?, YY_MOVE (yywhere)});
    }
