@# Part of the parser class.
    /// Room for a value of any symbol's type.  It does not know which one it holds: its symbol's
    /// kind tells.
    class value_type
    {
    public:
      typedef value_type self_type;

      value_type () YY_NOEXCEPT : yyroom_ ()${checks_variants?, yyheld_ (YY_NULLPTR)} {}

      template <typename T>
      value_type (YY_RVREF (T) yyvalue) : yyroom_ ()${checks_variants?, yyheld_ (YY_NULLPTR)}
      {
        emplace<T> (YY_MOVE (yyvalue));
      }

      ~value_type () YY_NOEXCEPT {${checks_variants? ${PREFIX}_ASSERT (!yyheld_); }}

#if 201103L <= YY_CPLUSPLUS
      template <typename T, typename... YYArguments>
      T& emplace (YYArguments&&... yyarguments)
      {
        return yyhold_ (::new (yyvacancy_<T> ()) T (std::forward<YYArguments> (yyarguments)...));
      }
#else
      template <typename T> T& emplace () { return yyhold_ (::new (yyvacancy_<T> ()) T ()); }
      template <typename T> T& emplace (const T& yyvalue) { return yyhold_ (::new (yyvacancy_<T> ()) T (yyvalue)); }
#endif

      /// The old name of emplace.
      template <typename T> T& build () { return emplace<T> (); }
      template <typename T> T& build (const T& yyvalue) { return emplace<T> (yyvalue); }

      template <typename T> T& as () YY_NOEXCEPT
      {
@if checks_variants
        ${PREFIX}_ASSERT (yyheld_ && *yyheld_ == typeid (T));
@end
        void* yyplace = yyroom_.yystorage;
        return *static_cast<T*> (yyplace);
      }

      template <typename T> const T& as () const YY_NOEXCEPT { return const_cast<value_type*> (this)->as<T> (); }

      /// Both hold a T.
      template <typename T> void swap (value_type& yyother) YY_NOEXCEPT { std::swap (as<T> (), yyother.as<T> ()); }

      /// This one is empty, and the other is afterwards.
      template <typename T> void move (value_type& yyother)
      {
#if 201103L <= YY_CPLUSPLUS
        emplace<T> (std::move (yyother.as<T> ()));
#else
        emplace<T> ();
        swap<T> (yyother);
#endif
        yyother.destroy<T> ();
      }

#if 201103L <= YY_CPLUSPLUS
      template <typename T> void move (value_type&& yyother) { move<T> (yyother); }
#endif
      template <typename T> void copy (const value_type& yyother) { emplace<T> (yyother.as<T> ()); }

      template <typename T> void destroy ()
      {
        as<T> ().~T ();
@if checks_variants
        yyheld_ = YY_NULLPTR;
@end
      }

    private:
      value_type (const value_type&);
      value_type& operator= (const value_type&);

      template <typename T> void* yyvacancy_ () YY_NOEXCEPT
      {
@if checks_variants
        ${PREFIX}_ASSERT (!yyheld_ && sizeof (T) <= sizeof yyroom_);
@end
        return yyroom_.yystorage;
      }

      template <typename T> T& yyhold_ (T* yyvalue) YY_NOEXCEPT
      {
@if checks_variants
        yyheld_ = &typeid (T);
@end
        return *yyvalue;
      }

      template <typename T> struct yyroom_for_
      {
#if 201103L <= YY_CPLUSPLUS
        alignas (T)
#endif
        char yystorage[sizeof (T)];
      };

      union yyany_
      {
${variant_rooms}
      };

      union yyroom_type_
      {
        yyroom_type_ () {} // Clearing the room would only cost time.

        yyany_ yyany;
        char yystorage[sizeof (yyany_)];
#if YY_CPLUSPLUS < 201103L
        long double yyaligned;
#endif
      } yyroom_;
@if checks_variants
      const std::type_info* yyheld_;
@end
    };
