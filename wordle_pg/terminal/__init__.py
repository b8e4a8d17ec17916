"""The terminal front end: functions that format, apart from the few that print and read."""
