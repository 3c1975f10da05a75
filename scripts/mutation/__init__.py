"""Mutation testing of the table construction and its verifier."""
