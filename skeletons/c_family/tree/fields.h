@# The members of a node, in C and in C++.
  unsigned begin, end; /* Offsets of bytes: that of the first, and that past the last.  */
  unsigned ${node_member}kind : 17;
  unsigned ${node_member}field : 12; /* What its rule calls it in brackets, or 0.  */
  unsigned is_token : 1;
  unsigned is_missing : 1; /* A repair has inserted this token.  */
  unsigned is_error : 1; /* A token that was deleted, what an error rule has caught, or a root that is no sentence.  */
  int yyparent, yyfirst, yynext; /* How far from this node those lie, or 0.  */
