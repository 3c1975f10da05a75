#if defined __cplusplus && defined __GNUC__
# pragma GCC diagnostic pop
#endif
