"""What the clerk does for one feature each. A module is imported only when it is needed."""
