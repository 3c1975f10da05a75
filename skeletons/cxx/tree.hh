@# Part of the parser class: the interface of `api.tree`.
@set node_member yy
    struct node_kind
    {
      enum type
      {
@for node_kinds
        N_${constant} = ${constant.number},
@end
        YYKINDS = ${node_traits.size}
      };
    };

    struct field
    {
      enum type
      {
@for node_fields
        F_${constant} = ${constant.number},
@end
        none = 0
      };
    };

    /// A node belongs to its tree, and cannot be used as a copy.  A null pointer is no node.
    struct node
    {
      /// Steps through some nodes, and serves as their range too.
      class range
      {
      public:
        range (const node* yyat, const node* yyroot) : yyat_ (yyat), yyroot_ (yyroot) {}
        range begin () const { return *this; }
        range end () const { return range (YY_NULLPTR, yyroot_); }
        const node& operator* () const { return *yyat_; }
        const node* operator-> () const { return yyat_; }
        range& operator++ ();
        bool operator== (const range& yyother) const { return yyat_ == yyother.yyat_; }
        bool operator!= (const range& yyother) const { return yyat_ != yyother.yyat_; }

      private:
        const node *yyat_, *yyroot_;
      };

      node_kind::type kind () const { return static_cast<node_kind::type> (yykind); }
      ${class}::field::type field () const { return static_cast< ${class}::field::type> (yyfield); }
      const char* name () const;
      bool is_list () const;

      const node* parent () const { return yyparent ? this + yyparent : YY_NULLPTR; }
      const node* first () const { return yyfirst ? this + yyfirst : YY_NULLPTR; }
      const node* next () const { return yynext ? this + yynext : YY_NULLPTR; }
      /// The first child in that field.
      const node* child (${class}::field::type yywanted) const;
      range children () const { return range (first (), YY_NULLPTR); }
      /// This node and all below it, in preorder.
      range walk () const { return range (this, this); }

@include c_family/tree/fields.h
    };

    /// A text and its nodes.  The text is not copied, and must outlive the tree.
    class tree
    {
    public:
      enum format { as_text, as_flat, as_json };
@if !scanner
      struct error
      {
        std::size_t offset;
        std::string message;
      };
@end

@if scanner
      tree () : yytext_ (""), yybuilder_ (YY_NULLPTR) {}
@else
      tree (const char* yysource, std::size_t yylength);
      /// Takes a token's code and its offsets, which must not go back.  The code 0 ends the input.
      /// Returns whether it needs more.
      bool push (int yycode, std::size_t yybegin, std::size_t yyend);
      const std::vector<error>& errors () const { return yyerrors_; }
@end
      ~tree ();

      /// Throws std::logic_error until the input has ended.
      const node& root () const;
      std::size_t size () const;
      std::string text (const node& yyat) const { return std::string (yytext_ + yyat.begin, yytext_ + yyat.end); }
      void write (std::ostream& yystream, const node& yyat, format yyformat) const;

    private:
      friend class ${class};
      tree (const tree&);
      tree& operator= (const tree&);

      const char* yytext_;
      void* yybuilder_;
@if !scanner
      std::vector<error> yyerrors_;
@end
    };

