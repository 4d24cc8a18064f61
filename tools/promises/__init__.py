"""Random levels that use every feature, and a check of the generator's promises. For the tests and the benchmark."""
