@# What lets one text serve C++98 and later.
#ifndef YY_CPLUSPLUS
# ifdef _MSVC_LANG
#  define YY_CPLUSPLUS _MSVC_LANG
# else
#  define YY_CPLUSPLUS __cplusplus
# endif
#endif
#ifndef YY_MOVE
# if 201103L <= YY_CPLUSPLUS
#  define YY_MOVE std::move
#  define YY_MOVE_OR_COPY move
#  define YY_MOVE_REF(Type) Type&&
#  define YY_RVREF(Type) Type&&
#  define YY_COPY(Type) Type
#  define YY_NOEXCEPT noexcept
#  define YY_NOTHROW noexcept
# else
#  define YY_MOVE
#  define YY_MOVE_OR_COPY copy
#  define YY_MOVE_REF(Type) Type&
#  define YY_RVREF(Type) const Type&
#  define YY_COPY(Type) const Type&
#  define YY_NOEXCEPT
#  define YY_NOTHROW throw ()
# endif
#endif
#ifndef YY_CONSTEXPR
# if 201703L <= YY_CPLUSPLUS
#  define YY_CONSTEXPR constexpr
# else
#  define YY_CONSTEXPR
# endif
#endif
@if checks_variants
#ifndef ${PREFIX}_ASSERT
# include <cassert>
# define ${PREFIX}_ASSERT assert
#endif
@end
@include c_family/macros.h
