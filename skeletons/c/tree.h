@# The interface of `api.tree` in C.
@set node_member
@set TREE ${upper_prefix}
typedef enum ${prefix}node_kind
{
@for node_kinds
  ${TREE}NODE_${constant} = ${constant.number},
@end
  ${TREE}NODE_KINDS_ = ${node_traits.size}
} ${prefix}node_kind;

typedef enum ${prefix}field
{
@for node_fields
  ${TREE}FIELD_${constant} = ${constant.number},
@end
  ${TREE}NO_FIELD = 0
} ${prefix}field;

typedef struct ${prefix}node
{
@include c_family/tree/fields.h
} ${prefix}node;

/* A text and its nodes.  The text is not copied, and must outlive the tree.  */
typedef struct ${prefix}tree ${prefix}tree;
struct ${prefix}tree
{
  const ${prefix}node *root;
  const char *text;
  unsigned length;
  int nodes; /* How many there are.  */
  int errors; /* How many were reported.  */
@if !scanner
  /* Gets each error, unless it is null.  */
  void (*on_error) (${prefix}tree *yyself, unsigned yywhere, const char *yymessage);
  void *data; /* The user's own.  */
@end
  void *yybuilder;
};

@if scanner
/* Parses with no actions.  Errors go to the input.  Returns null if memory runs out, or the text
   has 4 GB or more.  */
${prefix}tree *${prefix}tree_parse (${prefix}input *yyin${parse.formals});
@else
/* Returns null if memory runs out.  */
${prefix}tree *${prefix}tree_new (const char *yysource, unsigned yylength);
/* Takes a token's code and its offsets, which must not go back.  The code 0 ends the input.  Returns
   whether it needs more.  If not, the root is set, unless memory ran out.  */
int ${prefix}tree_push (${prefix}tree *yyself, int yycode, unsigned yybegin, unsigned yyend);
@end
void ${prefix}tree_free (${prefix}tree *yyself);

typedef enum ${prefix}tree_format { ${TREE}TREE_TEXT, ${TREE}TREE_FLAT, ${TREE}TREE_JSON } ${prefix}tree_format;
/* Writes a node and all below it to yystream, a FILE *.  */
void ${prefix}tree_write (const ${prefix}tree *yyself, const ${prefix}node *yyat, ${prefix}tree_format yyformat, void *yystream);

/* These return null if there is no such node.  */
const ${prefix}node *${prefix}node_parent (const ${prefix}node *yyat);
const ${prefix}node *${prefix}node_first (const ${prefix}node *yyat); /* Its first child.  */
const ${prefix}node *${prefix}node_next (const ${prefix}node *yyat); /* Its next sibling.  */
const ${prefix}node *${prefix}node_child (const ${prefix}node *yyat, ${prefix}field yywanted); /* The first in that field.  */
const ${prefix}node *${prefix}node_walk (const ${prefix}node *yyat, const ${prefix}node *yyroot); /* The next under yyroot, in preorder.  */

const char *${prefix}node_name (const ${prefix}node *yyat);
int ${prefix}node_is_list (const ${prefix}node *yyat);

