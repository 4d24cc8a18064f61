"""What is written round and over the board in play."""
