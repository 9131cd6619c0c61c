"""What a request does, without Flask: load, decide, save."""
