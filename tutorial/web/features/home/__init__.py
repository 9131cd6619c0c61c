"""The home page, and the map of the site for search engines."""
