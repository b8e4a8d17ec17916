"""From sprites to pixels."""
