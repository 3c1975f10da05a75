@if counts_lines || rejects

#define YYSC_HOLDS_NEWLINES 1
#define YYSC_NAMES_REJECT 2
static const unsigned char yysc_traits[${traits.size}] = {
${traits}
};
@end
@if rejects

/* All the rules that each state accepts, as lists that end in 0. */
static const ${choices_of.type} yysc_choices_of[${choices_of.size}] = {
${choices_of}
};
static const ${choices.type} yysc_choices[${choices.size}] = {
${choices}
};
@end
@if debugs

static const ${rule_lines.type} yysc_rule_lines[${rule_lines.size}] = {
${rule_lines}
};
@end

