"""One module for each command, with `run(args)`. They only wire."""
