"""Rules pages and lessons as one reader sees them."""
