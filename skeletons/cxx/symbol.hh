@# Part of the parser class: a symbol with its value and location.
    struct by_kind
    {
      typedef token_kind_type kind_type;

      by_kind () YY_NOEXCEPT : kind_ (symbol_kind::${S}YYEMPTY) {}
      by_kind (kind_type yycode) YY_NOEXCEPT : kind_ (yytranslate_ (yycode)) {}

      symbol_kind_type kind () const YY_NOEXCEPT { return kind_; }
      /// The old name of kind.
      symbol_kind_type type_get () const YY_NOEXCEPT { return kind_; }

      symbol_kind_type kind_;
    };
    typedef by_kind by_type;

@if values.variant
    /// Calls yyjob.yywith<T> () with the type of a kind's values, if it has one.
    template <typename YYJob>
    static void yylr_for_type (symbol_kind_type yykind, YYJob yyjob)
    {
      YY_USE (yyjob);
      switch (static_cast<int> (yykind))
        {
${variant_cases}
        default:
          break;
        }
    }

    struct yylr_mover
    {
      template <typename T> void yywith () { yyto->move<T> (*yyfrom); }
      value_type* yyto;
      value_type* yyfrom;
    };

    struct yylr_copier
    {
      template <typename T> void yywith () { yyto->copy<T> (*yyfrom); }
      value_type* yyto;
      const value_type* yyfrom;
    };

    struct yylr_destroyer
    {
      template <typename T> void yywith () { yyvalue->destroy<T> (); }
      value_type* yyvalue;
    };

@end
    template <typename Base>
    struct basic_symbol : Base
    {
      typedef Base super_type;

      basic_symbol () : Base (), value ()${locations?, location ()} {}

      basic_symbol (typename Base::kind_type yycode${locations?, YY_COPY (location_type) yywhere})
        : Base (yycode), value ()${locations?, location (YY_MOVE (yywhere))}
      {}

@if !values.variant
      basic_symbol (typename Base::kind_type yycode, YY_RVREF (value_type) yyvalue${locations?, YY_COPY (location_type) yywhere})
        : Base (yycode), value (YY_MOVE (yyvalue))${locations?, location (YY_MOVE (yywhere))}
      {}

@else
      basic_symbol (const basic_symbol& yyother) : Base (yyother), value ()${locations?, location (yyother.location)}
      {
        const typename yylr_dependent<Base, yylr_copier>::type yycopier = { &value, &yyother.value };
        yylr_for_type (this->kind_, yycopier);
      }

#if 201103L <= YY_CPLUSPLUS
      basic_symbol (basic_symbol&& yyother) : basic_symbol () { move (yyother); }
#endif

      ~basic_symbol () { clear (); }

@end
      void clear () YY_NOEXCEPT
      {
@if values.variant
        const yylr_destroyer yylr_job = { &value };
  @if clear_runs_destructors
        basic_symbol& yysym = *this;
        YY_USE (yysym);
        switch (static_cast<int> (this->kind_))
          {
${destructors}
          default:
            break;
          }
  @end
        if (!empty ())
          yylr_for_type (this->kind_, yylr_job);
@end
        this->kind_ = symbol_kind::${S}YYEMPTY;
      }

      /// This one is empty, and the other is afterwards.
      void move (basic_symbol& yyother)
      {
@if values.variant
        const yylr_mover yymover = { &value, &yyother.value };
        yylr_for_type (yyother.kind_, yymover);
@else
        value = YY_MOVE (yyother.value);
@end
        this->kind_ = yyother.kind_;
        yyother.kind_ = symbol_kind::${S}YYEMPTY;
@if locations
        location = yyother.location;
@end
      }

      bool empty () const YY_NOEXCEPT { return this->kind_ == symbol_kind::${S}YYEMPTY; }

${names.conditional?#if ${PREFIX}DEBUG}
      ${name_type} name () const YY_NOEXCEPT { return symbol_name (this->kind_); }
${names.conditional?#endif}

      value_type value;
@if locations
      location_type location;
@end
@if values.variant

    private:
      basic_symbol& operator= (const basic_symbol&);
@end
    };

    /// What the scanner returns.
    struct symbol_type : basic_symbol<by_kind>
    {
      typedef basic_symbol<by_kind> super_type;

      symbol_type () {}
@if values.variant
${token_constructors}
@end
    };
@if values.variant
${token_makers}
@end
