// The yywrap of the lex library, for a scanner that reads one file.

extern "C" int yywrap() { return 1; }
