/* What passes between main.c and a parser. */

#ifndef RACE_H
#define RACE_H

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned long Value;

/* From main.c. The scanner is compiled apart from the parser, as a real one is. */
extern Value checksum;
int scan(Value *value);

/* From the parser. */
extern const int token_codes[]; /* By a terminal's number in the token file. */
int parse_sentence(void);       /* Zero if it accepts. */

#ifdef __cplusplus
}
#endif

#endif
