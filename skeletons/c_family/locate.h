@# Where the location of a rule's left side is computed.
/* The usual YYLLOC_DEFAULT goes into each rule's case, where most of it folds away.  The user's may
   be large or have effects, and is written once for all rules.  */
#ifdef YYLLOC_DEFAULT
# define YYLR_LOCATE_ALL 1
# define YYLR_LOCATE(Length) YY_USE (0)
#else
# define YYLR_LOCATE_ALL 0
# define YYLR_LOCATE(Length) YYLR_LOCATE_NOW (Length)
#endif
