"""Networks for the tests and the benchmark: one in memory, and one of namespaces that reaches nothing else."""
