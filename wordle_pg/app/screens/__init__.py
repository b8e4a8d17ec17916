"""One module for each screen: its value and its update. Start reading at `screen`."""
