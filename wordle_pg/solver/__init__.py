"""The bot's mathematics, on NumPy and without I/O. Start reading at `search`."""
