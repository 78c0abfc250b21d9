"""What each command does to its input: from an entry, or an order, to a record."""
