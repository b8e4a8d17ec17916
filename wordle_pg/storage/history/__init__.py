"""history.sqlite3: games in detail, settings and the notebook."""
