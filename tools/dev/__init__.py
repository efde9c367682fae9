"""What only a developer runs, in a checkout. None of it is in the wheel."""
