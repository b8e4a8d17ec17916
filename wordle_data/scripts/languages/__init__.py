"""Builds the word lists of the languages other than English; see docs/languages.md."""
