
      symbol_type (int yycode${token.type?, YY_COPY (${token.type}) yyvalue}${locations?, YY_COPY (location_type) yywhere})
        : super_type (static_cast<token_kind_type> (yycode)${locations?, YY_MOVE (yywhere)})
      {
@if checks_variants
        ${PREFIX}_ASSERT (${token.test});
@end
@if token.type
        // The symbol is empty for as long as its value's constructor may throw.
        const symbol_kind_type yykind = kind_;
        kind_ = symbol_kind::${S}YYEMPTY;
        value.emplace<${token.type}> (YY_MOVE (yyvalue));
        kind_ = yykind;
@end
      }
