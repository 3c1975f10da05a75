/* Code written for Bison tests these.  */
#define YYBISON 30802
#define YYBISON_VERSION "3.8.2"
#define YYSKELETON_NAME "${skeleton}"
#define YYANOA_VERSION "${version}"
