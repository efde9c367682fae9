"""The whole toy's board: a Pico, with its drivers, its naps and its start-up."""
