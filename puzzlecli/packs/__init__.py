"""Everything that reads, writes or rewrites a user's file of puzzles."""
