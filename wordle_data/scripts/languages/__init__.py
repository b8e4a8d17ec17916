"""Builds the word lists of the languages other than English; see ../README.md."""
