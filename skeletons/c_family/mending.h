@# What `parse.repair` and `api.tree` share, in C and in C++.
/* Whether the parser, which needs a token, would shift one of that kind.  */
static YYLR_INLINE int
yylr_fits (const yy_state_t *yytop, int yykind)
{
  return yylr_any_action (YYLR_CODE (*yytop), yykind) < YYLR_CODES || yylr_would_shift (yytop, yykind, YY_NULLPTR);
}

@if repair && !errors.custom || repair && tree || tree && !errors.exact
  @include c_family/repair/message.h
@end
@if repair
  @include c_family/repair/mender.h
@end
