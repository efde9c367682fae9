"""The little screen: its driver, fonts and pictures, and its texts in each language."""
