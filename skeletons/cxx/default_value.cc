@# Part of the parsing function: the value of the rule of the slot yylr_next, where no action gives one.
@if values.variant
  {
    const yylr_creator yycreator = { &yylhs.value };
    yylr_for_type (static_cast<symbol_kind_type> (yylr_left_sides[yylr_next]), yycreator);
    yylhs.kind_ = static_cast<symbol_kind_type> (yylr_left_sides[yylr_next]);
  }
@else
  YYLR_FIRST_VALUE (yylen);
@end
