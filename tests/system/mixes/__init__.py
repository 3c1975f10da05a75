"""Small C and C++ parsers under mixes of options.

`factors` lists the options and chooses mixes that hold every pair of them, `program` writes a
grammar for a mix, and `compilers` has the strict warning flags to compile it with.
"""
