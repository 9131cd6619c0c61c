"""The message catalogs, translations/<language>/<part>.po: loading, extracting and checking them."""
