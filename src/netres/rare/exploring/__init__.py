"""What is learnt before the rungs run: whether the move is right, and how steep the tails are."""
