"""A learner's own data: carrying it to another device, downloading it, deleting it."""
