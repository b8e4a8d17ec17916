"""What each panel shows, as a block of sprites."""
