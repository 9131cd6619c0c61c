"""Questions about Spades: generated, graded and diagnosed. Importing this does not load the search kernel."""
