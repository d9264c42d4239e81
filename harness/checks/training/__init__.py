"""This package checks parallel training against the same training in one process.

1. `parallel` runs on every rank, undisturbed. Each rank records its weights and gradients (`recording`).
2. Rank 0 works out which elements each rank held (`holdings`, `matching`).
3. Rank 0 runs `single`. At each step it compares the gradients, hands the optimizer those of the parallel
   run, compares the updates, and takes over the parallel run's weights (`reference`). So every step is
   judged by itself, and rounding does not build up.
4. Rank 0 runs `single` again with noise of the size of rounding, which gives the tolerances (`replay`).
5. A failure is traced to a layer (`forward`) and a cause (`causes`), and reported (`report`).
"""
