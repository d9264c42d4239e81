"""One case from end to end: inputs, execution, and the verdict that all ranks share."""
