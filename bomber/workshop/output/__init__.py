"""What the commands write and print: dealt levels, preview sheets and tables."""
