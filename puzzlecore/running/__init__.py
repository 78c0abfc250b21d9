"""Running work: budgets, local workers, the cluster, and files that are written whole."""
