"""The view of each screen."""
