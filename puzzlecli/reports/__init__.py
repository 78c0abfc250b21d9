"""Records as words for people, and as JUnit."""
