"""One module for each command. They import torch inside functions only, so that `--help` is quick."""
