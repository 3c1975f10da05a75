"""Wraps a grammar in a program that logs all that its parser does, and makes input for it.

To cover another kind of parser, write a module that fits `protocol.Driver`, and add it to
`driver_for` in test_differential.py.
"""
