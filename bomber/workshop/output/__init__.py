"""What the commands write and print: generated levels, preview sheets and tables."""
