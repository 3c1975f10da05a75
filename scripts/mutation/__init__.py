"""Mutation testing of tables, the verifier, scanners, shorthand and repair."""
