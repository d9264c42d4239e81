"""The graph, its builder, the op table, the reference evaluator and case files."""
