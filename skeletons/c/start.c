@# The header's member is called yynerrs whatever the prefix.
#undef yynerrs

${prefix}parse_${start}_t
${prefix}parse_${start} (${parse_formals})
{
  static ${prefix}parse_${start}_t yyblank;
  ${prefix}parse_${start}_t yyoutcome = yyblank;
  yylr_value_t yyvalue;
  yyoutcome.yystatus = yylr_parse_from (${start.token}, &yyvalue, &yyoutcome.yynerrs${scanner?, yyin}${parse.arguments});
@if start.type
  if (yyoutcome.yystatus == 0)
    yyoutcome.yyvalue = yyvalue.${start.member};
@end
  return yyoutcome;
}
@if start.is_first

int
yyparse (${parse_formals})
{
  return ${prefix}parse_${start} (${scanner?yyin${parse.arguments}$:${parse.argument_list}}).yystatus;
}
@end
