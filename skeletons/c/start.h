
typedef struct
{
@if start.type
  ${start.type} yyvalue;
@end
  int yystatus;
  int yynerrs;
} ${prefix}parse_${start}_t;

${prefix}parse_${start}_t ${prefix}parse_${start} (${parse_formals});
