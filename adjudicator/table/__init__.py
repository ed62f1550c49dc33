"""A call to the table: the interview and the log."""
