"""What every request needs: database, security, cookies, limits, errors, assets and languages."""
