"""Measures anoa against its peers. To add a benchmark, list its module in __main__.py."""
