"""The command line: arguments and wiring. A command's code is imported only when it runs."""
