"""The program as a value: `update(state, message)` gives the next state and its effects."""
