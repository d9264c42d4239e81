version: 1
executor: nvfuser
release: 0.2.36+git7e04d26
switches: []
suites:
- pipeline
- layouts
- shipped_faults
files: []
cases:
  pipeline/gather-0-to-0-dim0:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-0-dim1:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-1-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-1-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-0123-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-0123-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-023-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-023-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-102-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-102-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-10-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-10-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-0-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-0-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-1-dim0:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-1-dim1:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-0123-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-0123-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-023-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-023-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-102-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-102-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-10-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-10-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-0-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-0-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-1-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-1-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-0123-dim0:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-0123-dim1:
    buffers:
    - allgather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-023-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-023-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-102-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-102-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-10-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0123-to-10-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-0-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-0-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-1-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-1-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-0123-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-0123-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-023-dim0:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-023-dim1:
    buffers:
    - allgather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-102-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-102-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-10-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-023-to-10-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-0-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-0-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-1-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-1-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-0123-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-0123-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-023-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-023-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-102-dim0:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-102-dim1:
    buffers:
    - allgather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-10-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-102-to-10-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-0-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-0-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-1-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-1-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-0123-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-0123-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-023-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-023-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-102-dim0:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-102-dim1:
    buffers:
    - gather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-10-dim0:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-10-to-10-dim1:
    buffers:
    - allgather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-0-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-0-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-1-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-1-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-0123-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-0123-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0-to-023-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-023-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0-to-102-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-102-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0-to-10-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-10-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-1-to-0-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-0-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-1-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-1-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-0123-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-0123-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-1-to-023-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-023-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-1-to-102-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-102-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-1-to-10-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-10-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0123-to-0-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-0-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-1-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-1-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-0123-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-0123-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0123-to-023-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-023-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0123-to-102-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-102-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-0123-to-10-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0123-to-10-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-023-to-0-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-0-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-1-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-1-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-0123-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-0123-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-023-to-023-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-023-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-023-to-102-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-102-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-023-to-10-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-023-to-10-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-102-to-0-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-0-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-1-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-1-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-0123-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-0123-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-102-to-023-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-023-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-102-to-102-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-102-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-102-to-10-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-102-to-10-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-10-to-0-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-0-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-1-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-1-dim1:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-0123-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-0123-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-10-to-023-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-023-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-10-to-102-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-102-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/scatter-10-to-10-dim0:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-10-to-10-dim1:
    buffers:
    - scatter sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  pipeline/bcast-0-to-0-rows:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0-to-0-columns:
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0-to-1-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0-to-1-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0-to-0123-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0-to-0123-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0-to-023-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0-to-023-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0-to-102-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0-to-102-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0-to-10-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0-to-10-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-1-to-0-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-1-to-0-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-1-to-1-rows:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-1-to-1-columns:
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-1-to-0123-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-1-to-0123-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-1-to-023-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-1-to-023-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-1-to-102-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-1-to-102-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-1-to-10-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-1-to-10-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0123-to-0-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0123-to-0-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0123-to-1-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0123-to-1-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0123-to-0123-rows:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0123-to-0123-columns:
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0123-to-023-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0123-to-023-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0123-to-102-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0123-to-102-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-0123-to-10-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-0123-to-10-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-023-to-0-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-023-to-0-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-023-to-1-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-023-to-1-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-023-to-0123-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-023-to-0123-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-023-to-023-rows:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-023-to-023-columns:
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-023-to-102-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-023-to-102-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-023-to-10-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-023-to-10-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-102-to-0-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-102-to-0-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-102-to-1-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-102-to-1-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-102-to-0123-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-102-to-0123-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-102-to-023-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-102-to-023-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-102-to-102-rows:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-102-to-102-columns:
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-102-to-10-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-102-to-10-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-10-to-0-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-10-to-0-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-10-to-1-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-10-to-1-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-10-to-0123-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-10-to-0123-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-10-to-023-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-10-to-023-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-10-to-102-rows:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-10-to-102-columns:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast-10-to-10-rows:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast-10-to-10-columns:
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
  pipeline/bcast_sharded-023-to-023-dim0:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-023-to-023-dim1:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-023-to-102-dim0:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-023-to-102-dim1:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-102-to-023-dim0:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-102-to-023-dim1:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-102-to-102-dim0:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded-102-to-102-dim1:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded_same_mesh-0-to-0-dim0:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded_same_mesh-0-to-0-dim1:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded_same_mesh-1-to-1-dim0:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/bcast_sharded_same_mesh-1-to-1-dim1:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/reduce-0123-to-0-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-0-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-1-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-1-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-0123-dim0:
    buffers:
    - allreduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-0123-dim1:
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-023-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-023-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-102-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-102-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-10-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-0123-to-10-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-0-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-0-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-1-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-1-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-0123-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-0123-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-023-dim0:
    buffers:
    - allreduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-023-dim1:
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-102-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-102-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-10-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-023-to-10-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-0-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-0-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-1-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-1-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-0123-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-0123-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-023-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-023-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-102-dim0:
    buffers:
    - allreduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-102-dim1:
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-10-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-102-to-10-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-0-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-0-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-1-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-1-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-0123-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-0123-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-023-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-023-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-102-dim0:
    buffers:
    - reduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-102-dim1:
    buffers:
    - reduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-10-dim0:
    buffers:
    - allreduce sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce-10-to-10-dim1:
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce_scatter-0123-to-0123-dim0:
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce_scatter-0123-to-0123-dim1:
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (0, 2)
    - output 0 (0, 1)
    copies: 1
  pipeline/reduce_scatter-023-to-023-dim0:
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce_scatter-023-to-023-dim1:
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (0, 2)
    - output 0 (0, 1)
    copies: 1
  pipeline/reduce_scatter-102-to-102-dim0:
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce_scatter-102-to-102-dim1:
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (0, 2)
    - output 0 (0, 1)
    copies: 1
  pipeline/reduce_scatter-10-to-10-dim0:
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (1, 2)
    - output 0 (0, 1)
    copies: 0
  pipeline/reduce_scatter-10-to-10-dim1:
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (0, 2)
    - output 0 (0, 1)
    copies: 1
  pipeline/branching-4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pipeline/branching-6:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/orders-gather-dim0-012-to-012:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-gather-dim0-012-to-021:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-012-to-102:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-gather-dim0-012-to-120:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-gather-dim0-012-to-201:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-012-to-210:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-021-to-012:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-021-to-021:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-gather-dim0-021-to-102:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-021-to-120:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-021-to-201:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-gather-dim0-021-to-210:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-gather-dim0-102-to-012:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-gather-dim0-102-to-021:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-102-to-102:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-gather-dim0-102-to-120:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-gather-dim0-102-to-201:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-102-to-210:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-120-to-012:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-gather-dim0-120-to-021:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-120-to-102:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-gather-dim0-120-to-120:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-gather-dim0-120-to-201:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-120-to-210:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-gather-dim0-201-to-012:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-201-to-021:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-gather-dim0-201-to-102:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-201-to-120:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-201-to-201:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-gather-dim0-201-to-210:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-gather-dim0-210-to-012:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-210-to-021:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-gather-dim0-210-to-102:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-210-to-120:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-gather-dim0-210-to-201:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-gather-dim0-210-to-210:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-gather-dim1-012-to-012:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-gather-dim1-012-to-021:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-gather-dim1-012-to-102:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-gather-dim1-012-to-120:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-012-to-201:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-012-to-210:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-021-to-012:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-gather-dim1-021-to-021:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-gather-dim1-021-to-102:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-gather-dim1-021-to-120:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-021-to-201:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-021-to-210:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-102-to-012:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-gather-dim1-102-to-021:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-gather-dim1-102-to-102:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-gather-dim1-102-to-120:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-102-to-201:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-102-to-210:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-gather-dim1-120-to-012:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-120-to-021:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-120-to-102:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-120-to-120:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-gather-dim1-120-to-201:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-gather-dim1-120-to-210:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-gather-dim1-201-to-012:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-201-to-021:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-201-to-102:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-201-to-120:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-gather-dim1-201-to-201:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-gather-dim1-201-to-210:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-gather-dim1-210-to-012:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-210-to-021:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-210-to-102:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-gather-dim1-210-to-120:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-gather-dim1-210-to-201:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-gather-dim1-210-to-210:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-gather-dim2-012-to-012:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-gather-dim2-012-to-021:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-gather-dim2-012-to-102:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-012-to-120:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-012-to-201:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-gather-dim2-012-to-210:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-021-to-012:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-gather-dim2-021-to-021:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-gather-dim2-021-to-102:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-021-to-120:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-021-to-201:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-gather-dim2-021-to-210:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-102-to-012:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-102-to-021:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-102-to-102:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-gather-dim2-102-to-120:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-gather-dim2-102-to-201:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-102-to-210:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-gather-dim2-120-to-012:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-120-to-021:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-120-to-102:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-gather-dim2-120-to-120:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-gather-dim2-120-to-201:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-120-to-210:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-gather-dim2-201-to-012:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-gather-dim2-201-to-021:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-gather-dim2-201-to-102:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-201-to-120:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-201-to-201:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-gather-dim2-201-to-210:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-gather-dim2-210-to-012:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-210-to-021:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-210-to-102:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-gather-dim2-210-to-120:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-gather-dim2-210-to-201:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'gather T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-gather-dim2-210-to-210:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-allgather-dim0-012-to-012:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-allgather-dim0-012-to-021:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-012-to-102:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-allgather-dim0-012-to-120:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-allgather-dim0-012-to-201:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-012-to-210:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-021-to-012:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-021-to-021:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-allgather-dim0-021-to-102:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-021-to-120:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-021-to-201:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-allgather-dim0-021-to-210:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-allgather-dim0-102-to-012:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-allgather-dim0-102-to-021:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-102-to-102:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-allgather-dim0-102-to-120:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-allgather-dim0-102-to-201:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-102-to-210:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-120-to-012:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-allgather-dim0-120-to-021:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-120-to-102:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-allgather-dim0-120-to-120:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-allgather-dim0-120-to-201:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-120-to-210:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-allgather-dim0-201-to-012:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-201-to-021:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-allgather-dim0-201-to-102:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-201-to-120:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-201-to-201:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-allgather-dim0-201-to-210:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-allgather-dim0-210-to-012:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-210-to-021:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-allgather-dim0-210-to-102:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-210-to-120:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-allgather-dim0-210-to-201:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-allgather-dim0-210-to-210:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-allgather-dim1-012-to-012:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-allgather-dim1-012-to-021:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-allgather-dim1-012-to-102:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-allgather-dim1-012-to-120:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-012-to-201:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-012-to-210:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-021-to-012:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-allgather-dim1-021-to-021:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-allgather-dim1-021-to-102:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-allgather-dim1-021-to-120:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-021-to-201:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-021-to-210:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-102-to-012:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-allgather-dim1-102-to-021:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-allgather-dim1-102-to-102:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-allgather-dim1-102-to-120:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-102-to-201:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-102-to-210:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-allgather-dim1-120-to-012:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-120-to-021:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-120-to-102:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-120-to-120:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-allgather-dim1-120-to-201:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-allgather-dim1-120-to-210:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-allgather-dim1-201-to-012:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-201-to-021:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-201-to-102:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-201-to-120:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-allgather-dim1-201-to-201:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-allgather-dim1-201-to-210:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-allgather-dim1-210-to-012:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-210-to-021:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-210-to-102:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-allgather-dim1-210-to-120:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-allgather-dim1-210-to-201:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-allgather-dim1-210-to-210:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-allgather-dim2-012-to-012:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-allgather-dim2-012-to-021:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-allgather-dim2-012-to-102:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-012-to-120:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-012-to-201:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-allgather-dim2-012-to-210:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-021-to-012:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-allgather-dim2-021-to-021:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-allgather-dim2-021-to-102:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-021-to-120:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-021-to-201:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-allgather-dim2-021-to-210:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-102-to-012:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-102-to-021:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-102-to-102:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-allgather-dim2-102-to-120:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-allgather-dim2-102-to-201:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-102-to-210:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-allgather-dim2-120-to-012:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-120-to-021:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-120-to-102:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-allgather-dim2-120-to-120:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-allgather-dim2-120-to-201:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-120-to-210:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-allgather-dim2-201-to-012:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-allgather-dim2-201-to-021:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-allgather-dim2-201-to-102:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-201-to-120:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-201-to-201:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-allgather-dim2-201-to-210:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-allgather-dim2-210-to-012:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-210-to-021:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-210-to-102:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-allgather-dim2-210-to-120:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-allgather-dim2-210-to-201:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'allgather T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-allgather-dim2-210-to-210:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-scatter-dim0-012-to-012:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-scatter-dim0-012-to-021:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-012-to-102:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-scatter-dim0-012-to-120:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-scatter-dim0-012-to-201:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-012-to-210:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-021-to-012:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-021-to-021:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-scatter-dim0-021-to-102:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-021-to-120:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-021-to-201:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-scatter-dim0-021-to-210:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-scatter-dim0-102-to-012:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-scatter-dim0-102-to-021:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-102-to-102:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-scatter-dim0-102-to-120:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-scatter-dim0-102-to-201:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-102-to-210:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-120-to-012:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-scatter-dim0-120-to-021:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-120-to-102:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-scatter-dim0-120-to-120:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-scatter-dim0-120-to-201:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-120-to-210:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-scatter-dim0-201-to-012:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-201-to-021:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-scatter-dim0-201-to-102:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-201-to-120:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-201-to-201:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-scatter-dim0-201-to-210:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-scatter-dim0-210-to-012:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-210-to-021:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-scatter-dim0-210-to-102:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-210-to-120:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-scatter-dim0-210-to-201:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-scatter-dim0-210-to-210:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-scatter-dim1-012-to-012:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-scatter-dim1-012-to-021:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-scatter-dim1-012-to-102:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-scatter-dim1-012-to-120:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-012-to-201:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-012-to-210:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-021-to-012:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-scatter-dim1-021-to-021:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-scatter-dim1-021-to-102:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-scatter-dim1-021-to-120:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-021-to-201:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-021-to-210:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-102-to-012:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-scatter-dim1-102-to-021:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-scatter-dim1-102-to-102:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-scatter-dim1-102-to-120:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-102-to-201:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-102-to-210:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-scatter-dim1-120-to-012:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-120-to-021:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-120-to-102:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-120-to-120:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-scatter-dim1-120-to-201:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-scatter-dim1-120-to-210:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-scatter-dim1-201-to-012:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-201-to-021:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-201-to-102:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-201-to-120:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-scatter-dim1-201-to-201:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-scatter-dim1-201-to-210:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-scatter-dim1-210-to-012:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-210-to-021:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-210-to-102:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-scatter-dim1-210-to-120:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-scatter-dim1-210-to-201:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
  layouts/orders-scatter-dim1-210-to-210:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
  layouts/orders-scatter-dim2-012-to-012:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-scatter-dim2-012-to-021:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-scatter-dim2-012-to-102:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-012-to-120:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-012-to-201:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-scatter-dim2-012-to-210:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-021-to-012:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/orders-scatter-dim2-021-to-021:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
  layouts/orders-scatter-dim2-021-to-102:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-021-to-120:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-021-to-201:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
  layouts/orders-scatter-dim2-021-to-210:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-102-to-012:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-102-to-021:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-102-to-102:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-scatter-dim2-102-to-120:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-scatter-dim2-102-to-201:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-102-to-210:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-scatter-dim2-120-to-012:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-120-to-021:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-120-to-102:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/orders-scatter-dim2-120-to-120:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
  layouts/orders-scatter-dim2-120-to-201:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-120-to-210:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
  layouts/orders-scatter-dim2-201-to-012:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/orders-scatter-dim2-201-to-021:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
  layouts/orders-scatter-dim2-201-to-102:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-201-to-120:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-201-to-201:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-scatter-dim2-201-to-210:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-scatter-dim2-210-to-012:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-210-to-021:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-210-to-102:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
  layouts/orders-scatter-dim2-210-to-120:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
  layouts/orders-scatter-dim2-210-to-201:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'scatter T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-scatter-dim2-210-to-210:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-broadcast-dim0-012-to-012:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-broadcast-dim0-012-to-021:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-broadcast-dim0-012-to-102:
    buffers:
    - broadcast sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-broadcast-dim0-012-to-120:
    buffers:
    - broadcast sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-broadcast-dim0-012-to-201:
    buffers:
    - broadcast sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-broadcast-dim0-012-to-210:
    buffers:
    - broadcast sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-broadcast-dim0-021-to-012:
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-broadcast-dim0-021-to-021:
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-broadcast-dim0-021-to-102:
    buffers:
    - broadcast sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-broadcast-dim0-021-to-120:
    buffers:
    - broadcast sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-broadcast-dim0-021-to-201:
    buffers:
    - broadcast sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-broadcast-dim0-021-to-210:
    buffers:
    - broadcast sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-broadcast-dim0-102-to-012:
    buffers:
    - broadcast sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-broadcast-dim0-102-to-021:
    buffers:
    - broadcast sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-broadcast-dim0-102-to-102:
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-broadcast-dim0-102-to-120:
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-broadcast-dim0-102-to-201:
    buffers:
    - broadcast sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-broadcast-dim0-102-to-210:
    buffers:
    - broadcast sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-broadcast-dim0-120-to-012:
    buffers:
    - broadcast sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-broadcast-dim0-120-to-021:
    buffers:
    - broadcast sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-broadcast-dim0-120-to-102:
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-broadcast-dim0-120-to-120:
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-broadcast-dim0-120-to-201:
    buffers:
    - broadcast sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-broadcast-dim0-120-to-210:
    buffers:
    - broadcast sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-broadcast-dim0-201-to-012:
    buffers:
    - broadcast sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-broadcast-dim0-201-to-021:
    buffers:
    - broadcast sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-broadcast-dim0-201-to-102:
    buffers:
    - broadcast sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-broadcast-dim0-201-to-120:
    buffers:
    - broadcast sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-broadcast-dim0-201-to-201:
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-broadcast-dim0-201-to-210:
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-broadcast-dim0-210-to-012:
    buffers:
    - broadcast sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-broadcast-dim0-210-to-021:
    buffers:
    - broadcast sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-broadcast-dim0-210-to-102:
    buffers:
    - broadcast sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-broadcast-dim0-210-to-120:
    buffers:
    - broadcast sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-broadcast-dim0-210-to-201:
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-broadcast-dim0-210-to-210:
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-reduce-dim0-012-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-012-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-012-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-012-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-012-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-012-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-021-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-021-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-021-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-021-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-021-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-021-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-102-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-102-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-102-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-102-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-102-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-102-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-120-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-120-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-120-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-120-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-120-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-120-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-201-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-201-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-201-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-201-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-201-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-201-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-210-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-210-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-210-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-210-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-210-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce-dim0-210-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-012-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-012-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-012-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-012-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-012-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-012-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-021-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-021-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-021-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-021-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-021-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-021-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-102-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-102-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-102-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-102-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-102-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-102-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-120-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-120-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-120-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-120-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-120-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-120-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-201-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-201-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-201-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-201-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-201-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-201-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-210-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-210-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-210-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-210-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-210-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-allreduce-dim0-210-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-012-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-012-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-012-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-012-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-012-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-012-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-021-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-021-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-021-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-021-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-021-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-021-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-102-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-102-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-102-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-102-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-102-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-102-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-120-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-120-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-120-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-120-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-120-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-120-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-201-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-201-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-201-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-201-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-201-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-201-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-210-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-210-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-210-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-210-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-210-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim0-210-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-012-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-012-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-012-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-012-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-012-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-012-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-021-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-021-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-021-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-021-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-021-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-021-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-102-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-102-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-102-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-102-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-102-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-102-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-120-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-120-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-120-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-120-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-120-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-120-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-201-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-201-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-201-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-201-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-201-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-201-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-210-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-210-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-210-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-210-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-210-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim1-210-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-012-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-012-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-012-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-012-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-012-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-012-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-021-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-021-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-021-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-021-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-021-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-021-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-102-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-102-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-102-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-102-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-102-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-102-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-120-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-120-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-120-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-120-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-120-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-120-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-201-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-201-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-201-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-201-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-201-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-201-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-210-to-012:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-210-to-021:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-210-to-102:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-210-to-120:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-210-to-201:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-reduce_scatter-dim2-210-to-210:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/orders-alltoall-dim0-012-to-012:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/orders-alltoall-dim0-012-to-021:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim0-012-to-102:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim0-012-to-120:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim0-012-to-201:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim0-012-to-210:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim0-021-to-012:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim0-021-to-021:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
  layouts/orders-alltoall-dim0-021-to-102:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim0-021-to-120:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim0-021-to-201:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim0-021-to-210:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim0-102-to-012:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim0-102-to-021:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim0-102-to-102:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
  layouts/orders-alltoall-dim0-102-to-120:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim0-102-to-201:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim0-102-to-210:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim0-120-to-012:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim0-120-to-021:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim0-120-to-102:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim0-120-to-120:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
  layouts/orders-alltoall-dim0-120-to-201:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim0-120-to-210:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim0-201-to-012:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim0-201-to-021:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim0-201-to-102:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim0-201-to-120:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim0-201-to-201:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
  layouts/orders-alltoall-dim0-201-to-210:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim0-210-to-012:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim0-210-to-021:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim0-210-to-102:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim0-210-to-120:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim0-210-to-201:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim0-210-to-210:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
  layouts/orders-alltoall-dim1-012-to-012:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/orders-alltoall-dim1-012-to-021:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim1-012-to-102:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim1-012-to-120:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim1-012-to-201:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim1-012-to-210:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim1-021-to-012:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim1-021-to-021:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
  layouts/orders-alltoall-dim1-021-to-102:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim1-021-to-120:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim1-021-to-201:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim1-021-to-210:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim1-102-to-012:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim1-102-to-021:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim1-102-to-102:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
  layouts/orders-alltoall-dim1-102-to-120:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim1-102-to-201:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim1-102-to-210:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim1-120-to-012:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim1-120-to-021:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim1-120-to-102:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim1-120-to-120:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
  layouts/orders-alltoall-dim1-120-to-201:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim1-120-to-210:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim1-201-to-012:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim1-201-to-021:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim1-201-to-102:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim1-201-to-120:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim1-201-to-201:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
  layouts/orders-alltoall-dim1-201-to-210:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim1-210-to-012:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim1-210-to-021:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim1-210-to-102:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim1-210-to-120:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim1-210-to-201:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim1-210-to-210:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
  layouts/orders-alltoall-dim2-012-to-012:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
  layouts/orders-alltoall-dim2-012-to-021:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim2-012-to-102:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim2-012-to-120:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim2-012-to-201:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim2-012-to-210:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim2-021-to-012:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim2-021-to-021:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
  layouts/orders-alltoall-dim2-021-to-102:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim2-021-to-120:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim2-021-to-201:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim2-021-to-210:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim2-102-to-012:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim2-102-to-021:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim2-102-to-102:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
  layouts/orders-alltoall-dim2-102-to-120:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim2-102-to-201:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim2-102-to-210:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim2-120-to-012:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim2-120-to-021:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim2-120-to-102:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim2-120-to-120:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
  layouts/orders-alltoall-dim2-120-to-201:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim2-120-to-210:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim2-201-to-012:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim2-201-to-021:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim2-201-to-102:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim2-201-to-120:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim2-201-to-201:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
  layouts/orders-alltoall-dim2-201-to-210:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-alltoall-dim2-210-to-012:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-alltoall-dim2-210-to-021:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 2, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-alltoall-dim2-210-to-102:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 0, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-alltoall-dim2-210-to-120:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (1, 2, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-alltoall-dim2-210-to-201:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-alltoall-dim2-210-to-210:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 1, 0)'
  layouts/orders-sendrecv-dim0-012-to-012:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-sendrecv-dim0-012-to-021:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim0-012-to-102:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim0-012-to-120:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim0-012-to-201:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim0-012-to-210:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim0-021-to-012:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim0-021-to-021:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-sendrecv-dim0-021-to-102:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim0-021-to-120:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim0-021-to-201:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim0-021-to-210:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim0-102-to-012:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim0-102-to-021:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim0-102-to-102:
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-sendrecv-dim0-102-to-120:
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim0-102-to-201:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim0-102-to-210:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim0-120-to-012:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim0-120-to-021:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim0-120-to-102:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim0-120-to-120:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-sendrecv-dim0-120-to-201:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim0-120-to-210:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim0-201-to-012:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim0-201-to-021:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim0-201-to-102:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim0-201-to-120:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim0-201-to-201:
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-sendrecv-dim0-201-to-210:
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim0-210-to-012:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim0-210-to-021:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim0-210-to-102:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim0-210-to-120:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim0-210-to-201:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim0-210-to-210:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-sendrecv-dim1-012-to-012:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-sendrecv-dim1-012-to-021:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim1-012-to-102:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim1-012-to-120:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim1-012-to-201:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim1-012-to-210:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim1-021-to-012:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim1-021-to-021:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-sendrecv-dim1-021-to-102:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim1-021-to-120:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim1-021-to-201:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim1-021-to-210:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim1-102-to-012:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim1-102-to-021:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim1-102-to-102:
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-sendrecv-dim1-102-to-120:
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim1-102-to-201:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim1-102-to-210:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim1-120-to-012:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim1-120-to-021:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim1-120-to-102:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim1-120-to-120:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-sendrecv-dim1-120-to-201:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim1-120-to-210:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim1-201-to-012:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim1-201-to-021:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim1-201-to-102:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim1-201-to-120:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim1-201-to-201:
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-sendrecv-dim1-201-to-210:
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim1-210-to-012:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim1-210-to-021:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim1-210-to-102:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim1-210-to-120:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim1-210-to-201:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim1-210-to-210:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-sendrecv-dim2-012-to-012:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/orders-sendrecv-dim2-012-to-021:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim2-012-to-102:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim2-012-to-120:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim2-012-to-201:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim2-012-to-210:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim2-021-to-012:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim2-021-to-021:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
  layouts/orders-sendrecv-dim2-021-to-102:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim2-021-to-120:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim2-021-to-201:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim2-021-to-210:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 2, 1) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim2-102-to-012:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim2-102-to-021:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim2-102-to-102:
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
  layouts/orders-sendrecv-dim2-102-to-120:
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim2-102-to-201:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim2-102-to-210:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 0, 2) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim2-120-to-012:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim2-120-to-021:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim2-120-to-102:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim2-120-to-120:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
  layouts/orders-sendrecv-dim2-120-to-201:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim2-120-to-210:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim2-201-to-012:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim2-201-to-021:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim2-201-to-102:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim2-201-to-120:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim2-201-to-201:
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/orders-sendrecv-dim2-201-to-210:
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (2, 1, 0)'
  layouts/orders-sendrecv-dim2-210-to-012:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 1, 2)'
  layouts/orders-sendrecv-dim2-210-to-021:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (0, 2, 1)'
  layouts/orders-sendrecv-dim2-210-to-102:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 0, 2)'
  layouts/orders-sendrecv-dim2-210-to-120:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (1, 2, 0)'
  layouts/orders-sendrecv-dim2-210-to-201:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 1, 0) and receives (2, 0, 1)'
  layouts/orders-sendrecv-dim2-210-to-210:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/free_orders-gather-dim0-any:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/free_orders-gather-dim0-gaps:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/free_orders-gather-dim1-any:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/free_orders-gather-dim1-gaps:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/free_orders-gather-dim2-any:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/free_orders-gather-dim2-gaps:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/free_orders-allgather-dim0-any:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/free_orders-allgather-dim0-gaps:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/free_orders-allgather-dim1-any:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'allgather T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/free_orders-allgather-dim1-gaps:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/free_orders-allgather-dim2-any:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/free_orders-allgather-dim2-gaps:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/free_orders-scatter-dim0-any:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (0, 2, 1) and receives (0, 1, 2)'
  layouts/free_orders-scatter-dim0-gaps:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/free_orders-scatter-dim1-any:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'scatter T2 → T1: its buffers have different orders, sends (1, 2, 0) and receives (1, 0, 2)'
  layouts/free_orders-scatter-dim1-gaps:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/free_orders-scatter-dim2-any:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
  layouts/free_orders-scatter-dim2-gaps:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/free_orders-broadcast-dim0-any:
    buffers:
    - broadcast sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'broadcast T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-broadcast-dim0-gaps:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/free_orders-reduce-dim0-any:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce-dim0-gaps:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-allreduce-dim0-any:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-allreduce-dim0-gaps:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce_scatter-dim0-any:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce_scatter-dim0-gaps:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce_scatter-dim1-any:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce_scatter-dim1-gaps:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce_scatter-dim2-any:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-reduce_scatter-dim2-gaps:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/free_orders-alltoall-dim0-any:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-alltoall-dim0-gaps:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'alltoall T3 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/free_orders-alltoall-dim1-any:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-alltoall-dim1-gaps:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'alltoall T3 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T3 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/free_orders-alltoall-dim2-any:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 0 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-alltoall-dim2-gaps:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'alltoall T3 → T1: the receive buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
  layouts/free_orders-sendrecv-dim0-any:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-sendrecv-dim0-gaps:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/free_orders-sendrecv-dim1-any:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-sendrecv-dim1-gaps:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/free_orders-sendrecv-dim2-any:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/free_orders-sendrecv-dim2-gaps:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/uneven-gather-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim1-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim1-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim1-3x0x2:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: Expected !(tv_with_mesh_found && tv_without_mesh_found) . Cannot have some TensorViews with device mesh and some without.'
  layouts/uneven-gather-dim2-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim2-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-gather-dim2-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim1-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim1-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim1-3x0x2:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: Expected !(tv_with_mesh_found && tv_without_mesh_found) . Cannot have some TensorViews with device mesh and some without.'
  layouts/uneven-allgather-dim2-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim2-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-allgather-dim2-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim1-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim1-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim1-3x0x2:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: Expected !(tv_with_mesh_found && tv_without_mesh_found) . Cannot have some TensorViews with device mesh and some without.'
  layouts/uneven-scatter-dim2-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim2-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-scatter-dim2-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-broadcast-dim0-5x7x3:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/uneven-broadcast-dim0-2x1x5:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/uneven-broadcast-dim0-3x0x2:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: Expected !(tv_with_mesh_found && tv_without_mesh_found) . Cannot have some TensorViews with device mesh and some without.'
  layouts/uneven-reduce-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-allreduce-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-allreduce-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-allreduce-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim1-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim1-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim1-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim2-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim2-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-reduce_scatter-dim2-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/uneven-alltoall-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim1-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim1-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim1-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim2-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim2-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-alltoall-dim2-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim0-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim0-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim0-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim1-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim1-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim1-3x0x2:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: Expected !(tv_with_mesh_found && tv_without_mesh_found) . Cannot have some TensorViews with device mesh and some without.'
  layouts/uneven-sendrecv-dim2-5x7x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim2-2x1x5:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/uneven-sendrecv-dim2-3x0x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-whole-to-y:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/grids-whole-to-_.x:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-whole-to-y.x:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.y8{2}, iS9{2}, ideviceIdx.x6{2}, iS7{6}, iS5{8}] (DeviceMesh{{2 0}{3 1}}) = Set( T0_g_float[iS0{4}, iS1{12}, iS2{8}] (DeviceMesh{{2 0}{3 1}}), cache_op=Streaming ) , but got: CommunicationInfo(Scatter, p_sharded_id=iS1{12}, c_sharded_id=iS4{12}) and Communicatio'
  layouts/grids-whole-to-x.y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-whole-to-yx:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.y6{2}, ideviceIdx.x8{2}, iS9{1}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[iS0{4}, iS1{12}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Scatter, p_sharded_id=iS0{4}, c_sharded_id=iS3{4}) and Communication'
  layouts/grids-whole-to-_._.xy:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y-to-whole:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'allgather T0 → T1: allgather team [0, 1] brings the wrong blocks to ranks 0, 1, from mesh [[0, 1], [2, 3]]  spec (y, -) to mesh [[0, 1], [2, 3]]  spec (-, -)'
    - 'allgather T0 → T1: allgather team [2, 3] brings the wrong blocks to ranks 2, 3, from mesh [[0, 1], [2, 3]]  spec (y, -) to mesh [[0, 1], [2, 3]]  spec (-, -)'
  layouts/grids-y-to-_.x:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y-to-y.x:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/grids-y-to-x.y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y-to-yx:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/grids-y-to-_._.xy:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-_.x-to-whole:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/grids-_.x-to-y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-_.x-to-y.x:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/grids-_.x-to-x.y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-_.x-to-yx:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.y8{2}, ideviceIdx.x10{2}, iS11{1}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[iS0{4}, ideviceIdx.x6{2}, iS7{6}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(AllToAll, p_sharded_id=iS1{12}, c_sharded_id=iS3{'
  layouts/grids-_.x-to-_._.xy:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y.x-to-whole:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y8{2}, iS9{2}, ideviceIdx.x6{2}, iS7{6}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{12}, c_sharded_id=iS4{12}) and Communicat'
  layouts/grids-y.x-to-y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y.x-to-_.x:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'allgather T0 → T1: allgather team [2, 0] brings the wrong blocks to ranks 0, 2, from mesh [[2, 0], [3, 1]]  spec (y, x, -) to mesh [[2, 0], [3, 1]]  spec (-, x, -)'
    - 'allgather T0 → T1: allgather team [3, 1] brings the wrong blocks to ranks 1, 3, from mesh [[2, 0], [3, 1]]  spec (y, x, -) to mesh [[2, 0], [3, 1]]  spec (-, x, -)'
  layouts/grids-y.x-to-x.y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y.x-to-yx:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/grids-y.x-to-_._.xy:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-x.y-to-whole:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.x8{2}, iS9{2}, ideviceIdx.y6{2}, iS7{6}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS0{4}, c_sharded_id=iS3{4}) and Communicatio'
  layouts/grids-x.y-to-y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-x.y-to-_.x:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, ideviceIdx.x10{2}, iS11{6}, iS5{8}] (DeviceMesh{{2 0}{3 1}}) = Set( T0_g_float[ideviceIdx.x8{2}, iS9{2}, ideviceIdx.y6{2}, iS7{6}, iS2{8}] (DeviceMesh{{2 0}{3 1}}), cache_op=Streaming ) , but got: CommunicationInfo(AllToAll, p_sharded_id=iS0{4}, c_sharded_id=iS4{12'
  layouts/grids-x.y-to-y.x:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-x.y-to-yx:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.y10{2}, ideviceIdx.x12{2}, iS13{1}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.x8{2}, iS9{2}, ideviceIdx.y6{2}, iS7{6}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(SendRecv, p_sharded_id=iS0{4},'
  layouts/grids-x.y-to-_._.xy:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-yx-to-whole:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y6{2}, ideviceIdx.x8{2}, iS9{1}, iS1{12}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS0{4}, c_sharded_id=iS3{4}) and Communicati'
  layouts/grids-yx-to-y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-yx-to-_.x:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, ideviceIdx.x10{2}, iS11{6}, iS5{8}] (DeviceMesh{{2 0}{3 1}}) = Set( T0_g_float[ideviceIdx.y6{2}, ideviceIdx.x8{2}, iS9{1}, iS1{12}, iS2{8}] (DeviceMesh{{2 0}{3 1}}), cache_op=Streaming ) , but got: CommunicationInfo(AllToAll, p_sharded_id=iS0{4}, c_sharded_id=iS4{1'
  layouts/grids-yx-to-y.x:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-yx-to-x.y:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.x12{2}, iS13{2}, ideviceIdx.y10{2}, iS11{6}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y6{2}, ideviceIdx.x8{2}, iS9{1}, iS1{12}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(SendRecv, p_sharded_id=iS0{4}'
  layouts/grids-yx-to-_._.xy:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-_._.xy-to-whole:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, iS4{12}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[iS0{4}, iS1{12}, ideviceIdx.x6{2}, ideviceIdx.y8{2}, iS9{2}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS2{8}, c_sharded_id=iS5{8}) and Communicati'
  layouts/grids-_._.xy-to-y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-_._.xy-to-_.x:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, ideviceIdx.x10{2}, iS11{6}, iS5{8}] (DeviceMesh{{2 0}{3 1}}) = Set( T0_g_float[iS0{4}, iS1{12}, ideviceIdx.x6{2}, ideviceIdx.y8{2}, iS9{2}] (DeviceMesh{{2 0}{3 1}}), cache_op=Streaming ) , but got: CommunicationInfo(AllToAll, p_sharded_id=iS2{8}, c_sharded_id=iS4{1'
  layouts/grids-_._.xy-to-y.x:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-_._.xy-to-x.y:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.x12{2}, iS13{2}, ideviceIdx.y10{2}, iS11{6}, iS5{8}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[iS0{4}, iS1{12}, ideviceIdx.x6{2}, ideviceIdx.y8{2}, iS9{2}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(AllToAll, p_sharded_id=iS2{8}'
  layouts/grids-_._.xy-to-yx:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/dtypes-float64-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float64-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float64-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float64-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-float64-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float64-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float64-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float64-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-float64-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-float32-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float32-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float32-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float32-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-float32-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float32-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float32-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float32-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-float32-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-float16-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float16-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float16-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float16-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-float16-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float16-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float16-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float16-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-float16-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-bfloat16-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bfloat16-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bfloat16-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bfloat16-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-bfloat16-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bfloat16-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bfloat16-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bfloat16-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-bfloat16-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-complex128-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex128-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex128-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex128-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-complex128-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex128-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex128-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex128-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-complex128-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-complex64-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex64-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex64-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex64-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-complex64-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex64-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex64-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex64-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-complex64-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-int64-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int64-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int64-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int64-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-int64-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int64-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int64-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int64-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-int64-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-int32-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int32-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int32-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int32-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-int32-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int32-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int32-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int32-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-int32-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-bool-gather:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bool-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bool-scatter:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bool-broadcast:
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-bool-reduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bool-allreduce:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bool-reduce_scatter:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bool-alltoall:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 2 isn''t outermost in (0, 1, 2)'
    - 'alltoall T0 → T1: the receive buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1, 2)'
  layouts/dtypes-bool-sendrecv:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/dtypes-float64-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float64-avg:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float32-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float32-avg:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float16-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-float16-avg:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bfloat16-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bfloat16-avg:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex128-avg:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-complex64-avg:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int64-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-int32-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/dtypes-bool-max:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed0:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/arbitrary-seed1:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed2:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/arbitrary-seed3:
    buffers:
    - output 0 (0, 1, 2)
    copies: 1
  layouts/arbitrary-seed4:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed5:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed6:
    buffers:
    - allgather sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/arbitrary-seed7:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed8:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed9:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed10:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed11:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed12:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed13:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.x10{2}, iS11{2}, ideviceIdx.y8{2}, iS9{4}, iS5{2}] (DeviceMesh{{2 3}{0 1}}) = Set( T0_g_float[ideviceIdx.y6{2}, iS7{2}, iS1{8}, iS2{2}] (DeviceMesh{{2 3}{0 1}}), cache_op=Streaming ) , but got: CommunicationInfo(Scatter, p_sharded_id=iS0{4}, c_sharded_id=iS3{4})'
  layouts/arbitrary-seed14:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed15:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS1{12} by factor 2 -> ideviceIdx.x6{2}, iS7{6}'
  layouts/arbitrary-seed17:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed18:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed19:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed20:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed21:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/arbitrary-seed22:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed23:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed24:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[iS3{4}, iS4{7}, ideviceIdx.x8{1}, iS9{8}] (DeviceMesh{1}) = Set( T0_g_float[ideviceIdx.x0{4}, iS1{7}, ideviceIdx.y6{1}, iS7{8}] (DeviceMesh{{1 0 2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(AllToAll, p_sharded_id=ideviceIdx.x0{4}, c_sharded_id=iS5{8}) and Comm'
  layouts/arbitrary-seed25:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed26:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed27:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed28:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed29:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed30:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed31:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (2, 0, 1)'
  layouts/arbitrary-seed32:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/arbitrary-seed33:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
  layouts/arbitrary-seed34:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed35:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.x8{1}, iS9{6}, iS4{5}, iS5{4}] (DeviceMesh{0}) = Set( T0_g_float[iS0{6}, iS1{5}, ideviceIdx.y6{2}, iS7{2}] (DeviceMesh{{1 2}{3 0}}), cache_op=Streaming ) , but got: CommunicationInfo(Scatter, p_sharded_id=iS0{6}, c_sharded_id=iS3{6}) and CommunicationInfo(Gather'
  layouts/arbitrary-seed36:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed37:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed38:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed39:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed40:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  layouts/arbitrary-seed41:
    buffers:
    - output 0 (2, 1, 0)
    copies: 1
  layouts/arbitrary-seed42:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 0, 1)'
    - 'alltoall T0 → T1: its buffers have different orders, sends (2, 0, 1) and receives (0, 1, 2)'
  layouts/arbitrary-seed43:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed44:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed45:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed46:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed47:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed48:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed49:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed50:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed51:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed52:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed53:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed54:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed55:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed56:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/arbitrary-seed57:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed58:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed59:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
  layouts/arbitrary-seed60:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed61:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed62:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed63:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed64:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed65:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed66:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (2, 1, 0)'
  layouts/arbitrary-seed67:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed68:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed69:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed70:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed71:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed72:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed73:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed74:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'alltoall T0 → T1: its buffers have different orders, sends (1, 2, 0) and receives (0, 1, 2)'
  layouts/arbitrary-seed75:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed76:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed77:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed78:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed79:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed80:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed81:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed82:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed83:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed84:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed85:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed86:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed87:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed88:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed89:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed90:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed91:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed92:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed93:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed94:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed95:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'sendrecv T0 → T1: its buffers have different orders, sends (0, 1, 2) and receives (0, 2, 1)'
  layouts/arbitrary-seed96:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed97:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/arbitrary-seed98:
    unplanned: not expressible
    reason: nvFuser has no partial values
  layouts/arbitrary-seed99:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/output_allocation:
    buffers:
    - output 0 (1, 0)
    copies: 1
  shipped_faults/inner_axis_gather:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (1, 0)
    copies: 0
  shipped_faults/send_against_rank_order:
    buffers:
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
  shipped_faults/last_of_three_dims:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
  shipped_faults/merged_dims:
    buffers:
    - output 0 (0, 1)
    copies: 0
  shipped_faults/sharded_unit_dim:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/mean_over_sharded_dim:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/row_parallel_linear:
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
  shipped_faults/one_mesh_axis_changes:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (0, 1)
    copies: 2
  shipped_faults/permuted_column_parallel:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  shipped_faults/overlapping_teams:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - scatter sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - scatter sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - scatter sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
  shipped_faults/negative_maximum:
    buffers:
    - allreduce sends (0, 1) receives (1,)
    - broadcast sends (0,) receives (0,)
    - output 0 (0,)
    copies: 0
    findings:
    - 'allreduce T1 → T2: each rank holds 2 terms of the reduction, and nothing reduces them first'
  shipped_faults/short_shard_strides:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/rows_to_columns:
    buffers:
    - alltoall sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    findings:
    - 'alltoall T0 → T1: the send buffer doesn''t comply, since dim 1 isn''t outermost in (0, 1)'
  shipped_faults/transposed_send:
    buffers:
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
  shipped_faults/column_with_gaps:
    buffers:
    - allgather sends (0,) receives (0,)
    - output 0 (0,)
    copies: 1
  shipped_faults/uneven_round_trip:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/ten_rows_on_four:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/nested_uneven_split:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/reshape_across_shards:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: propagation.cpp: Expected id == transform->as<Merge>()->outer() . Expected the sharding to be on the outer reshaped id.'
  shipped_faults/scalar_after_sum:
    buffers:
    - allreduce sends (0, 1) receives (1,)
    - output 0 (0,)
    copies: 0
  shipped_faults/sum_of_averages:
    buffers:
    - allreduce sends (0, 1, 2) receives (1, 2)
    - allreduce sends (1, 0) receives (1,)
    - output 0 (0,)
    copies: 0
    findings:
    - 'allreduce T4 → T1: allreduce team [0, 1] brings the wrong blocks to ranks 0, 1, from mesh [[0, 1], [2, 3]]  spec (y, x, -) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'allreduce T4 → T1: allreduce team [2, 3] brings the wrong blocks to ranks 2, 3, from mesh [[0, 1], [2, 3]]  spec (y, x, -) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  shipped_faults/replicas_of_a_sum:
    unplanned: not expressible
    reason: nvFuser has no partial values
  shipped_faults/reversed_mesh:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
  shipped_faults/unit_mesh_axis:
    buffers:
    - output 0 (0, 1)
    copies: 0
  shipped_faults/weight_gradient:
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
  shipped_faults/axis_on_both_operands:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{8} by factor 2 -> ideviceIdx.y9{2}, iS10{4}'
  shipped_faults/average_on_three:
    unplanned: not expressible
    reason: nvFuser has no partial values
  shipped_faults/pencil_transpose:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
