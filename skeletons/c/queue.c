@# What a C parser with `parse.repair` holds of the tokens that it has read ahead.
typedef struct
{
  int yycode;
  yylr_value_t yyvalue;
@if locations
  yylr_location_t yywhere;
@end
@if scanner
  const char *yysource;
@end
} yylr_queued_t;

static const ${token_codes.type} yylr_token_codes[] =
{
${token_codes}
};

