"""What runs before a command, and what explains a faulty installation."""
