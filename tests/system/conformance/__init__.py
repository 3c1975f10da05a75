"""One runner for each language, so that all of them can be held to the same traces.

A runner's program reads one input a line, as the indexes of its tokens in the grammar's terminals;
the index past the last is an unknown token. A token's value is its position, from 1. It writes:

    reduce LHS LENGTH VALUE TOKENS_READ
    error TOKENS_READ MESSAGE
    result 0 or 1

To add a language, add a `Runner` to `runners.RUNNERS`, and its program beside it.
"""
