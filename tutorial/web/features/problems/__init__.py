"""The problems: their list, one played at the table, and its right line."""
