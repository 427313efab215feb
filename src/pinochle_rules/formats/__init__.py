"""Values as JSON data, saved games, and rule files."""
