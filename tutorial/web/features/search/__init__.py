"""Search over the rules, the questions, the glossary and the lessons."""
