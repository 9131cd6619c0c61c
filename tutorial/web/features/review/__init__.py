"""The review of finished deals."""
