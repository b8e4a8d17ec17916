"""From keys and the pointer to actions."""
