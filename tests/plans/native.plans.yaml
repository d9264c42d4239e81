version: 1
executor: native
release: 0.1.0
switches: []
suites:
- pipeline
- layouts
- shipped_faults
- gemm
- transformer_ops
- pencil
files: []
cases:
  pipeline/gather-0-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/gather-0-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/gather-0-to-1-dim0:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/gather-0-to-1-dim1:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/gather-0-to-0123-dim0:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-0-to-0123-dim1:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/gather-0-to-023-dim0:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-0-to-023-dim1:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-0-to-102-dim0:
    collectives:
    - broadcast team [1, 0, 2] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-0-to-102-dim1:
    collectives:
    - broadcast team [1, 0, 2] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-0-to-10-dim0:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/gather-0-to-10-dim1:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/gather-1-to-0-dim0:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/gather-1-to-0-dim1:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/gather-1-to-1-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/gather-1-to-1-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/gather-1-to-0123-dim0:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-1-to-0123-dim1:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/gather-1-to-023-dim0:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-1-to-023-dim1:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/gather-1-to-102-dim0:
    collectives:
    - broadcast team [1, 0, 2] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-1-to-102-dim1:
    collectives:
    - broadcast team [1, 0, 2] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-1-to-10-dim0:
    collectives:
    - broadcast team [1, 0] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/gather-1-to-10-dim1:
    collectives:
    - broadcast team [1, 0] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/gather-0123-to-0-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-0123-to-0-dim1:
    collectives:
    - gather team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/gather-0123-to-1-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-0123-to-1-dim1:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/gather-0123-to-0123-dim0:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 288
  pipeline/gather-0123-to-0123-dim1:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 432
  pipeline/gather-0123-to-023-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 264
  pipeline/gather-0123-to-023-dim1:
    collectives:
    - gather team [0, 1, 2, 3] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 396
  pipeline/gather-0123-to-102-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 264
  pipeline/gather-0123-to-102-dim1:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 396
  pipeline/gather-0123-to-10-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 168
  pipeline/gather-0123-to-10-dim1:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 252
  pipeline/gather-023-to-0-dim0:
    collectives:
    - gather team [0, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-023-to-0-dim1:
    collectives:
    - gather team [0, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-023-to-1-dim0:
    collectives:
    - gather team [0, 2, 3, 1] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-023-to-1-dim1:
    collectives:
    - gather team [0, 2, 3, 1] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/gather-023-to-0123-dim0:
    collectives:
    - gather team [0, 2, 3] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 264
  pipeline/gather-023-to-0123-dim1:
    collectives:
    - gather team [0, 2, 3] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 396
  pipeline/gather-023-to-023-dim0:
    collectives:
    - allgather team [0, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/gather-023-to-023-dim1:
    collectives:
    - allgather team [0, 2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 216
  pipeline/gather-023-to-102-dim0:
    collectives:
    - gather team [0, 2, 3] root 0
    - broadcast team [1, 0, 2] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 192
  pipeline/gather-023-to-102-dim1:
    collectives:
    - gather team [0, 2, 3] root 0
    - broadcast team [1, 0, 2] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 288
  pipeline/gather-023-to-10-dim0:
    collectives:
    - gather team [0, 2, 3] root 0
    - broadcast team [1, 0] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  pipeline/gather-023-to-10-dim1:
    collectives:
    - gather team [0, 2, 3] root 0
    - broadcast team [1, 0] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 180
  pipeline/gather-102-to-0-dim0:
    collectives:
    - gather team [1, 0, 2] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-102-to-0-dim1:
    collectives:
    - gather team [1, 0, 2] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-102-to-1-dim0:
    collectives:
    - gather team [1, 0, 2] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-102-to-1-dim1:
    collectives:
    - gather team [1, 0, 2] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/gather-102-to-0123-dim0:
    collectives:
    - gather team [1, 0, 2] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 264
  pipeline/gather-102-to-0123-dim1:
    collectives:
    - gather team [1, 0, 2] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 396
  pipeline/gather-102-to-023-dim0:
    collectives:
    - gather team [1, 0, 2] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 192
  pipeline/gather-102-to-023-dim1:
    collectives:
    - gather team [1, 0, 2] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 288
  pipeline/gather-102-to-102-dim0:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/gather-102-to-102-dim1:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 216
  pipeline/gather-102-to-10-dim0:
    collectives:
    - gather team [1, 0, 2] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  pipeline/gather-102-to-10-dim1:
    collectives:
    - gather team [1, 0, 2] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 180
  pipeline/gather-10-to-0-dim0:
    collectives:
    - gather team [1, 0] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/gather-10-to-0-dim1:
    collectives:
    - gather team [1, 0] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/gather-10-to-1-dim0:
    collectives:
    - gather team [1, 0] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/gather-10-to-1-dim1:
    collectives:
    - gather team [1, 0] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/gather-10-to-0123-dim0:
    collectives:
    - gather team [1, 0] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 168
  pipeline/gather-10-to-0123-dim1:
    collectives:
    - gather team [1, 0] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 252
  pipeline/gather-10-to-023-dim0:
    collectives:
    - gather team [1, 0] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  pipeline/gather-10-to-023-dim1:
    collectives:
    - gather team [1, 0] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 180
  pipeline/gather-10-to-102-dim0:
    collectives:
    - gather team [1, 0] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  pipeline/gather-10-to-102-dim1:
    collectives:
    - gather team [1, 0] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 180
  pipeline/gather-10-to-10-dim0:
    collectives:
    - allgather team [1, 0]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/gather-10-to-10-dim1:
    collectives:
    - allgather team [1, 0]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-0-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0-to-1-dim0:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/scatter-0-to-1-dim1:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/scatter-0-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-0-to-0123-dim1:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/scatter-0-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-0-to-023-dim1:
    collectives:
    - scatter team [0, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-0-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-0-to-102-dim1:
    collectives:
    - scatter team [1, 0, 2] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-0-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/scatter-0-to-10-dim1:
    collectives:
    - scatter team [1, 0] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/scatter-1-to-0-dim0:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/scatter-1-to-0-dim1:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/scatter-1-to-1-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-1-to-1-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-1-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 1
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-1-to-0123-dim1:
    collectives:
    - scatter team [0, 1, 2, 3] root 1
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/scatter-1-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3, 1] root 1
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-1-to-023-dim1:
    collectives:
    - scatter team [0, 2, 3, 1] root 1
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/scatter-1-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 1
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-1-to-102-dim1:
    collectives:
    - scatter team [1, 0, 2] root 1
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-1-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 1
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/scatter-1-to-10-dim1:
    collectives:
    - scatter team [1, 0] root 1
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/scatter-0123-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-1-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-1-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-0123-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-0123-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-023-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-023-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-102-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-102-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-10-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-0123-to-10-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-023-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-023-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-023-to-1-dim0:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/scatter-023-to-1-dim1:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/scatter-023-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-023-to-0123-dim1:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/scatter-023-to-023-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-023-to-023-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-023-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-023-to-102-dim1:
    collectives:
    - scatter team [1, 0, 2] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-023-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  pipeline/scatter-023-to-10-dim1:
    collectives:
    - scatter team [1, 0] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 36
  pipeline/scatter-102-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-1-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-1-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-102-to-0123-dim1:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/scatter-102-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-102-to-023-dim1:
    collectives:
    - scatter team [0, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-102-to-102-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-102-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-10-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-102-to-10-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-10-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-10-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-10-to-1-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-10-to-1-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-10-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-10-to-0123-dim1:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/scatter-10-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-10-to-023-dim1:
    collectives:
    - scatter team [0, 2, 3] root 0
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-10-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 1
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 48
  pipeline/scatter-10-to-102-dim1:
    collectives:
    - scatter team [1, 0, 2] root 1
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/scatter-10-to-10-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/scatter-10-to-10-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0-to-0-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0-to-0-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-0-to-1-rows:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-0-to-1-columns:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-0-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 216
  pipeline/bcast-0-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 216
  pipeline/bcast-0-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/bcast-0-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 144
  pipeline/bcast-0-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/bcast-0-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 144
  pipeline/bcast-0-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-0-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-1-to-0-rows:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-1-to-0-columns:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-1-to-1-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-1-to-1-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-1-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 216
  pipeline/bcast-1-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 216
  pipeline/bcast-1-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 216
  pipeline/bcast-1-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 216
  pipeline/bcast-1-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/bcast-1-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 144
  pipeline/bcast-1-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-1-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-0123-to-0-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-0-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-1-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-1-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-0123-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-0123-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-023-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-023-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-102-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-102-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-10-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-0123-to-10-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-023-to-0-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-023-to-0-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-023-to-1-rows:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-1-columns:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-0123-rows:
    collectives:
    - broadcast team [0, 1] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-0123-columns:
    collectives:
    - broadcast team [0, 1] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-023-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-023-to-023-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-023-to-102-rows:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-102-columns:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-023-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-102-to-0-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-0-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-1-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-1-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-0123-rows:
    collectives:
    - broadcast team [0, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-102-to-0123-columns:
    collectives:
    - broadcast team [0, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-102-to-023-rows:
    collectives:
    - broadcast team [0, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-102-to-023-columns:
    collectives:
    - broadcast team [0, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-102-to-102-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-102-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-10-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-102-to-10-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-10-to-0-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-10-to-0-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-10-to-1-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-10-to-1-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast-10-to-0123-rows:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/bcast-10-to-0123-columns:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 144
  pipeline/bcast-10-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 144
  pipeline/bcast-10-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 144
  pipeline/bcast-10-to-102-rows:
    collectives:
    - broadcast team [1, 2] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast-10-to-102-columns:
    collectives:
    - broadcast team [1, 2] root 1
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 72
  pipeline/bcast-10-to-10-rows:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast-10-to-10-columns:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded-023-to-023-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded-023-to-023-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded-023-to-102-dim0:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast_sharded-023-to-102-dim1:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/bcast_sharded-102-to-023-dim0:
    collectives:
    - sendrecv team [1, 0] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 72
  pipeline/bcast_sharded-102-to-023-dim1:
    collectives:
    - sendrecv team [1, 0] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 108
  pipeline/bcast_sharded-102-to-102-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded-102-to-102-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded_same_mesh-0-to-0-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded_same_mesh-0-to-0-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded_same_mesh-1-to-1-dim0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/bcast_sharded_same_mesh-1-to-1-dim1:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  pipeline/reduce-0123-to-0-dim0:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-0123-to-0-dim1:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-0123-to-1-dim0:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-0123-to-1-dim1:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-0123-to-0123-dim0:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-0123-to-0123-dim1:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 216
  pipeline/reduce-0123-to-023-dim0:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 120
  pipeline/reduce-0123-to-023-dim1:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 180
  pipeline/reduce-0123-to-102-dim0:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 120
  pipeline/reduce-0123-to-102-dim1:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 180
  pipeline/reduce-0123-to-10-dim0:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  pipeline/reduce-0123-to-10-dim1:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-023-to-0-dim0:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 48
  pipeline/reduce-023-to-0-dim1:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-023-to-1-dim0:
    collectives:
    - reduce(sum) team [0, 2, 3, 1] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-023-to-1-dim1:
    collectives:
    - reduce(sum) team [0, 2, 3, 1] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-023-to-0123-dim0:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 120
  pipeline/reduce-023-to-0123-dim1:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 180
  pipeline/reduce-023-to-023-dim0:
    collectives:
    - allreduce(sum) team [0, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  pipeline/reduce-023-to-023-dim1:
    collectives:
    - allreduce(sum) team [0, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-023-to-102-dim0:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    - broadcast team [1, 0, 2] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  pipeline/reduce-023-to-102-dim1:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    - broadcast team [1, 0, 2] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-023-to-10-dim0:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    - broadcast team [1, 0] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-023-to-10-dim1:
    collectives:
    - reduce(sum) team [0, 2, 3] root 0
    - broadcast team [1, 0] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-102-to-0-dim0:
    collectives:
    - reduce(sum) team [1, 0, 2] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 48
  pipeline/reduce-102-to-0-dim1:
    collectives:
    - reduce(sum) team [1, 0, 2] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-102-to-1-dim0:
    collectives:
    - reduce(sum) team [1, 0, 2] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 48
  pipeline/reduce-102-to-1-dim1:
    collectives:
    - reduce(sum) team [1, 0, 2] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-102-to-0123-dim0:
    collectives:
    - reduce(sum) team [1, 0, 2] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 120
  pipeline/reduce-102-to-0123-dim1:
    collectives:
    - reduce(sum) team [1, 0, 2] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 180
  pipeline/reduce-102-to-023-dim0:
    collectives:
    - reduce(sum) team [1, 0, 2] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  pipeline/reduce-102-to-023-dim1:
    collectives:
    - reduce(sum) team [1, 0, 2] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-102-to-102-dim0:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  pipeline/reduce-102-to-102-dim1:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-102-to-10-dim0:
    collectives:
    - reduce(sum) team [1, 0, 2] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-102-to-10-dim1:
    collectives:
    - reduce(sum) team [1, 0, 2] root 1
    - broadcast team [1, 0] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-10-to-0-dim0:
    collectives:
    - reduce(sum) team [1, 0] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 24
  pipeline/reduce-10-to-0-dim1:
    collectives:
    - reduce(sum) team [1, 0] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 36
  pipeline/reduce-10-to-1-dim0:
    collectives:
    - reduce(sum) team [1, 0] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 24
  pipeline/reduce-10-to-1-dim1:
    collectives:
    - reduce(sum) team [1, 0] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 36
  pipeline/reduce-10-to-0123-dim0:
    collectives:
    - reduce(sum) team [1, 0] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  pipeline/reduce-10-to-0123-dim1:
    collectives:
    - reduce(sum) team [1, 0] root 0
    - broadcast team [0, 1, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce-10-to-023-dim0:
    collectives:
    - reduce(sum) team [1, 0] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-10-to-023-dim1:
    collectives:
    - reduce(sum) team [1, 0] root 0
    - broadcast team [0, 2, 3] root 0
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-10-to-102-dim0:
    collectives:
    - reduce(sum) team [1, 0] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce-10-to-102-dim1:
    collectives:
    - reduce(sum) team [1, 0] root 1
    - broadcast team [1, 0, 2] root 1
    buffers:
    - reduce sends (0, 1) receives (0, 1)
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 108
  pipeline/reduce-10-to-10-dim0:
    collectives:
    - allreduce(sum) team [1, 0]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 48
  pipeline/reduce-10-to-10-dim1:
    collectives:
    - allreduce(sum) team [1, 0]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce_scatter-0123-to-0123-dim0:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce_scatter-0123-to-0123-dim1:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (1, 0) receives (1, 0)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  pipeline/reduce_scatter-023-to-023-dim0:
    collectives:
    - reduce_scatter(sum) team [0, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce_scatter-023-to-023-dim1:
    collectives:
    - reduce_scatter(sum) team [0, 2, 3]
    buffers:
    - reduce_scatter sends (1, 0) receives (1, 0)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce_scatter-102-to-102-dim0:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce_scatter-102-to-102-dim1:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0) receives (1, 0)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  pipeline/reduce_scatter-10-to-10-dim0:
    collectives:
    - reduce_scatter(sum) team [1, 0]
    buffers:
    - reduce_scatter sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 24
  pipeline/reduce_scatter-10-to-10-dim1:
    collectives:
    - reduce_scatter(sum) team [1, 0]
    buffers:
    - reduce_scatter sends (1, 0) receives (1, 0)
    - output 0 (0, 1)
    copies: 0
    bytes: 24
  pipeline/branching-4:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 3] root 2
    - reduce_scatter(sum) team [1, 0]
    - sendrecv team [1, 3] root 1
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [3, 0] root 3
    - allreduce(sum) team [3, 2]
    - allreduce(sum) team [1, 0]
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 0] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (1, 0) receives (1, 0)
    - sendrecv sends (1, 0) receives (1, 0)
    - output 0 (1, 0)
    - output 1 (0, 1, 2)
    copies: 6
    bytes: 2576
  pipeline/branching-6:
    collectives:
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 4] root 2
    - sendrecv team [3, 4] root 3
    - sendrecv team [0, 5] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [3, 5] root 3
    - reduce_scatter(sum) team [2, 1, 0]
    - sendrecv team [2, 5] root 2
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 4] root 2
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 3] root 1
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 0] root 1
    - sendrecv team [3, 5] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [3, 4] root 3
    - sendrecv team [4, 3] root 4
    - sendrecv team [4, 2] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 0] root 5
    - allreduce(sum) team [5, 4, 3]
    - allreduce(sum) team [2, 1, 0]
    - sendrecv team [2, 5] root 2
    - sendrecv team [3, 0] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (1, 0) receives (1, 0)
    - sendrecv sends (1, 0) receives (1, 0)
    - output 0 (1, 0)
    - output 1 (0, 1, 2)
    copies: 6
    bytes: 3488
  layouts/orders-gather-dim0-012-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/orders-gather-dim0-012-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-012-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-012-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-012-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-012-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-021-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-021-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 2592
  layouts/orders-gather-dim0-021-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-021-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-021-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-021-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-102-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-102-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-102-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-102-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-102-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-102-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-120-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-120-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-120-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-120-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-120-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-120-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-201-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-201-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-201-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-201-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-201-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-201-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-210-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-210-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-210-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-210-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-210-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim0-210-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-012-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-012-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-012-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-012-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-012-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-012-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-021-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-021-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-021-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-021-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-021-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-021-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-102-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-102-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-102-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 2592
  layouts/orders-gather-dim1-102-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-102-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-102-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-120-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-120-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-120-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-120-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 2592
  layouts/orders-gather-dim1-120-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-120-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-201-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-201-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-201-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-201-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-201-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-201-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-210-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-210-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-210-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-210-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-210-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim1-210-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-012-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-012-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-012-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-012-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-012-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-012-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-021-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-021-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-021-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-021-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-021-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-021-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-102-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-102-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-102-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-102-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-102-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-102-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-120-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-120-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-120-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-120-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-120-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-120-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-201-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-201-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-201-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-201-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-201-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/orders-gather-dim2-201-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-210-to-012:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-210-to-021:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-210-to-102:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-210-to-120:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-210-to-201:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-gather-dim2-210-to-210:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 2592
  layouts/orders-allgather-dim0-012-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5184
  layouts/orders-allgather-dim0-012-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-012-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-012-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-012-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-012-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-021-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-021-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 5184
  layouts/orders-allgather-dim0-021-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-021-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-021-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-021-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-102-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-102-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-102-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-102-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-102-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-102-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-120-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-120-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-120-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-120-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-120-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-120-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-201-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-201-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-201-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-201-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-201-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-201-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-210-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-210-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-210-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-210-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-210-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim0-210-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-012-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-012-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-012-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-012-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-012-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-012-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-021-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-021-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-021-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-021-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-021-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-021-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-102-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-102-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-102-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 5184
  layouts/orders-allgather-dim1-102-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-102-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-102-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-120-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-120-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-120-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-120-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 5184
  layouts/orders-allgather-dim1-120-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-120-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-201-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-201-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-201-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-201-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-201-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-201-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-210-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-210-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-210-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-210-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-210-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim1-210-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-012-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-012-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-012-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-012-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-012-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-012-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-021-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-021-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-021-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-021-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-021-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-021-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-102-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-102-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-102-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-102-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-102-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-102-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-120-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-120-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-120-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-120-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-120-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-120-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-201-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-201-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-201-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-201-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-201-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 5184
  layouts/orders-allgather-dim2-201-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-210-to-012:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-210-to-021:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-210-to-102:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-210-to-120:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-210-to-201:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-allgather-dim2-210-to-210:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 5184
  layouts/orders-scatter-dim0-012-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/orders-scatter-dim0-012-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-012-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-012-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-012-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-012-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-021-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-021-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 2592
  layouts/orders-scatter-dim0-021-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-021-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-021-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-021-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-102-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-102-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-102-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-102-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-102-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-102-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-120-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-120-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-120-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-120-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-120-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-120-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-201-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-201-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-201-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-201-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-201-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-201-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-210-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-210-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-210-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-210-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-210-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim0-210-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-012-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-012-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-012-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-012-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-012-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-012-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-021-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-021-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-021-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-021-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-021-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-021-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-102-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-102-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-102-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 2592
  layouts/orders-scatter-dim1-102-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-102-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-102-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-120-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-120-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-120-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-120-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 2592
  layouts/orders-scatter-dim1-120-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-120-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-201-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-201-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-201-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-201-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-201-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-201-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-210-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-210-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-210-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-210-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-210-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim1-210-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-012-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-012-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-012-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-012-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-012-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-012-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-021-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-021-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-021-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-021-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-021-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-021-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-102-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-102-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-102-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-102-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-102-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-102-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-120-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-120-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-120-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-120-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-120-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-120-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-201-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-201-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-201-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-201-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-201-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/orders-scatter-dim2-201-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-210-to-012:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-210-to-021:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-210-to-102:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-210-to-120:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-210-to-201:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-scatter-dim2-210-to-210:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 2592
  layouts/orders-broadcast-dim0-012-to-012:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 7776
  layouts/orders-broadcast-dim0-012-to-021:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-012-to-102:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-012-to-120:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-012-to-201:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-012-to-210:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-021-to-012:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-021-to-021:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 7776
  layouts/orders-broadcast-dim0-021-to-102:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-021-to-120:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-021-to-201:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-021-to-210:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-102-to-012:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-102-to-021:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-102-to-102:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 7776
  layouts/orders-broadcast-dim0-102-to-120:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-102-to-201:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-102-to-210:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-120-to-012:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-120-to-021:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-120-to-102:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-120-to-120:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 7776
  layouts/orders-broadcast-dim0-120-to-201:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-120-to-210:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-201-to-012:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-201-to-021:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-201-to-102:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-201-to-120:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-201-to-201:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 7776
  layouts/orders-broadcast-dim0-201-to-210:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-210-to-012:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-210-to-021:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-210-to-102:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-210-to-120:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-210-to-201:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-broadcast-dim0-210-to-210:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 7776
  layouts/orders-reduce-dim0-012-to-012:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 7776
  layouts/orders-reduce-dim0-012-to-021:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-012-to-102:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-012-to-120:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-012-to-201:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-012-to-210:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-021-to-012:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-021-to-021:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 7776
  layouts/orders-reduce-dim0-021-to-102:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-021-to-120:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-021-to-201:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-021-to-210:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-102-to-012:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-102-to-021:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-102-to-102:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 7776
  layouts/orders-reduce-dim0-102-to-120:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-102-to-201:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-102-to-210:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-120-to-012:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-120-to-021:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-120-to-102:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-120-to-120:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 7776
  layouts/orders-reduce-dim0-120-to-201:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-120-to-210:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-201-to-012:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-201-to-021:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-201-to-102:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-201-to-120:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-201-to-201:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 7776
  layouts/orders-reduce-dim0-201-to-210:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-210-to-012:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-210-to-021:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-210-to-102:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-210-to-120:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-210-to-201:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 7776
  layouts/orders-reduce-dim0-210-to-210:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 7776
  layouts/orders-allreduce-dim0-012-to-012:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 10368
  layouts/orders-allreduce-dim0-012-to-021:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-012-to-102:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-012-to-120:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-012-to-201:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-012-to-210:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-021-to-012:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-021-to-021:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 10368
  layouts/orders-allreduce-dim0-021-to-102:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-021-to-120:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-021-to-201:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-021-to-210:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-102-to-012:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-102-to-021:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-102-to-102:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 10368
  layouts/orders-allreduce-dim0-102-to-120:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-102-to-201:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-102-to-210:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-120-to-012:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-120-to-021:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-120-to-102:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-120-to-120:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 10368
  layouts/orders-allreduce-dim0-120-to-201:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-120-to-210:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-201-to-012:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-201-to-021:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-201-to-102:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-201-to-120:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-201-to-201:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 10368
  layouts/orders-allreduce-dim0-201-to-210:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-210-to-012:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-210-to-021:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-210-to-102:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-210-to-120:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-210-to-201:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 10368
  layouts/orders-allreduce-dim0-210-to-210:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 10368
  layouts/orders-reduce_scatter-dim0-012-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-012-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-012-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-012-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-012-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-012-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-021-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-021-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-021-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-021-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-021-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-021-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-102-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-102-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-102-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-102-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-102-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-102-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-120-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-120-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-120-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-120-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-120-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-120-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-201-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-201-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-201-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-201-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-201-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-201-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-210-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-210-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-210-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-210-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-210-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim0-210-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-012-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-012-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-012-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-012-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-012-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-012-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-021-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-021-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-021-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-021-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-021-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-021-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-102-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-102-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-102-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-102-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-102-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-102-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-120-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-120-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-120-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-120-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-120-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-120-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-201-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-201-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-201-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-201-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-201-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-201-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-210-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-210-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-210-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-210-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-210-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim1-210-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-012-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-012-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-012-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-012-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-012-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-012-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-021-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-021-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-021-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-021-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-021-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-021-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-102-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-102-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-102-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-102-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-102-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-102-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-120-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-120-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-120-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-120-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-120-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-120-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-201-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-201-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-201-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-201-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-201-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-201-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-210-to-012:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-210-to-021:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-210-to-102:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-210-to-120:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-210-to-201:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/orders-reduce_scatter-dim2-210-to-210:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 5184
  layouts/orders-alltoall-dim0-012-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-012-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-012-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-012-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-012-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-012-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-021-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-021-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-021-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-021-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-021-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-021-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-102-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-102-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-102-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-102-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-102-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-102-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-120-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-120-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-120-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-120-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-120-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-120-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-201-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-201-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-201-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-201-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-201-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-201-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-210-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-210-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim0-210-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-210-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-210-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim0-210-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-012-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-012-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-012-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-012-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-012-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-012-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-021-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-021-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-021-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-021-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-021-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-021-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-102-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-102-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-102-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-102-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-102-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-102-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-120-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-120-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-120-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-120-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-120-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-120-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim1-201-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-201-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-201-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-201-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-201-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-201-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-210-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-210-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-210-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-210-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-210-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim1-210-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-012-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-012-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-012-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-012-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-012-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-012-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-021-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-021-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-021-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-021-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-021-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-021-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-102-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-102-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-102-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-102-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-102-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-102-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-120-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-120-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-120-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-120-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-120-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-120-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-201-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-201-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-201-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-201-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-201-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-201-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-210-to-012:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-210-to-021:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-210-to-102:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-210-to-120:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 1728
  layouts/orders-alltoall-dim2-210-to-201:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/orders-alltoall-dim2-210-to-210:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1728
  layouts/orders-sendrecv-dim0-012-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim0-012-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-012-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-012-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-012-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-012-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-021-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-021-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim0-021-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-021-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-021-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-021-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-102-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-102-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-102-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim0-102-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-102-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-102-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-120-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-120-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-120-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-120-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim0-120-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-120-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-201-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-201-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-201-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-201-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-201-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim0-201-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-210-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-210-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-210-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-210-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-210-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim0-210-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim1-012-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim1-012-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-012-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-012-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-012-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-012-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-021-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-021-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim1-021-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-021-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-021-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-021-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-102-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-102-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-102-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim1-102-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-102-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-102-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-120-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-120-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-120-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-120-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim1-120-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-120-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-201-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-201-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-201-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-201-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-201-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim1-201-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-210-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-210-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-210-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-210-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-210-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim1-210-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim2-012-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim2-012-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-012-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-012-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-012-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-012-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-021-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-021-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim2-021-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-021-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-021-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-021-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-102-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-102-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-102-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim2-102-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-102-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-102-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-120-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-120-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-120-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-120-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim2-120-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-120-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-201-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-201-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-201-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-201-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-201-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/orders-sendrecv-dim2-201-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-210-to-012:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-210-to-021:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-210-to-102:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-210-to-120:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-210-to-201:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/orders-sendrecv-dim2-210-to-210:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    bytes: 2592
  layouts/free_orders-gather-dim0-any:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/free_orders-gather-dim0-gaps:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/free_orders-gather-dim1-any:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/free_orders-gather-dim1-gaps:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2592
  layouts/free_orders-gather-dim2-any:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/free_orders-gather-dim2-gaps:
    collectives:
    - gather team [1, 0, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2592
  layouts/free_orders-allgather-dim0-any:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/free_orders-allgather-dim0-gaps:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/free_orders-allgather-dim1-any:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/free_orders-allgather-dim1-gaps:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 5184
  layouts/free_orders-allgather-dim2-any:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 5184
  layouts/free_orders-allgather-dim2-gaps:
    collectives:
    - allgather team [1, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 5184
  layouts/free_orders-scatter-dim0-any:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/free_orders-scatter-dim0-gaps:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/free_orders-scatter-dim1-any:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2592
  layouts/free_orders-scatter-dim1-gaps:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/free_orders-scatter-dim2-any:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/free_orders-scatter-dim2-gaps:
    collectives:
    - scatter team [1, 0, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/free_orders-broadcast-dim0-any:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 7776
  layouts/free_orders-broadcast-dim0-gaps:
    collectives:
    - broadcast team [1, 0, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/free_orders-reduce-dim0-any:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 7776
  layouts/free_orders-reduce-dim0-gaps:
    collectives:
    - reduce(sum) team [1, 0, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 7776
  layouts/free_orders-allreduce-dim0-any:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 10368
  layouts/free_orders-allreduce-dim0-gaps:
    collectives:
    - allreduce(sum) team [1, 0, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 10368
  layouts/free_orders-reduce_scatter-dim0-any:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/free_orders-reduce_scatter-dim0-gaps:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/free_orders-reduce_scatter-dim1-any:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 5184
  layouts/free_orders-reduce_scatter-dim1-gaps:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/free_orders-reduce_scatter-dim2-any:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 5184
  layouts/free_orders-reduce_scatter-dim2-gaps:
    collectives:
    - reduce_scatter(sum) team [1, 0, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/free_orders-alltoall-dim0-any:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/free_orders-alltoall-dim0-gaps:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1728
  layouts/free_orders-alltoall-dim1-any:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/free_orders-alltoall-dim1-gaps:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/free_orders-alltoall-dim2-any:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1728
  layouts/free_orders-alltoall-dim2-gaps:
    collectives:
    - alltoall team [1, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/free_orders-sendrecv-dim0-any:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/free_orders-sendrecv-dim0-gaps:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/free_orders-sendrecv-dim1-any:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/free_orders-sendrecv-dim1-gaps:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/free_orders-sendrecv-dim2-any:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    bytes: 2592
  layouts/free_orders-sendrecv-dim2-gaps:
    collectives:
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/uneven-gather-dim0-5x7x3:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/uneven-gather-dim0-2x1x5:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-gather-dim0-3x0x2:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-gather-dim1-5x7x3:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 360
  layouts/uneven-gather-dim1-2x1x5:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-gather-dim1-3x0x2:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-gather-dim2-5x7x3:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 420
  layouts/uneven-gather-dim2-2x1x5:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 40
  layouts/uneven-gather-dim2-3x0x2:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-allgather-dim0-5x7x3:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1260
  layouts/uneven-allgather-dim0-2x1x5:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  layouts/uneven-allgather-dim0-3x0x2:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-allgather-dim1-5x7x3:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1260
  layouts/uneven-allgather-dim1-2x1x5:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  layouts/uneven-allgather-dim1-3x0x2:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-allgather-dim2-5x7x3:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1260
  layouts/uneven-allgather-dim2-2x1x5:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 120
  layouts/uneven-allgather-dim2-3x0x2:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-scatter-dim0-5x7x3:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/uneven-scatter-dim0-2x1x5:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-scatter-dim0-3x0x2:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-scatter-dim1-5x7x3:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 360
  layouts/uneven-scatter-dim1-2x1x5:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-scatter-dim1-3x0x2:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-scatter-dim2-5x7x3:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 420
  layouts/uneven-scatter-dim2-2x1x5:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 40
  layouts/uneven-scatter-dim2-3x0x2:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-broadcast-dim0-5x7x3:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1260
  layouts/uneven-broadcast-dim0-2x1x5:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  layouts/uneven-broadcast-dim0-3x0x2:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-reduce-dim0-5x7x3:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1260
  layouts/uneven-reduce-dim0-2x1x5:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  layouts/uneven-reduce-dim0-3x0x2:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-allreduce-dim0-5x7x3:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2520
  layouts/uneven-allreduce-dim0-2x1x5:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 240
  layouts/uneven-allreduce-dim0-3x0x2:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-reduce_scatter-dim0-5x7x3:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1260
  layouts/uneven-reduce_scatter-dim0-2x1x5:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  layouts/uneven-reduce_scatter-dim0-3x0x2:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-reduce_scatter-dim1-5x7x3:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1260
  layouts/uneven-reduce_scatter-dim1-2x1x5:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 120
  layouts/uneven-reduce_scatter-dim1-3x0x2:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-reduce_scatter-dim2-5x7x3:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1260
  layouts/uneven-reduce_scatter-dim2-2x1x5:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 120
  layouts/uneven-reduce_scatter-dim2-3x0x2:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-alltoall-dim0-5x7x3:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 300
  layouts/uneven-alltoall-dim0-2x1x5:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 20
  layouts/uneven-alltoall-dim0-3x0x2:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-alltoall-dim1-5x7x3:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 300
  layouts/uneven-alltoall-dim1-2x1x5:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 24
  layouts/uneven-alltoall-dim1-3x0x2:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-alltoall-dim2-5x7x3:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 280
  layouts/uneven-alltoall-dim2-2x1x5:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 24
  layouts/uneven-alltoall-dim2-3x0x2:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-sendrecv-dim0-5x7x3:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/uneven-sendrecv-dim0-2x1x5:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-sendrecv-dim0-3x0x2:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-sendrecv-dim1-5x7x3:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/uneven-sendrecv-dim1-2x1x5:
    collectives:
    - sendrecv team [0, 1] root 0
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-sendrecv-dim1-3x0x2:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/uneven-sendrecv-dim2-5x7x3:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/uneven-sendrecv-dim2-2x1x5:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/uneven-sendrecv-dim2-3x0x2:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-whole-to-y:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-whole-to-_.x:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-whole-to-y.x:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-whole-to-x.y:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-whole-to-yx:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-whole-to-_._.xy:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-y-to-whole:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3072
  layouts/grids-y-to-_.x:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/grids-y-to-y.x:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-y-to-x.y:
    collectives:
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 204
  layouts/grids-y-to-yx:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-y-to-_._.xy:
    collectives:
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 196
  layouts/grids-_.x-to-whole:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 3072
  layouts/grids-_.x-to-y:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 420
  layouts/grids-_.x-to-y.x:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/grids-_.x-to-x.y:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 204
  layouts/grids-_.x-to-yx:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  layouts/grids-_.x-to-_._.xy:
    collectives:
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 200
  layouts/grids-y.x-to-whole:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 4608
  layouts/grids-y.x-to-y:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 420
  layouts/grids-y.x-to-_.x:
    collectives:
    - allgather team [2, 3]
    - allgather team [0, 1]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  layouts/grids-y.x-to-x.y:
    collectives:
    - sendrecv team [2, 1] root 2
    - sendrecv team [1, 2] root 1
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 204
  layouts/grids-y.x-to-yx:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  layouts/grids-y.x-to-_._.xy:
    collectives:
    - alltoall team [2, 0, 3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 304
  layouts/grids-x.y-to-whole:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 4608
  layouts/grids-x.y-to-y:
    collectives:
    - sendrecv team [2, 0] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 1] root 2
    - sendrecv team [1, 2] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 3] root 1
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 624
  layouts/grids-x.y-to-_.x:
    collectives:
    - sendrecv team [0, 2] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 3] root 0
    - sendrecv team [3, 1] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2304
  layouts/grids-x.y-to-y.x:
    collectives:
    - sendrecv team [2, 1] root 2
    - sendrecv team [1, 2] root 1
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 204
  layouts/grids-x.y-to-yx:
    collectives:
    - sendrecv team [2, 0] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 1] root 2
    - sendrecv team [1, 2] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 3] root 1
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1152
  layouts/grids-x.y-to-_._.xy:
    collectives:
    - alltoall team [2, 0, 3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 304
  layouts/grids-yx-to-whole:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 4608
  layouts/grids-yx-to-y:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 420
  layouts/grids-yx-to-_.x:
    collectives:
    - alltoall team [2, 0, 3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2304
  layouts/grids-yx-to-y.x:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 204
  layouts/grids-yx-to-x.y:
    collectives:
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1152
  layouts/grids-yx-to-_._.xy:
    collectives:
    - alltoall team [2, 0, 3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 308
  layouts/grids-_._.xy-to-whole:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 4608
  layouts/grids-_._.xy-to-y:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 616
  layouts/grids-_._.xy-to-_.x:
    collectives:
    - alltoall team [2, 0, 3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2304
  layouts/grids-_._.xy-to-y.x:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 304
  layouts/grids-_._.xy-to-x.y:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1152
  layouts/grids-_._.xy-to-yx:
    collectives:
    - alltoall team [2, 0, 3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 308
  layouts/dtypes-float64-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-float64-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-float64-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-float64-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3888
  layouts/dtypes-float64-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3888
  layouts/dtypes-float64-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5184
  layouts/dtypes-float64-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-float64-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 864
  layouts/dtypes-float64-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1296
  layouts/dtypes-float32-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-float32-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-float32-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-float32-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1944
  layouts/dtypes-float32-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1944
  layouts/dtypes-float32-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/dtypes-float32-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-float32-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 432
  layouts/dtypes-float32-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 648
  layouts/dtypes-float16-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/dtypes-float16-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-float16-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/dtypes-float16-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 972
  layouts/dtypes-float16-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 972
  layouts/dtypes-float16-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1296
  layouts/dtypes-float16-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-float16-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 216
  layouts/dtypes-float16-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 324
  layouts/dtypes-bfloat16-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/dtypes-bfloat16-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-bfloat16-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/dtypes-bfloat16-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 972
  layouts/dtypes-bfloat16-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 972
  layouts/dtypes-bfloat16-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1296
  layouts/dtypes-bfloat16-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-bfloat16-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 216
  layouts/dtypes-bfloat16-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 324
  layouts/dtypes-complex128-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-complex128-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/dtypes-complex128-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-complex128-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 7776
  layouts/dtypes-complex128-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 7776
  layouts/dtypes-complex128-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 10368
  layouts/dtypes-complex128-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/dtypes-complex128-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1728
  layouts/dtypes-complex128-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/dtypes-complex64-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-complex64-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-complex64-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-complex64-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3888
  layouts/dtypes-complex64-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3888
  layouts/dtypes-complex64-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5184
  layouts/dtypes-complex64-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-complex64-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 864
  layouts/dtypes-complex64-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1296
  layouts/dtypes-int64-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-int64-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-int64-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-int64-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3888
  layouts/dtypes-int64-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3888
  layouts/dtypes-int64-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5184
  layouts/dtypes-int64-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-int64-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 864
  layouts/dtypes-int64-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1296
  layouts/dtypes-int32-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-int32-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-int32-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-int32-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1944
  layouts/dtypes-int32-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1944
  layouts/dtypes-int32-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2592
  layouts/dtypes-int32-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-int32-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 432
  layouts/dtypes-int32-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 648
  layouts/dtypes-bool-gather:
    collectives:
    - gather team [0, 1, 2, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 162
  layouts/dtypes-bool-allgather:
    collectives:
    - allgather team [0, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/dtypes-bool-scatter:
    collectives:
    - scatter team [0, 1, 2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 162
  layouts/dtypes-bool-broadcast:
    collectives:
    - broadcast team [0, 1, 2, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 486
  layouts/dtypes-bool-reduce:
    collectives:
    - reduce(sum) team [0, 1, 2, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 486
  layouts/dtypes-bool-allreduce:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 648
  layouts/dtypes-bool-reduce_scatter:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/dtypes-bool-alltoall:
    collectives:
    - alltoall team [0, 1, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 108
  layouts/dtypes-bool-sendrecv:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 162
  layouts/dtypes-float64-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-float64-avg:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-float32-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-float32-avg:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-float16-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-float16-avg:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-bfloat16-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-bfloat16-avg:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 648
  layouts/dtypes-complex128-avg:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5184
  layouts/dtypes-complex64-avg:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-int64-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2592
  layouts/dtypes-int32-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1296
  layouts/dtypes-bool-max:
    collectives:
    - reduce_scatter(max) team [0, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 324
  layouts/arbitrary-seed0:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed1:
    collectives:
    - reduce(sum) team [0, 1, 3] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3840
  layouts/arbitrary-seed2:
    collectives:
    - broadcast team [3, 2, 1, 0] root 0
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1152
  layouts/arbitrary-seed3:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed4:
    collectives:
    - reduce_scatter(sum) team [2, 0, 1, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 384
  layouts/arbitrary-seed5:
    collectives:
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allgather team [2, 0]
    - allgather team [3, 1]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 560
  layouts/arbitrary-seed6:
    collectives:
    - allgather team [3, 1]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 96
  layouts/arbitrary-seed7:
    collectives:
    - allgather team [1, 3, 0, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 576
  layouts/arbitrary-seed8:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed9:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed10:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed11:
    collectives:
    - reduce(sum) team [3, 1, 0] root 3
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  layouts/arbitrary-seed12:
    collectives:
    - reduce_scatter(sum) team [2, 3, 1]
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 1] root 3
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 240
  layouts/arbitrary-seed13:
    collectives:
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 0] root 2
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 128
  layouts/arbitrary-seed14:
    collectives:
    - reduce(sum) team [1, 3] root 1
    - broadcast team [0, 1, 3, 2] root 1
    buffers:
    - reduce sends (1, 2, 0) receives (1, 2, 0)
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 2688
  layouts/arbitrary-seed15:
    collectives:
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [1, 3] root 1
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 2
    bytes: 140
  layouts/arbitrary-seed16:
    collectives:
    - allgather team [3, 2]
    - allgather team [1, 0]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 240
  layouts/arbitrary-seed17:
    collectives:
    - alltoall team [2, 1, 3, 0]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    bytes: 144
  layouts/arbitrary-seed18:
    collectives:
    - allreduce(sum) team [0, 2, 1]
    buffers:
    - allreduce sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1792
  layouts/arbitrary-seed19:
    collectives:
    - scatter team [2, 1, 0] root 0
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 960
  layouts/arbitrary-seed20:
    collectives:
    - reduce_scatter(max) team [2, 3, 0]
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 3] root 0
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 896
  layouts/arbitrary-seed21:
    collectives:
    - broadcast team [0, 3] root 3
    buffers:
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 240
  layouts/arbitrary-seed22:
    collectives:
    - alltoall team [1, 0, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 56
  layouts/arbitrary-seed23:
    collectives:
    - reduce_scatter(sum) team [0, 3]
    - reduce_scatter(sum) team [1, 2]
    - allgather team [0, 1]
    - allgather team [3, 2]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 2, 1)
    - allgather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1536
  layouts/arbitrary-seed24:
    collectives:
    - gather team [1, 0, 2, 3] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 672
  layouts/arbitrary-seed25:
    collectives:
    - reduce_scatter(sum) team [0, 3, 1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 384
  layouts/arbitrary-seed26:
    collectives:
    - allreduce(sum) team [1, 3, 0, 2]
    buffers:
    - allreduce sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 2016
  layouts/arbitrary-seed27:
    collectives:
    - reduce_scatter(sum) team [2, 1, 0]
    - sendrecv team [2, 0] root 2
    - sendrecv team [1, 2] root 1
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 96
  layouts/arbitrary-seed28:
    collectives:
    - reduce_scatter(sum) team [1, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 256
  layouts/arbitrary-seed29:
    collectives:
    - reduce_scatter(max) team [2, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 288
  layouts/arbitrary-seed30:
    collectives:
    - allreduce(sum) team [0, 3]
    - allreduce(sum) team [2, 1]
    - alltoall team [0, 2]
    - alltoall team [3, 1]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 448
  layouts/arbitrary-seed31:
    collectives: []
    buffers:
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed32:
    collectives:
    - allgather team [1, 0]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 336
  layouts/arbitrary-seed33:
    collectives: []
    buffers:
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed34:
    collectives:
    - allgather team [0, 3]
    - allgather team [2, 1]
    buffers:
    - allgather sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    bytes: 140
  layouts/arbitrary-seed35:
    collectives:
    - gather team [2, 0] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 240
  layouts/arbitrary-seed36:
    collectives:
    - allreduce(sum) team [0, 3]
    - allreduce(sum) team [1, 2]
    - gather team [3, 2] root 3
    - broadcast team [3, 1] root 3
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - broadcast sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 576
  layouts/arbitrary-seed37:
    collectives:
    - reduce_scatter(sum) team [0, 2]
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    buffers:
    - reduce_scatter sends (2, 1, 0) receives (2, 1, 0)
    - sendrecv sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1260
  layouts/arbitrary-seed38:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed39:
    collectives:
    - alltoall team [2, 1, 0, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1200
  layouts/arbitrary-seed40:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed41:
    collectives: []
    buffers:
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed42:
    collectives:
    - alltoall team [0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 192
  layouts/arbitrary-seed43:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed44:
    collectives:
    - alltoall team [0, 3, 1, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 32
  layouts/arbitrary-seed45:
    collectives:
    - alltoall team [3, 1, 2, 0]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 144
  layouts/arbitrary-seed46:
    collectives:
    - scatter team [2, 1, 3] root 3
    buffers:
    - scatter sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 840
  layouts/arbitrary-seed47:
    collectives:
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 2880
  layouts/arbitrary-seed48:
    collectives:
    - gather team [1, 2, 3, 0] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 768
  layouts/arbitrary-seed49:
    collectives:
    - gather team [2, 1] root 1
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 96
  layouts/arbitrary-seed50:
    collectives:
    - alltoall team [2, 1, 0]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 960
  layouts/arbitrary-seed51:
    collectives: []
    buffers:
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed52:
    collectives:
    - gather team [0, 2, 1, 3] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 64
  layouts/arbitrary-seed53:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed54:
    collectives:
    - allreduce(sum) team [3, 2, 1]
    buffers:
    - allreduce sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 7680
  layouts/arbitrary-seed55:
    collectives:
    - sendrecv team [1, 3] root 1
    - sendrecv team [1, 2] root 1
    - sendrecv team [1, 0] root 1
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 144
  layouts/arbitrary-seed56:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed57:
    collectives:
    - broadcast team [1, 2] root 2
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 48
  layouts/arbitrary-seed58:
    collectives:
    - allgather team [1, 2, 0, 3]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5760
  layouts/arbitrary-seed59:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed60:
    collectives:
    - alltoall team [2, 3, 0, 1]
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1440
  layouts/arbitrary-seed61:
    collectives:
    - alltoall team [1, 2, 0]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 560
  layouts/arbitrary-seed62:
    collectives:
    - scatter team [2, 3] root 3
    buffers:
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 384
  layouts/arbitrary-seed63:
    collectives:
    - allgather team [3, 1, 2]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 672
  layouts/arbitrary-seed64:
    collectives: []
    buffers:
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed65:
    collectives:
    - alltoall team [2, 1, 0, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 2
    bytes: 960
  layouts/arbitrary-seed66:
    collectives:
    - alltoall team [2, 1]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 960
  layouts/arbitrary-seed67:
    collectives:
    - reduce_scatter(sum) team [0, 1]
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 0] root 1
    - sendrecv team [1, 3] root 1
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 1760
  layouts/arbitrary-seed68:
    collectives:
    - allgather team [0, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1280
  layouts/arbitrary-seed69:
    collectives: []
    buffers:
    - output 0 (1, 2, 0)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed70:
    collectives:
    - gather team [2, 3] root 3
    - broadcast team [3, 0, 1, 2] root 3
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1680
  layouts/arbitrary-seed71:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 48
  layouts/arbitrary-seed72:
    collectives:
    - gather team [1, 3] root 1
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 672
  layouts/arbitrary-seed73:
    collectives:
    - reduce(sum) team [2, 3] root 2
    buffers:
    - reduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 1152
  layouts/arbitrary-seed74:
    collectives:
    - alltoall team [2, 0]
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 192
  layouts/arbitrary-seed75:
    collectives:
    - sendrecv team [1, 3] root 1
    - sendrecv team [0, 3] root 0
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 2] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [1, 0] root 1
    buffers:
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    bytes: 2048
  layouts/arbitrary-seed76:
    collectives:
    - reduce_scatter(sum) team [3, 1, 0, 2]
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 3] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [0, 2] root 0
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 200
  layouts/arbitrary-seed77:
    collectives: []
    buffers:
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed78:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [3, 0] root 3
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 40
  layouts/arbitrary-seed79:
    collectives:
    - allgather team [3, 1, 0]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 560
  layouts/arbitrary-seed80:
    collectives:
    - reduce_scatter(sum) team [3, 1]
    - reduce_scatter(sum) team [2, 0]
    - sendrecv team [3, 1] root 3
    - sendrecv team [2, 0] root 2
    - sendrecv team [0, 2] root 0
    buffers:
    - reduce_scatter sends (2, 0, 1) receives (2, 0, 1)
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2352
  layouts/arbitrary-seed81:
    collectives:
    - reduce_scatter(sum) team [2, 3, 1]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 768
  layouts/arbitrary-seed82:
    collectives:
    - allgather team [3, 2, 1]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 512
  layouts/arbitrary-seed83:
    collectives:
    - gather team [3, 0, 2] root 2
    - broadcast team [2, 1, 0] root 2
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1152
  layouts/arbitrary-seed84:
    collectives:
    - allgather team [0, 3]
    - allgather team [1, 2]
    buffers:
    - allgather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 3840
  layouts/arbitrary-seed85:
    collectives:
    - reduce_scatter(sum) team [0, 1, 3, 2]
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 4608
  layouts/arbitrary-seed86:
    collectives:
    - scatter team [3, 0, 2, 1] root 2
    buffers:
    - scatter sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 288
  layouts/arbitrary-seed87:
    collectives:
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [0, 3] root 0
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 768
  layouts/arbitrary-seed88:
    collectives:
    - alltoall team [1, 3, 0, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 96
  layouts/arbitrary-seed89:
    collectives:
    - reduce_scatter(sum) team [2, 0]
    buffers:
    - reduce_scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 224
  layouts/arbitrary-seed90:
    collectives:
    - reduce_scatter(sum) team [0, 1, 2, 3]
    - sendrecv team [1, 0] root 1
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 1] root 3
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 4128
  layouts/arbitrary-seed91:
    collectives:
    - reduce_scatter(max) team [1, 2]
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [2, 3] root 2
    buffers:
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 1120
  layouts/arbitrary-seed92:
    collectives:
    - allgather team [2, 3, 0, 1]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 384
  layouts/arbitrary-seed93:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  layouts/arbitrary-seed94:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 0
  layouts/arbitrary-seed95:
    collectives:
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 1] root 2
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 2, 1)
    copies: 1
    bytes: 288
  layouts/arbitrary-seed96:
    collectives:
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [1, 0]
    - sendrecv team [2, 1] root 2
    - sendrecv team [0, 3] root 0
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    bytes: 640
  layouts/arbitrary-seed97:
    collectives:
    - gather team [3, 1, 0, 2] root 0
    - broadcast team [0, 1, 3] root 0
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 912
  layouts/arbitrary-seed98:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - gather team [0, 2] root 0
    buffers:
    - allreduce sends (2, 1, 0) receives (2, 1, 0)
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    bytes: 3360
  layouts/arbitrary-seed99:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  shipped_faults/output_allocation:
    collectives: []
    buffers:
    - output 0 (1, 0)
    copies: 1
    bytes: 0
  shipped_faults/inner_axis_gather:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (1, 0)
    copies: 0
    bytes: 720
  shipped_faults/send_against_rank_order:
    collectives:
    - broadcast team [0, 1] root 1
    buffers:
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 48
  shipped_faults/last_of_three_dims:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1440
  shipped_faults/merged_dims:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  shipped_faults/sharded_unit_dim:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 96
  shipped_faults/mean_over_sharded_dim:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0,) receives (0,)
    - output 0 (0,)
    copies: 0
    bytes: 72
  shipped_faults/row_parallel_linear:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 360
  shipped_faults/one_mesh_axis_changes:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 1
    bytes: 96
  shipped_faults/permuted_column_parallel:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  shipped_faults/overlapping_teams:
    collectives:
    - allgather team [0, 1, 2]
    - scatter team [3, 1] root 1
    - allgather team [3, 1]
    - scatter team [2, 0, 3] root 3
    - allgather team [2, 0, 3]
    - scatter team [1, 2] root 2
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - scatter sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - scatter sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - scatter sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 640
  shipped_faults/negative_maximum:
    collectives:
    - reduce(max) team [0, 1, 2] root 2
    buffers:
    - reduce sends (0,) receives (0,)
    - output 0 (0,)
    copies: 0
    bytes: 40
  shipped_faults/short_shard_strides:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  shipped_faults/rows_to_columns:
    collectives:
    - alltoall team [0, 1]
    buffers:
    - alltoall sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 1
    bytes: 32
  shipped_faults/transposed_send:
    collectives:
    - broadcast team [1, 0] root 0
    buffers:
    - broadcast sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 64
  shipped_faults/column_with_gaps:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0,) receives (0,)
    - output 0 (0,)
    copies: 1
    bytes: 96
  shipped_faults/uneven_round_trip:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 600
  shipped_faults/ten_rows_on_four:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  shipped_faults/nested_uneven_split:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 180
  shipped_faults/reshape_across_shards:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 1
    bytes: 288
  shipped_faults/scalar_after_sum:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0,) receives (0,)
    - output 0 (0,)
    copies: 0
    bytes: 72
  shipped_faults/relu_after_sum:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0,) receives (0,)
    - output 0 (0,)
    copies: 0
    bytes: 120
  shipped_faults/sum_of_averages:
    collectives:
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0,)
    copies: 0
    bytes: 192
  shipped_faults/replicas_of_a_sum:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 3456
  shipped_faults/reversed_mesh:
    collectives:
    - allgather team [3, 2, 1, 0]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 288
  shipped_faults/unit_mesh_axis:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  shipped_faults/weight_gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 360
  shipped_faults/axis_on_both_operands:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 480
  shipped_faults/average_on_three:
    collectives:
    - allreduce(sum) team [0, 1, 2]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 320
  shipped_faults/pencil_transpose:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1152
  gemm/column-dp2-tp2-forward-float32:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  gemm/column-dp2-tp2-forward-bfloat16:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  gemm/column-dp2-tp2-backward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 2688
  gemm/column-dp2-tp2-backward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 1344
  gemm/column-dp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 768
  gemm/column-dp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 384
  gemm/column-dp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 2688
  gemm/column-dp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 1344
  gemm/row-dp2-tp2-forward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  gemm/row-dp2-tp2-forward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  gemm/row-dp2-tp2-backward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 2176
  gemm/row-dp2-tp2-backward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 1088
  gemm/row-dp2-tp2-sp-forward-float32:
    collectives:
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  gemm/row-dp2-tp2-sp-forward-bfloat16:
    collectives:
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 384
  gemm/row-dp2-tp2-sp-backward-float32:
    collectives:
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 1
    bytes: 2240
  gemm/row-dp2-tp2-sp-backward-bfloat16:
    collectives:
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 1
    bytes: 1120
  gemm/mlp-dp2-tp2-forward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  gemm/mlp-dp2-tp2-forward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  gemm/mlp-dp2-tp2-backward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    bytes: 5376
  gemm/mlp-dp2-tp2-backward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    bytes: 2688
  gemm/mlp-dp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1536
  gemm/mlp-dp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 768
  gemm/mlp-dp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 3
    bytes: 5440
  gemm/mlp-dp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 3
    bytes: 2720
  gemm/attention-dp2-tp2-forward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  gemm/attention-dp2-tp2-forward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  gemm/attention-dp2-tp2-backward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    bytes: 5440
  gemm/attention-dp2-tp2-backward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    bytes: 2720
  gemm/attention-dp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1536
  gemm/attention-dp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 768
  gemm/attention-dp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 3
    bytes: 5504
  gemm/attention-dp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 3
    bytes: 2752
  gemm/block-dp2-tp2-forward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3072
  gemm/block-dp2-tp2-forward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  gemm/block-dp2-tp2-backward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 0
    bytes: 11200
  gemm/block-dp2-tp2-backward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 0
    bytes: 5792
  gemm/block-dp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3072
  gemm/block-dp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1536
  gemm/block-dp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 1
    bytes: 11520
  gemm/block-dp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 1
    bytes: 6048
  gemm/column-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 512
  gemm/column-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 256
  gemm/column-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 2688
  gemm/column-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 1344
  gemm/column-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1280
  gemm/column-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 640
  gemm/column-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 4
    bytes: 2688
  gemm/column-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 4
    bytes: 1344
  gemm/row-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1792
  gemm/row-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 896
  gemm/row-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 2176
  gemm/row-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 1088
  gemm/row-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1024
  gemm/row-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 512
  gemm/row-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 1
    bytes: 2240
  gemm/row-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 1
    bytes: 1120
  gemm/mlp-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2560
  gemm/mlp-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1280
  gemm/mlp-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 5376
  gemm/mlp-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 2688
  gemm/mlp-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2560
  gemm/mlp-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1280
  gemm/mlp-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 5
    bytes: 5440
  gemm/mlp-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 5
    bytes: 2720
  gemm/attention-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2560
  gemm/attention-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1280
  gemm/attention-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 5440
  gemm/attention-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 2720
  gemm/attention-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2560
  gemm/attention-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 1280
  gemm/attention-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 5
    bytes: 5504
  gemm/attention-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 5
    bytes: 2752
  gemm/block-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 5120
  gemm/block-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2560
  gemm/block-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 4
    bytes: 11200
  gemm/block-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 4
    bytes: 5792
  gemm/block-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 5120
  gemm/block-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 2560
  gemm/block-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 5
    bytes: 11520
  gemm/block-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 5
    bytes: 6048
  gemm/block-pp2-tp2-forward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - broadcast team [2, 3, 0] root 0
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 7680
  gemm/block-pp2-tp2-forward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - broadcast team [2, 3, 0] root 0
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3840
  gemm/block-pp2-tp2-backward-float32:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - broadcast team [2, 3, 0] root 0
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - broadcast team [0, 1, 2] root 2
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 0
    bytes: 15360
  gemm/block-pp2-tp2-backward-bfloat16:
    collectives:
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - broadcast team [2, 3, 0] root 0
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - broadcast team [0, 1, 2] root 2
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 0
    bytes: 7680
  gemm/block-pp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 6912
  gemm/block-pp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3456
  gemm/block-pp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 1
    bytes: 14464
  gemm/block-pp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allgather team [0, 1]
    - reduce_scatter(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [2, 3]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 1
    bytes: 7424
  gemm/column-dp2-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1024
  gemm/column-dp2-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 512
  gemm/column-dp2-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 4992
  gemm/column-dp2-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 2496
  gemm/column-dp2-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1792
  gemm/column-dp2-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 896
  gemm/column-dp2-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 4992
  gemm/column-dp2-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 2
    bytes: 2496
  gemm/row-dp2-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2048
  gemm/row-dp2-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1024
  gemm/row-dp2-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 3456
  gemm/row-dp2-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 1728
  gemm/row-dp2-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1280
  gemm/row-dp2-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 640
  gemm/row-dp2-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 3520
  gemm/row-dp2-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    bytes: 1760
  gemm/mlp-dp2-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 3584
  gemm/mlp-dp2-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1792
  gemm/mlp-dp2-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 9984
  gemm/mlp-dp2-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 4992
  gemm/mlp-dp2-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 3584
  gemm/mlp-dp2-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1792
  gemm/mlp-dp2-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 10048
  gemm/mlp-dp2-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 5024
  gemm/attention-dp2-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 3584
  gemm/attention-dp2-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1792
  gemm/attention-dp2-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 10176
  gemm/attention-dp2-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 5088
  gemm/attention-dp2-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 3584
  gemm/attention-dp2-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 1792
  gemm/attention-dp2-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 10240
  gemm/attention-dp2-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    bytes: 5120
  gemm/block-dp2-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 7168
  gemm/block-dp2-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 3584
  gemm/block-dp2-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 4
    bytes: 21312
  gemm/block-dp2-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 4
    bytes: 11232
  gemm/block-dp2-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 7168
  gemm/block-dp2-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 3584
  gemm/block-dp2-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 4
    bytes: 21632
  gemm/block-dp2-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 2, 4, 6]
    - allreduce(sum) team [1, 3, 5, 7]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [0, 4]
    - allreduce(sum) team [1, 5]
    - allreduce(sum) team [2, 6]
    - allreduce(sum) team [3, 7]
    - allreduce(sum) team [0, 1, 2, 3, 4, 5, 6, 7]
    buffers:
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    copies: 4
    bytes: 11488
  gemm/block-pp2-fsdp2-tp2-forward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 4
    bytes: 11776
  gemm/block-pp2-fsdp2-tp2-forward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 4
    bytes: 5888
  gemm/block-pp2-fsdp2-tp2-backward-float32:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 8
    bytes: 25472
  gemm/block-pp2-fsdp2-tp2-backward-bfloat16:
    collectives:
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - allreduce(sum) team [4, 5]
    - allreduce(sum) team [6, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 1]
    - allreduce(sum) team [2, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 8
    bytes: 13120
  gemm/block-pp2-fsdp2-tp2-sp-forward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 4
    bytes: 11008
  gemm/block-pp2-fsdp2-tp2-sp-forward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 4
    bytes: 5504
  gemm/block-pp2-fsdp2-tp2-sp-backward-float32:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [4, 5, 6, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 9
    bytes: 24576
  gemm/block-pp2-fsdp2-tp2-sp-backward-bfloat16:
    collectives:
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - allgather team [0, 2]
    - allgather team [1, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - allgather team [4, 6]
    - allgather team [5, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - allgather team [4, 5]
    - allgather team [6, 7]
    - reduce_scatter(sum) team [4, 5]
    - reduce_scatter(sum) team [6, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allgather team [0, 1]
    - allgather team [2, 3]
    - reduce_scatter(sum) team [0, 1]
    - reduce_scatter(sum) team [2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 2]
    - allreduce(sum) team [1, 3]
    - reduce_scatter(sum) team [0, 2]
    - reduce_scatter(sum) team [1, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 6]
    - allreduce(sum) team [5, 7]
    - reduce_scatter(sum) team [4, 6]
    - reduce_scatter(sum) team [5, 7]
    - allreduce(sum) team [4, 5, 6, 7]
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - sendrecv sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0,) receives (0,)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - reduce_scatter sends (0, 1) receives (0, 1)
    - allreduce sends (0,) receives (0,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0,)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    - output 6 (0, 1)
    - output 7 (0,)
    - output 8 (0,)
    - output 9 (0, 1)
    - output 10 (0,)
    - output 11 (0, 1)
    - output 12 (0,)
    - output 13 (0,)
    - output 14 (0,)
    - output 15 (0, 1)
    - output 16 (0,)
    - output 17 (0, 1)
    - output 18 (0,)
    - output 19 (0,)
    - output 20 (0, 1)
    - output 21 (0,)
    - output 22 (0, 1)
    - output 23 (0,)
    copies: 9
    bytes: 12864
  transformer_ops/matmul-batch-even:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  transformer_ops/matmul-batch-uneven-with-gradient:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    copies: 0
    bytes: 0
  transformer_ops/matmul-contracted-even:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 576
  transformer_ops/matmul-contracted-uneven-with-gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    copies: 0
    bytes: 576
  transformer_ops/softmax-even:
    collectives:
    - allreduce(max) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  transformer_ops/softmax-uneven-with-gradient:
    collectives:
    - allreduce(max) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    - output 1 (0, 1)
    copies: 0
    bytes: 216
  transformer_ops/layer_norm-even:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 144
  transformer_ops/layer_norm-uneven-with-gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    - output 1 (0, 1)
    - output 2 (0,)
    - output 3 (0,)
    copies: 0
    bytes: 288
  transformer_ops/rms_norm-even:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    bytes: 72
  transformer_ops/rms_norm-uneven-with-gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    - output 1 (0, 1)
    - output 2 (0,)
    copies: 0
    bytes: 144
  transformer_ops/gelu-even:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  transformer_ops/gelu-uneven-with-gradient:
    collectives: []
    buffers:
    - output 0 (0, 1)
    - output 1 (0, 1)
    copies: 0
    bytes: 0
  transformer_ops/gelu-tanh-even:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  transformer_ops/gelu-tanh-uneven-with-gradient:
    collectives: []
    buffers:
    - output 0 (0, 1)
    - output 1 (0, 1)
    copies: 0
    bytes: 0
  transformer_ops/silu-even:
    collectives: []
    buffers:
    - output 0 (0, 1)
    copies: 0
    bytes: 0
  transformer_ops/silu-uneven-with-gradient:
    collectives: []
    buffers:
    - output 0 (0, 1)
    - output 1 (0, 1)
    copies: 0
    bytes: 0
  transformer_ops/embedding-rows-even:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1728
  transformer_ops/embedding-rows-uneven-with-gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    - output 1 (0, 1)
    copies: 0
    bytes: 1728
  transformer_ops/embedding-tokens-even:
    collectives: []
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 0
  transformer_ops/embedding-tokens-uneven-with-gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1) receives (0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1)
    copies: 0
    bytes: 432
  transformer_ops/slice-even:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 1
    bytes: 288
  transformer_ops/slice-uneven-with-gradient:
    collectives:
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    - output 1 (0, 1)
    copies: 1
    bytes: 180
  transformer_ops/cat-even:
    collectives:
    - allgather team [0, 1, 2, 3]
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (1, 0)
    - output 0 (0, 1)
    copies: 1
    bytes: 432
  transformer_ops/cat-uneven-with-gradient:
    collectives:
    - allgather team [0, 1, 2, 3]
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (0, 1) receives (1, 0)
    - output 0 (0, 1)
    - output 1 (0, 1)
    - output 2 (0, 1)
    copies: 1
    bytes: 324
  transformer_ops/attention-sequence-even:
    collectives:
    - allgather team [0, 1, 2, 3]
    - allgather team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allgather sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    copies: 2
    bytes: 1536
  transformer_ops/attention-sequence-uneven-with-gradient:
    collectives:
    - allgather team [0, 1, 2, 3]
    - allgather team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - reduce_scatter(sum) team [0, 1, 2, 3]
    buffers:
    - allgather sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allgather sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    - output 1 (0, 1, 2, 3)
    - output 2 (0, 1, 2, 3)
    - output 3 (0, 1, 2, 3)
    copies: 3
    bytes: 2400
  transformer_ops/attention-keys-even:
    collectives:
    - allreduce(max) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    copies: 0
    bytes: 2304
  transformer_ops/attention-keys-uneven-with-gradient:
    collectives:
    - allreduce(max) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    - output 1 (0, 1, 2, 3)
    - output 2 (0, 1, 2, 3)
    - output 3 (0, 1, 2, 3)
    copies: 0
    bytes: 2640
  transformer_ops/attention-head_size-even:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    copies: 0
    bytes: 432
  transformer_ops/attention-head_size-uneven-with-gradient:
    collectives:
    - allreduce(sum) team [0, 1, 2, 3]
    - allreduce(sum) team [0, 1, 2, 3]
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    - output 1 (0, 1, 2, 3)
    - output 2 (0, 1, 2, 3)
    - output 3 (0, 1, 2, 3)
    copies: 0
    bytes: 864
  pencil/fft-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 13824
  pencil/fft-prime-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 11760
  pencil/ifft-prime-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5880
  pencil/rfft-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 1
    bytes: 7488
  pencil/irfft-odd-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2880
  pencil/round-trip-empty-shards-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 48
  pencil/fft-gradient-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5880
  pencil/derivative-gradient-1x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 4
    bytes: 13824
  pencil/halo-periodic-1x4:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1344
  pencil/halo-walls-uneven-1x4:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 1440
  pencil/halo-gradient-1x4:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 432
  pencil/fft-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    bytes: 13824
  pencil/fft-prime-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 11856
  pencil/ifft-prime-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5928
  pencil/rfft-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 1
    bytes: 7488
  pencil/irfft-odd-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 2880
  pencil/round-trip-empty-shards-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 64
  pencil/fft-gradient-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    bytes: 5928
  pencil/derivative-gradient-4x1:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [0, 1, 2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 4
    bytes: 13824
  pencil/halo-periodic-4x1:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 768
  pencil/halo-walls-uneven-4x1:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 1008
  pencil/halo-gradient-4x1:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 1344
  pencil/fft-2x2:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 18432
  pencil/fft-prime-2x2:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 15856
  pencil/ifft-prime-2x2:
    collectives:
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 7928
  pencil/rfft-2x2:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 2
    bytes: 9984
  pencil/irfft-odd-2x2:
    collectives:
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 4272
  pencil/round-trip-empty-shards-2x2:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 80
  pencil/fft-gradient-2x2:
    collectives:
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 7928
  pencil/derivative-gradient-2x2:
    collectives:
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 2]
    - alltoall team [1, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 8
    bytes: 20736
  pencil/halo-periodic-2x2:
    collectives:
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [2, 3] root 2
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2112
  pencil/halo-walls-uneven-2x2:
    collectives:
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 0] root 1
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 1968
  pencil/halo-gradient-2x2:
    collectives:
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 0] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3192
  pencil/fft-2x3:
    collectives:
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 21504
  pencil/fft-prime-2x3:
    collectives:
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 18432
  pencil/ifft-prime-2x3:
    collectives:
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 9216
  pencil/rfft-2x3:
    collectives:
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 2
    bytes: 11648
  pencil/irfft-odd-2x3:
    collectives:
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 4992
  pencil/round-trip-empty-shards-2x3:
    collectives:
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 80
  pencil/fft-gradient-2x3:
    collectives:
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 9216
  pencil/derivative-gradient-2x3:
    collectives:
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 3]
    - alltoall team [1, 4]
    - alltoall team [2, 5]
    - alltoall team [0, 1, 2]
    - alltoall team [3, 4, 5]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 8
    bytes: 24192
  pencil/halo-periodic-2x3:
    collectives:
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 4] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [5, 3] root 5
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [0, 2] root 0
    - sendrecv team [4, 3] root 4
    - sendrecv team [5, 4] root 5
    - sendrecv team [3, 5] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3168
  pencil/halo-walls-uneven-2x3:
    collectives:
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 4] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [5, 3] root 5
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [0, 2] root 0
    - sendrecv team [4, 3] root 4
    - sendrecv team [5, 4] root 5
    - sendrecv team [3, 5] root 3
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [3, 4] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [4, 3] root 4
    - sendrecv team [5, 4] root 5
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 3288
  pencil/halo-gradient-2x3:
    collectives:
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [3, 4] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [4, 3] root 4
    - sendrecv team [5, 4] root 5
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 1] root 4
    - sendrecv team [5, 2] root 5
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 4] root 1
    - sendrecv team [2, 5] root 2
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5040
  pencil/fft-2x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 23040
  pencil/fft-prime-2x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 19664
  pencil/ifft-prime-2x4:
    collectives:
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 9832
  pencil/rfft-2x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 2
    bytes: 12480
  pencil/irfft-odd-2x4:
    collectives:
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 4992
  pencil/round-trip-empty-shards-2x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 80
  pencil/fft-gradient-2x4:
    collectives:
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 9832
  pencil/derivative-gradient-2x4:
    collectives:
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 4]
    - alltoall team [1, 5]
    - alltoall team [2, 6]
    - alltoall team [3, 7]
    - alltoall team [0, 1, 2, 3]
    - alltoall team [4, 5, 6, 7]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 8
    bytes: 24192
  pencil/halo-periodic-2x4:
    collectives:
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [5, 6] root 5
    - sendrecv team [6, 7] root 6
    - sendrecv team [7, 4] root 7
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    - sendrecv team [5, 4] root 5
    - sendrecv team [6, 5] root 6
    - sendrecv team [7, 6] root 7
    - sendrecv team [4, 7] root 4
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 4224
  pencil/halo-walls-uneven-2x4:
    collectives:
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 5] root 4
    - sendrecv team [5, 6] root 5
    - sendrecv team [6, 7] root 6
    - sendrecv team [7, 4] root 7
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [0, 3] root 0
    - sendrecv team [5, 4] root 5
    - sendrecv team [6, 5] root 6
    - sendrecv team [7, 6] root 7
    - sendrecv team [4, 7] root 4
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [4, 5] root 4
    - sendrecv team [5, 6] root 5
    - sendrecv team [6, 7] root 6
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [5, 4] root 5
    - sendrecv team [6, 5] root 6
    - sendrecv team [7, 6] root 7
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 4608
  pencil/halo-gradient-2x4:
    collectives:
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - sendrecv team [0, 1] root 0
    - sendrecv team [1, 2] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [4, 5] root 4
    - sendrecv team [5, 6] root 5
    - sendrecv team [6, 7] root 6
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 1] root 2
    - sendrecv team [3, 2] root 3
    - sendrecv team [5, 4] root 5
    - sendrecv team [6, 5] root 6
    - sendrecv team [7, 6] root 7
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [4, 0] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [6, 2] root 6
    - sendrecv team [7, 3] root 7
    - sendrecv team [0, 4] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [2, 6] root 2
    - sendrecv team [3, 7] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 6888
  pencil/fft-2x2-permuted:
    collectives:
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 18432
  pencil/fft-prime-2x2-permuted:
    collectives:
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 15856
  pencil/ifft-prime-2x2-permuted:
    collectives:
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 7928
  pencil/rfft-2x2-permuted:
    collectives:
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 2
    bytes: 9984
  pencil/irfft-odd-2x2-permuted:
    collectives:
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 4272
  pencil/round-trip-empty-shards-2x2-permuted:
    collectives:
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 80
  pencil/fft-gradient-2x2-permuted:
    collectives:
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 7928
  pencil/derivative-gradient-2x2-permuted:
    collectives:
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 3]
    - alltoall team [0, 1]
    - alltoall team [2, 0]
    - alltoall team [3, 1]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 8
    bytes: 20736
  pencil/halo-periodic-2x2-permuted:
    collectives:
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [0, 2] root 0
    - sendrecv team [3, 1] root 3
    - sendrecv team [1, 3] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [1, 3] root 1
    - sendrecv team [3, 1] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 2112
  pencil/halo-walls-uneven-2x2-permuted:
    collectives:
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 0] root 2
    - sendrecv team [0, 2] root 0
    - sendrecv team [3, 1] root 3
    - sendrecv team [1, 3] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [1, 3] root 1
    - sendrecv team [3, 1] root 3
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 1968
  pencil/halo-gradient-2x2-permuted:
    collectives:
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 1] root 3
    - sendrecv team [0, 2] root 0
    - sendrecv team [1, 3] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 0] root 1
    - sendrecv team [2, 3] root 2
    - sendrecv team [0, 1] root 0
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3192
  pencil/fft-2x3-permuted:
    collectives:
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    bytes: 21504
  pencil/fft-prime-2x3-permuted:
    collectives:
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 18432
  pencil/ifft-prime-2x3-permuted:
    collectives:
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 9216
  pencil/rfft-2x3-permuted:
    collectives:
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    copies: 2
    bytes: 11648
  pencil/irfft-odd-2x3-permuted:
    collectives:
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 4992
  pencil/round-trip-empty-shards-2x3-permuted:
    collectives:
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (1, 2, 0)
    - output 1 (0, 1, 2)
    - output 2 (0, 1, 2)
    - output 3 (0, 1, 2)
    - output 4 (0, 1, 2)
    copies: 0
    bytes: 80
  pencil/fft-gradient-2x3-permuted:
    collectives:
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    bytes: 9216
  pencil/derivative-gradient-2x3-permuted:
    collectives:
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 1]
    - alltoall team [0, 5]
    - alltoall team [3, 2]
    - alltoall team [4, 0, 3]
    - alltoall team [1, 5, 2]
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 8
    bytes: 24192
  pencil/halo-periodic-2x3-permuted:
    collectives:
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [4, 0] root 4
    - sendrecv team [0, 3] root 0
    - sendrecv team [3, 4] root 3
    - sendrecv team [1, 5] root 1
    - sendrecv team [5, 2] root 5
    - sendrecv team [2, 1] root 2
    - sendrecv team [0, 4] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 3] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [2, 5] root 2
    - sendrecv team [1, 2] root 1
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 3168
  pencil/halo-walls-uneven-2x3-permuted:
    collectives:
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [4, 0] root 4
    - sendrecv team [0, 3] root 0
    - sendrecv team [3, 4] root 3
    - sendrecv team [1, 5] root 1
    - sendrecv team [5, 2] root 5
    - sendrecv team [2, 1] root 2
    - sendrecv team [0, 4] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [4, 3] root 4
    - sendrecv team [5, 1] root 5
    - sendrecv team [2, 5] root 2
    - sendrecv team [1, 2] root 1
    - sendrecv team [4, 0] root 4
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [5, 2] root 5
    - sendrecv team [0, 4] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [5, 1] root 5
    - sendrecv team [2, 5] root 2
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    copies: 0
    bytes: 3288
  pencil/halo-gradient-2x3-permuted:
    collectives:
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [4, 0] root 4
    - sendrecv team [0, 3] root 0
    - sendrecv team [1, 5] root 1
    - sendrecv team [5, 2] root 5
    - sendrecv team [0, 4] root 0
    - sendrecv team [3, 0] root 3
    - sendrecv team [5, 1] root 5
    - sendrecv team [2, 5] root 2
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [1, 4] root 1
    - sendrecv team [5, 0] root 5
    - sendrecv team [2, 3] root 2
    - sendrecv team [4, 1] root 4
    - sendrecv team [0, 5] root 0
    - sendrecv team [3, 2] root 3
    buffers:
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - sendrecv sends (0, 1, 2, 3) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2)
    copies: 0
    bytes: 5040
