"""The Python that only the browser runs: its Board, and what the pages ask of the firmware."""
