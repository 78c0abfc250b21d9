"""Every published figure, each measured beside a baseline in the same run."""
