@# The macros of the parsing function that read the same in C and C++.
@include c_family/hints.h

/* For actions.  */
#define yyerrok (${error_status} = 0)
#define YYACCEPT goto yyacceptlab
#define YYABORT goto yyabortlab
#define YYERROR goto yyerrorlab
#define YYRECOVERING() (!!${error_status})

@if glr
#define YYGLR_SPLIT YYLR_UNLIKELY (yyglr.yyphase != YYGLR_IDLE)
@end
/* Whether a reduction must go by way of yyreduced.  */
#define YYLR_SLOWLY ${glr?(YYLR_TRACING || YYGLR_SPLIT)$:YYLR_TRACING}
#define YYLR_SETTLE(Length)                                                    \
  if (YYLR_SLOWLY || (Length == 0 && YYLR_UNLIKELY (yylr_limit <= yyssp + 1))) \
    goto yyreduced
#define YYLR_JUMP(Rule) ${locations?do { if (YYLR_LOCATE_ALL) goto yyreduce; goto Rule; } while (0)$:goto Rule}
@if names_rule

/* As in Bison's parsers, yyn is one more than the number of the rule that is being reduced.  */
#define YYLR_NOTE_RULE(Slot) (yyn = 1 + YY_CAST (int, yylr_rule_numbers[Slot]))
@end
