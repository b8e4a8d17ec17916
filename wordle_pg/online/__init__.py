"""The only code that touches the network, and only when a command asks for it."""
