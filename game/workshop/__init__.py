"""The form in which people make puzzles: reading their lists, and judging the result."""
