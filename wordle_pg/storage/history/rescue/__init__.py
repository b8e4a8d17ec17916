"""Getting games out of other files: damaged ones and side files."""
