@# What the header declares.
@set names.conditional ${errors.simple && !token_table?1}
@if guard
#ifndef ${guard}
# define ${guard}
@end
${code.requires}

@if asserts && !glr
#include <cassert>
@end
#include <cstdlib>
#include <iostream>
#include <new>
${imports}
#include <stdexcept>
#include <string>
@if checks_variants
#include <typeinfo>
@end
#include <utility>
#include <vector>

@include cxx/macros.hh

@include c_family/debug_switch.h

@if location_include
#include ${location_include}

@elif locations && !location_type && !scanner
  @include cxx/location.hh

@end
${namespace.open}
  class ${class}
  {
  public:
#ifdef ${PREFIX}STYPE
    typedef ${PREFIX}STYPE value_type;
#else
@if values.variant
  @include cxx/variant.hh
@elif values.union
    union value_type
    {
${union_members}
    };
@elif values.none
    // The user's code has declared it.
    typedef ${PREFIX}STYPE value_type;
@else
    typedef ${value_type}${!value_type?int} value_type;
@end
#endif
    typedef value_type semantic_type;
@if values.typed_union
    /// For $<type>1, also in a %printer, where the value is constant.
    static void* yylr_address_of (const value_type& yyvalue) { return &const_cast<value_type&> (yyvalue); }
@end
@if locations && scanner
  @include cxx/offsets.hh
@elif locations
    typedef ${location_type}${!location_type?location} location_type;
@end

    /// Actions and the scanner throw this to report an error and start recovery.
    struct syntax_error : std::runtime_error
    {
      syntax_error (${locations?const location_type& yywhere, }const std::string& yymessage)
        : std::runtime_error (yymessage)${locations?, location (yywhere)}
      {}
      syntax_error (const syntax_error& yyother)
        : std::runtime_error (yyother)${locations?, location (yyother.location)}
      {}
      ~syntax_error () YY_NOTHROW;
@if locations

      location_type location;
@end
    };

    /// The codes that the scanner returns.
    struct token
    {
      enum token_kind_type
      {
${token_enumerators}
      };
      typedef token_kind_type yytokentype;
    };
    typedef token::token_kind_type token_kind_type;
    typedef token_kind_type token_type;

    /// The numbers that the parser gives to tokens and nonterminals.
    struct symbol_kind
    {
      enum symbol_kind_type
      {
  YYNTOKENS = ${terminal_count},
${symbol_enumerators}
      };
    };
    typedef symbol_kind::symbol_kind_type symbol_kind_type;
    static const symbol_kind_type YYNTOKENS = symbol_kind::YYNTOKENS;

@if values.variant
${variant_typedefs}
    /// T, but only known once a template with the parameter YYUnused is used.  So a type that
    /// cannot be copied is fine until someone copies it.
    template <typename YYUnused, typename T> struct yylr_dependent { typedef T type; };

@end
@include cxx/symbol.hh

@if scanner
  @include cxx/input.hh
@end
@if mends
    /// One step of a repair.
    struct edit
    {
      enum action_type { keep, insert, remove };
      action_type action;
      symbol_kind_type token;
    };

@end
@if tree
  @include cxx/tree.hh
@end
    ${class} (${constructor_formals});
    virtual ~${class} ();

    /// Returns 0 on success, and 1 on failure.
@if scanner
    virtual int parse (input& yytext_given);
  @if tree
    /// The same with no actions.  It builds a tree, also of a text with errors.
    int parse (input& yytext_given, tree& yyresult);
  @end

    /// Hands an error to the input's report ().
@else
    virtual int parse ();
    int operator() ();

    /// The user defines this.
@end
    virtual void error (${locations?const location_type& loc, }const std::string& msg);
    void error (const syntax_error& yyexception);

#if ${PREFIX}DEBUG
    typedef int debug_level_type;
    std::ostream& debug_stream () const;
    void set_debug_stream (std::ostream& yystream);
    debug_level_type debug_level () const;
    void set_debug_level (debug_level_type yylevel);
#endif

${names.conditional?#if ${PREFIX}DEBUG}
    static ${name_type} symbol_name (symbol_kind_type yykind);
${names.conditional?#endif}
@if exact
    /// A symbol's %label, or else its name.
    static ${name_type} symbol_label (symbol_kind_type yykind);
@end
    static symbol_kind_type yytranslate_ (int yycode) YY_NOEXCEPT;
@if !errors.simple

    /// What is known of a syntax error.
    class context
    {
    public:
      context (const ${class}& yyparser, const symbol_type& yyla, const void* yytop${glr && lac?, const unsigned char* yyexpected})
        : yyparser_ (yyparser), yyla_ (yyla), yytop_ (yytop)${glr && lac?, yyexpected_ (yyexpected)}
      {}

      const symbol_type& lookahead () const YY_NOEXCEPT { return yyla_; }
      symbol_kind_type token () const YY_NOEXCEPT { return yyla_.kind (); }
  @if locations
      const location_type& location () const YY_NOEXCEPT { return yyla_.location; }
  @end

      /// Puts the expected tokens into yyarg and returns their number, or 0 if there are more than
      /// yyargn.  With a null yyarg it only counts.
      int expected_tokens (symbol_kind_type yyarg[], int yyargn) const;
  @if exact
      /// The same, but a nonterminal that has a %label stands for the tokens that start it.
      int expected_phrases (symbol_kind_type yyarg[], int yyargn) const;
  @end
  @if repair && errors.custom
      /// The edits that the parser assumes, from the lookahead on.  It is empty if it has found no repair.
      const std::vector<edit>& repair () const YY_NOEXCEPT { return yyrepair_; }
      std::vector<edit> yyrepair_;
  @end
  @if openers
      const void* yyopening_;
  @end

    private:
      const ${class}& yyparser_;
      const symbol_type& yyla_;
      const void* yytop_;
  @if glr && lac
      const unsigned char* yyexpected_;
  @end
    };
@end

  private:
#if 201103L <= YY_CPLUSPLUS
    ${class} (const ${class}&) = delete;
    ${class}& operator= (const ${class}&) = delete;
#else
    ${class} (const ${class}&);
    ${class}& operator= (const ${class}&);
#endif

@if errors.custom
    /// The user defines this.
    void report_syntax_error (const context& yyctx) const;
@elif !errors.simple
    virtual std::string yysyntax_error_ (const context& yyctx) const;
@end
@if lac
    bool yylr_lac (const void* yytop, symbol_kind_type yytoken) const;
@end
@if scanner.external
    /// The user defines this.  It returns a token's code, or 0 to leave the text to the patterns.
    int external (input& yyinput, value_type& yyvalue);
@end
@if scanner
    int yysc_scan (const char** yycursor, symbol_type& yyla);
@end
    void yy_destroy_ (const char* yymsg, int yykind, symbol_type& yysym) const;
#if ${PREFIX}DEBUG
    void yy_print_ (std::ostream& yyo, int yykind, const symbol_type& yysym) const;
#endif

    // Always here: two parsers in one program may disagree on ${PREFIX}DEBUG.
@if !glr
    int yydebug_;
@end
    std::ostream* yycdebug_;
@if scanner
    input* yyin; // While parse () runs.
@end
${parameter_members}
  };
${namespace.close}
@if old_glr

// The names that actions and scanners of a GLR parser know from C.
#ifndef ${PREFIX}STYPE
# define ${PREFIX}STYPE ${namespace}::${class}::value_type
#endif
  @if locations
#ifndef ${PREFIX}LTYPE
# define ${PREFIX}LTYPE ${namespace}::${class}::location_type
#endif
  @end
@end

${code.provides}
@if guard

#endif /* !${guard}  */
@end
