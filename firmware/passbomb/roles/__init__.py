"""What the toy can be besides the screen game: the plain bomb, or its own self-test."""
