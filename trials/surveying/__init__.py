"""The survey of the grammars in Debian's source packages, which trials/survey runs."""
