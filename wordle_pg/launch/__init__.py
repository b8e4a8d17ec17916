"""What happens before the game can run. The standard library only."""
