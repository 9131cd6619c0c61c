"""The course: short lessons that end in scored questions."""
