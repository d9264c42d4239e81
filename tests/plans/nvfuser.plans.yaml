version: 2
executor: nvfuser
release: 0.2.36+git7e04d26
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
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-0-to-0-dim1:
    buffers:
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
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/gather-1-to-1-dim1:
    buffers:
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [0, 2, 3]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2, 3]  spec (-, x, -) to mesh [1, 0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 2, 3]  spec (-, x, -) to mesh [1, 0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [0, 2, 3]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [0]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [1]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [0, 1, 2, 3]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [0, 2, 3]  spec (-, -, -)'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-0-dim1:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-1-dim0:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-0-to-1-dim1:
    buffers:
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
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-0-dim1:
    buffers:
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-1-dim0:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  pipeline/scatter-1-to-1-dim1:
    buffers:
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-1-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-023-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-012-to-021:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-012-to-102:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-012-to-120:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-012-to-201:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-012-to-210:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-021-to-012:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-021-to-021:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-021-to-102:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-021-to-120:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-021-to-201:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-021-to-210:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-102-to-012:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-102-to-021:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-102-to-102:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-102-to-120:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-102-to-201:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-102-to-210:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-120-to-012:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-120-to-021:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-120-to-102:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-120-to-120:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-120-to-201:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-120-to-210:
    buffers:
    - gather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-201-to-012:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-201-to-021:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-201-to-102:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-201-to-120:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-201-to-201:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-201-to-210:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-210-to-012:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-210-to-021:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-210-to-102:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-210-to-120:
    buffers:
    - gather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-210-to-201:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim0-210-to-210:
    buffers:
    - gather sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-012-to-012:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-012-to-021:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-012-to-102:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-012-to-120:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-012-to-201:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-012-to-210:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-021-to-012:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-021-to-021:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-021-to-102:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-021-to-120:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-021-to-201:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-021-to-210:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-102-to-012:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-102-to-021:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-102-to-102:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-102-to-120:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-102-to-201:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-102-to-210:
    buffers:
    - gather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-120-to-012:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-120-to-021:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-120-to-102:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-120-to-120:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-120-to-201:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-120-to-210:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-201-to-012:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-201-to-021:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-201-to-102:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-201-to-120:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-201-to-201:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-201-to-210:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-210-to-012:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-210-to-021:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-210-to-102:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-210-to-120:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-210-to-201:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim1-210-to-210:
    buffers:
    - gather sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-012-to-012:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-012-to-021:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-012-to-102:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-012-to-120:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-012-to-201:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-012-to-210:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-021-to-012:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-021-to-021:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-021-to-102:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-021-to-120:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-021-to-201:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-021-to-210:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-102-to-012:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-102-to-021:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-102-to-102:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-102-to-120:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-102-to-201:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-102-to-210:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-120-to-012:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-120-to-021:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-120-to-102:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-120-to-120:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-120-to-201:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-120-to-210:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-201-to-012:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-201-to-021:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-201-to-102:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-201-to-120:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-201-to-201:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-201-to-210:
    buffers:
    - gather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-210-to-012:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-210-to-021:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-210-to-102:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-210-to-120:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-210-to-201:
    buffers:
    - gather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/orders-gather-dim2-210-to-210:
    buffers:
    - gather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-012-to-210:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-021-to-012:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-021-to-120:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-102-to-210:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-120-to-210:
    buffers:
    - allgather sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-201-to-012:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-201-to-120:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim0-210-to-120:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-012-to-201:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-012-to-210:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-021-to-201:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-021-to-210:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-102-to-201:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-102-to-210:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-120-to-012:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-120-to-021:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-120-to-102:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-201-to-021:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-201-to-102:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-210-to-021:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim1-210-to-102:
    buffers:
    - allgather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-012-to-120:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-021-to-120:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-102-to-012:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-102-to-021:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-120-to-021:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-201-to-120:
    buffers:
    - allgather sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-210-to-012:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-210-to-021:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-allgather-dim2-210-to-210:
    buffers:
    - allgather sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
  layouts/orders-scatter-dim0-012-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-012-to-021:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-012-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-012-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-012-to-201:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-012-to-210:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-021-to-012:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-021-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-021-to-102:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-021-to-120:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-021-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-021-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-102-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-102-to-021:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-102-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-102-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-102-to-201:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-102-to-210:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-120-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-120-to-021:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-120-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-120-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-120-to-201:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-120-to-210:
    buffers:
    - scatter sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-201-to-012:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-201-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-201-to-102:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-201-to-120:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-201-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-201-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-210-to-012:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-210-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-210-to-102:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-210-to-120:
    buffers:
    - scatter sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-scatter-dim0-210-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim0-210-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-012-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-012-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-012-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-012-to-120:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-012-to-201:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-012-to-210:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-021-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-021-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-021-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-021-to-120:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-021-to-201:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-021-to-210:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-102-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-102-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-102-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-102-to-120:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-102-to-201:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-102-to-210:
    buffers:
    - scatter sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-120-to-012:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-120-to-021:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-120-to-102:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-120-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-120-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-120-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-201-to-012:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-201-to-021:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-201-to-102:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-201-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-201-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-201-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-210-to-012:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-210-to-021:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-210-to-102:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-scatter-dim1-210-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-210-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim1-210-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-012-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-012-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-012-to-102:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-012-to-120:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-012-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-012-to-210:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-021-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-021-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-021-to-102:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-021-to-120:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-021-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-021-to-210:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-102-to-012:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-102-to-021:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-102-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-102-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-102-to-201:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-102-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-120-to-012:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-120-to-021:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 2
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-120-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-120-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-120-to-201:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-120-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-201-to-012:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-201-to-021:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-201-to-102:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-201-to-120:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (1, 2, 0)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-201-to-201:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-201-to-210:
    buffers:
    - scatter sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-210-to-012:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-210-to-021:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (0, 2, 1)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-210-to-102:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-210-to-120:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/orders-scatter-dim2-210-to-201:
    buffers:
    - scatter sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-scatter-dim2-210-to-210:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-012-to-102:
    buffers:
    - broadcast sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-012-to-120:
    buffers:
    - broadcast sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-012-to-201:
    buffers:
    - broadcast sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-012-to-210:
    buffers:
    - broadcast sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-021-to-012:
    buffers:
    - broadcast sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-021-to-120:
    buffers:
    - broadcast sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-021-to-201:
    buffers:
    - broadcast sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-021-to-210:
    buffers:
    - broadcast sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-102-to-012:
    buffers:
    - broadcast sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-102-to-021:
    buffers:
    - broadcast sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-102-to-201:
    buffers:
    - broadcast sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-102-to-210:
    buffers:
    - broadcast sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-120-to-012:
    buffers:
    - broadcast sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-120-to-021:
    buffers:
    - broadcast sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-120-to-102:
    buffers:
    - broadcast sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-120-to-210:
    buffers:
    - broadcast sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-201-to-012:
    buffers:
    - broadcast sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-201-to-021:
    buffers:
    - broadcast sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-201-to-102:
    buffers:
    - broadcast sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-201-to-120:
    buffers:
    - broadcast sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-210-to-012:
    buffers:
    - broadcast sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-210-to-021:
    buffers:
    - broadcast sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-210-to-102:
    buffers:
    - broadcast sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-210-to-120:
    buffers:
    - broadcast sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
  layouts/orders-broadcast-dim0-210-to-201:
    buffers:
    - broadcast sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-012-to-021:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-012-to-102:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-012-to-120:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-012-to-201:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-012-to-210:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-021-to-012:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-021-to-021:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-021-to-102:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-021-to-120:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-021-to-201:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-021-to-210:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-102-to-012:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-102-to-021:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-102-to-102:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-102-to-120:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-102-to-201:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-102-to-210:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-120-to-012:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-120-to-021:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-120-to-102:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-120-to-120:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-120-to-201:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-120-to-210:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-201-to-012:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-201-to-021:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-201-to-102:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-201-to-120:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-201-to-201:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-201-to-210:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-210-to-012:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-210-to-021:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-210-to-102:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-210-to-120:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-210-to-201:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim0-210-to-210:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/orders-alltoall-dim1-012-to-012:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-012-to-021:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-012-to-102:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-012-to-120:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-012-to-201:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-012-to-210:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-021-to-012:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-021-to-021:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-021-to-102:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-021-to-120:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-021-to-201:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-021-to-210:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-102-to-012:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-102-to-021:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-102-to-102:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-102-to-120:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-102-to-201:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-102-to-210:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-120-to-012:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-120-to-021:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-120-to-102:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-120-to-120:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-120-to-201:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-120-to-210:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-201-to-012:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-201-to-021:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-201-to-102:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-201-to-120:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-201-to-201:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-201-to-210:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-210-to-012:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-210-to-021:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-210-to-102:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-210-to-120:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-210-to-201:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim1-210-to-210:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/orders-alltoall-dim2-012-to-012:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-012-to-021:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-012-to-102:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-012-to-120:
    buffers:
    - alltoall sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-012-to-201:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-012-to-210:
    buffers:
    - alltoall sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-021-to-012:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-021-to-021:
    buffers:
    - alltoall sends (0, 2, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-021-to-102:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-021-to-120:
    buffers:
    - alltoall sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-021-to-201:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-021-to-210:
    buffers:
    - alltoall sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-102-to-012:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-102-to-021:
    buffers:
    - alltoall sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-102-to-102:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-102-to-120:
    buffers:
    - alltoall sends (1, 0, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-102-to-201:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-102-to-210:
    buffers:
    - alltoall sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-120-to-012:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-120-to-021:
    buffers:
    - alltoall sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-120-to-102:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-120-to-120:
    buffers:
    - alltoall sends (1, 2, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-120-to-201:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-120-to-210:
    buffers:
    - alltoall sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-201-to-012:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-201-to-021:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-201-to-102:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-201-to-120:
    buffers:
    - alltoall sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-201-to-201:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-201-to-210:
    buffers:
    - alltoall sends (2, 0, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-210-to-012:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-210-to-021:
    buffers:
    - alltoall sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-210-to-102:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-210-to-120:
    buffers:
    - alltoall sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-210-to-201:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/orders-alltoall-dim2-210-to-210:
    buffers:
    - alltoall sends (2, 1, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-012-to-102:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-012-to-120:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-012-to-201:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-012-to-210:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-021-to-012:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-021-to-120:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-021-to-201:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-021-to-210:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-102-to-012:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-102-to-021:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-102-to-201:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-102-to-210:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-120-to-012:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-120-to-021:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-120-to-102:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-120-to-210:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-201-to-012:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-201-to-021:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-201-to-102:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-201-to-120:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-210-to-012:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-210-to-021:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-210-to-102:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-210-to-120:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
  layouts/orders-sendrecv-dim0-210-to-201:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-012-to-102:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-012-to-120:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-012-to-201:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-012-to-210:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-021-to-012:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-021-to-120:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-021-to-201:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-021-to-210:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-102-to-012:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-102-to-021:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-102-to-201:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-102-to-210:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-120-to-012:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-120-to-021:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-120-to-102:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-120-to-210:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-201-to-012:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-201-to-021:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-201-to-102:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-201-to-120:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-210-to-012:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-210-to-021:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-210-to-102:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-210-to-120:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
  layouts/orders-sendrecv-dim1-210-to-201:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-012-to-102:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-012-to-120:
    buffers:
    - sendrecv sends (0, 1, 2) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-012-to-201:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-012-to-210:
    buffers:
    - sendrecv sends (0, 1, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-021-to-012:
    buffers:
    - sendrecv sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-021-to-120:
    buffers:
    - sendrecv sends (0, 2, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-021-to-201:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-021-to-210:
    buffers:
    - sendrecv sends (0, 2, 1) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-102-to-012:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-102-to-021:
    buffers:
    - sendrecv sends (1, 0, 2) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-102-to-201:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-102-to-210:
    buffers:
    - sendrecv sends (1, 0, 2) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-120-to-012:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-120-to-021:
    buffers:
    - sendrecv sends (1, 2, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-120-to-102:
    buffers:
    - sendrecv sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-120-to-210:
    buffers:
    - sendrecv sends (1, 2, 0) receives (2, 1, 0)
    - output 0 (2, 1, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-201-to-012:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-201-to-021:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-201-to-102:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-201-to-120:
    buffers:
    - sendrecv sends (2, 0, 1) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-210-to-012:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-210-to-021:
    buffers:
    - sendrecv sends (2, 1, 0) receives (0, 2, 1)
    - output 0 (0, 2, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-210-to-102:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-210-to-120:
    buffers:
    - sendrecv sends (2, 1, 0) receives (1, 2, 0)
    - output 0 (1, 2, 0)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
  layouts/orders-sendrecv-dim2-210-to-201:
    buffers:
    - sendrecv sends (2, 1, 0) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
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
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/free_orders-gather-dim0-gaps:
    buffers:
    - gather sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (x, -, -) to mesh [3]  spec (-, -, -)'
  layouts/free_orders-gather-dim1-any:
    buffers:
    - gather sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/free_orders-gather-dim1-gaps:
    buffers:
    - gather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/free_orders-gather-dim2-any:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (2, 0, 1)
    copies: 0
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/free_orders-gather-dim2-gaps:
    buffers:
    - gather sends (2, 0, 1) receives (2, 0, 1)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'gather-shape: gather from mesh [1, 0, 2]  spec (-, -, x) to mesh [3]  spec (-, -, -)'
  layouts/free_orders-allgather-dim0-any:
    buffers:
    - allgather sends (0, 2, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: allgather from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/free_orders-scatter-dim0-gaps:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/free_orders-scatter-dim1-any:
    buffers:
    - scatter sends (1, 2, 0) receives (1, 0, 2)
    - output 0 (1, 0, 2)
    copies: 1
    findings:
    - 'buffer-orders: scatter from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/free_orders-scatter-dim1-gaps:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/free_orders-scatter-dim2-any:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/free_orders-scatter-dim2-gaps:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  layouts/free_orders-broadcast-dim0-any:
    buffers:
    - broadcast sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: broadcast from mesh [3]  spec (-, -, -) to mesh [1, 0, 2]  spec (-, -, -)'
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
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/free_orders-alltoall-dim0-gaps:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (x, -, -) to mesh [1, 0, 2]  spec (-, x, -)'
  layouts/free_orders-alltoall-dim1-any:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/free_orders-alltoall-dim1-gaps:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, x, -) to mesh [1, 0, 2]  spec (-, -, x)'
  layouts/free_orders-alltoall-dim2-any:
    buffers:
    - alltoall sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
    - 'send-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/free_orders-alltoall-dim2-gaps:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'receive-buffer-layout: alltoall from mesh [1, 0, 2]  spec (-, -, x) to mesh [1, 0, 2]  spec (x, -, -)'
  layouts/free_orders-sendrecv-dim0-any:
    buffers:
    - sendrecv sends (2, 0, 1) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (x, -, -) to mesh [2, 1, 3]  spec (x, -, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, x, -) to mesh [2, 1, 3]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [1, 0, 2]  spec (-, -, x) to mesh [2, 1, 3]  spec (-, -, x)'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected (receiver_mesh.rank())==(1) . Found 2 vs 1. Scatter only supported on a 1D mesh. Given T1_g_float[ideviceIdx.y2{2}, iS3{2}] (DeviceMesh{{0 1}{2 3}})'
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
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, -)'
  layouts/grids-y-to-_.x:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y-to-y.x:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected (receiver_mesh.rank())==(1) . Found 2 vs 1. Scatter only supported on a 1D mesh. Given T1_g_float[ideviceIdx.x3{2}, ideviceIdx.y4{2}, iS5{2}] (DeviceMesh{{2 0}{3 1}})'
  layouts/grids-y-to-x.y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y-to-yx:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected (receiver_mesh.rank())==(1) . Found 2 vs 1. Scatter only supported on a 1D mesh. Given T1_g_float[ideviceIdx.x3{2}, ideviceIdx.y4{2}, iS5{2}] (DeviceMesh{{0 1}{2 3}})'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected (receiver_mesh.rank())==(1) . Found 2 vs 1. Scatter only supported on a 1D mesh. Given T1_g_float[ideviceIdx.y3{2}, ideviceIdx.x4{2}, iS5{2}] (DeviceMesh{{2 0}{3 1}})'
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
    - 'wrong-blocks: allgather from mesh [[2, 0], [3, 1]]  spec (y, x, -) to mesh [[2, 0], [3, 1]]  spec (-, x, -)'
    - 'wrong-blocks: allgather from mesh [[2, 0], [3, 1]]  spec (y, x, -) to mesh [[2, 0], [3, 1]]  spec (-, x, -)'
  layouts/grids-y.x-to-x.y:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  layouts/grids-y.x-to-yx:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected (sender_mesh.rank())==(1) . Found 2 vs 1. AllToAll sender mesh must be a 1D mesh. Given DeviceMesh{{0 1}{2 3}}'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-float64-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float64-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-float32-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float32-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-float16-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-float16-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-bfloat16-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bfloat16-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-complex128-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex128-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-complex64-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-complex64-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-int64-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int64-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-int32-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-int32-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    findings:
    - 'gather-shape: gather from mesh [0, 1, 2]  spec (-, x, -) to mesh [3]  spec (-, -, -)'
  layouts/dtypes-bool-allgather:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  layouts/dtypes-bool-scatter:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - 'receive-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
    - 'send-buffer-layout: alltoall from mesh [0, 1, 2]  spec (-, x, -) to mesh [0, 1, 2]  spec (-, -, x)'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T1_g_float[ideviceIdx.x4{4}, bdeviceIdx.y5{1}, bS6{1}, iS7{2}] (DeviceMesh{{3 0 1 2}}) = Set( T0_g_float[iS0{4}, bS1{1}, bdeviceIdx.y2{1}, iS3{2}] (DeviceMesh{{3 0 1 2}}), cache_op=Streaming ) , but got: CommunicationInfo(Scatter, p_sharded_id=iS0{4}, c_sharded_id=ideviceIdx.x4{4}) a'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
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
    - output 0 (2, 0, 1)
    copies: 1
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
    - 'buffer-orders: alltoall from mesh [0, 2]  spec (x, -, -) to mesh [0, 2]  spec (-, x, -)'
    - 'send-buffer-layout: alltoall from mesh [0, 2]  spec (x, -, -) to mesh [0, 2]  spec (-, x, -)'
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
    - 'send-buffer-layout: alltoall from mesh [2, 1]  spec (-, -, x) to mesh [2, 1]  spec (-, x, -)'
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
    - 'buffer-orders: alltoall from mesh [2, 0]  spec (x, -, -) to mesh [2, 0]  spec (-, x, -)'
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
    - 'buffer-orders: sendrecv from mesh [3, 0, 2]  spec (-, x, -) to mesh [2, 1]  spec (-, x, -)'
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
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (x, -) to mesh [0, 1]  spec (-)'
  shipped_faults/short_shard_strides:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  shipped_faults/rows_to_columns:
    buffers:
    - alltoall sends (0, 1) receives (0, 1)
    - output 0 (0, 1)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [0, 1]  spec (x, -) to mesh [0, 1]  spec (-, x)'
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
  shipped_faults/relu_after_sum:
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
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, x, -) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, x, -) to mesh [[0, 1], [2, 3]]  spec (x, -)'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected (sender_mesh.rank())==(1) . Found 2 vs 1. AllToAll sender mesh must be a 1D mesh. Given DeviceMesh{{0}{1}{2}{3}}'
  gemm/column-dp2-tp2-forward-float32:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  gemm/column-dp2-tp2-forward-bfloat16:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  gemm/column-dp2-tp2-backward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/column-dp2-tp2-backward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/column-dp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
  gemm/column-dp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 1
  gemm/column-dp2-tp2-sp-backward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 4
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/column-dp2-tp2-sp-backward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 4
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/row-dp2-tp2-forward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/row-dp2-tp2-forward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/row-dp2-tp2-backward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
  gemm/row-dp2-tp2-backward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
  gemm/row-dp2-tp2-sp-forward-float32:
    buffers:
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  gemm/row-dp2-tp2-sp-forward-bfloat16:
    buffers:
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
  gemm/row-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T5_l_float[rdeviceIdx.y167{2}, rdeviceIdx.x168{2}, iS169{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T23_l_float[ideviceIdx.y163{2}rf, rS164{2}rf, ideviceIdx.x165{2}rf, rS166{3}rf, iS162{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: Co'
  gemm/row-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T6_l_float[rdeviceIdx.y208{2}, rdeviceIdx.x209{2}, iS210{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T31_l_float[ideviceIdx.y204{2}rf, rS205{2}rf, ideviceIdx.x206{2}rf, rS207{3}rf, iS203{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: Co'
  gemm/mlp-dp2-tp2-forward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/mlp-dp2-tp2-forward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/mlp-dp2-tp2-backward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/mlp-dp2-tp2-backward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/mlp-dp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 3
  gemm/mlp-dp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 3
  gemm/mlp-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T14_l_float[rdeviceIdx.y414{2}, rdeviceIdx.x415{2}, iS416{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T57_l_float[ideviceIdx.y410{2}rf, rS411{2}rf, ideviceIdx.x412{2}rf, rS413{3}rf, iS409{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: C'
  gemm/mlp-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T16_l_float[rdeviceIdx.y502{2}, rdeviceIdx.x503{2}, iS504{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T73_l_float[ideviceIdx.y498{2}rf, rS499{2}rf, ideviceIdx.x500{2}rf, rS501{3}rf, iS497{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: C'
  gemm/attention-dp2-tp2-forward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/attention-dp2-tp2-forward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/attention-dp2-tp2-backward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/attention-dp2-tp2-backward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/attention-dp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 3
  gemm/attention-dp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 3
  gemm/attention-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T33_l_float[rdeviceIdx.y716{2}, rdeviceIdx.x717{2}, iS718{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T97_l_float[ideviceIdx.y712{2}rf, rS713{2}rf, ideviceIdx.x714{2}rf, rS715{3}rf, iS711{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: C'
  gemm/attention-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T39_l_float[rdeviceIdx.y927{2}, rdeviceIdx.x928{2}, iS929{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T128_l_float[ideviceIdx.y923{2}rf, rS924{2}rf, ideviceIdx.x925{2}rf, rS926{3}rf, iS922{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: '
  gemm/block-dp2-tp2-forward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/block-dp2-tp2-forward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/block-dp2-tp2-backward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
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
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/block-dp2-tp2-backward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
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
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
  gemm/block-dp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 4
  gemm/block-dp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 4
  gemm/block-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T181_l_float[rdeviceIdx.y1538{2}, rdeviceIdx.x1539{2}, iS1540{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T226_l_float[ideviceIdx.y1534{2}rf, rS1535{2}rf, ideviceIdx.x1536{2}rf, rS1537{3}rf, iS1533{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , '
  gemm/block-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T242_l_float[rdeviceIdx.y1971{2}, rdeviceIdx.x1972{2}, iS1973{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T299_l_float[ideviceIdx.y1967{2}rf, rS1968{2}rf, ideviceIdx.x1969{2}rf, rS1970{3}rf, iS1966{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , '
  gemm/column-fsdp2-tp2-forward-float32:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  gemm/column-fsdp2-tp2-forward-bfloat16:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (0, 1, 2)
    copies: 1
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  gemm/column-fsdp2-tp2-backward-float32:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 4
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/column-fsdp2-tp2-backward-bfloat16:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 3
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/column-fsdp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  gemm/column-fsdp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0) receives (1, 0)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
  gemm/column-fsdp2-tp2-sp-backward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0) receives (1, 0)
    - allgather sends (1, 0) receives (1, 0)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 8
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/column-fsdp2-tp2-sp-backward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allgather sends (1, 0) receives (1, 0)
    - allgather sends (1, 0) receives (1, 0)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 7
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/row-fsdp2-tp2-forward-float32:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  gemm/row-fsdp2-tp2-forward-bfloat16:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  gemm/row-fsdp2-tp2-backward-float32:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
  gemm/row-fsdp2-tp2-backward-bfloat16:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
  gemm/row-fsdp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  gemm/row-fsdp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (0, 1) receives (0, 1)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 2
    findings:
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
  gemm/row-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T5_l_float[rdeviceIdx.y181{2}, rdeviceIdx.x182{2}, iS183{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T24_l_float[ideviceIdx.y177{2}rf, rS178{2}rf, ideviceIdx.x179{2}rf, rS180{3}rf, iS176{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: Co'
  gemm/row-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T6_l_float[rdeviceIdx.y224{2}, rdeviceIdx.x225{2}, iS226{8}] (DeviceMesh{{0 1}{2 3}}) = reduction( T32_l_float[ideviceIdx.y220{2}rf, rS221{2}rf, ideviceIdx.x222{2}rf, rS223{3}rf, iS219{8}] (DeviceMesh{{0 1}{2 3}}), op = add, initial value = float(0), allreduce = false ) , but got: Co'
  gemm/mlp-fsdp2-tp2-forward-float32:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  gemm/mlp-fsdp2-tp2-forward-bfloat16:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  gemm/mlp-fsdp2-tp2-backward-float32:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 3
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/mlp-fsdp2-tp2-backward-bfloat16:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/mlp-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T21_l_float[iS163{4}, iS164{6}, ideviceIdx.y166{2}, iS167{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y37{2}, iS38{2}, ideviceIdx.x35{2}, iS36{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6}, c_shard'
  gemm/mlp-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T28_l___bfloat[iS206{4}, iS207{6}, ideviceIdx.y209{2}, iS210{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g___bfloat[ideviceIdx.y40{2}, iS41{2}, ideviceIdx.x38{2}, iS39{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6}, c'
  gemm/mlp-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T66_l_float[iS493{4}, iS494{6}, ideviceIdx.y496{2}, iS497{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y153{2}, iS154{2}, ideviceIdx.x151{2}, iS152{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6}, c_s'
  gemm/mlp-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T85_l___bfloat[iS604{4}, iS605{6}, ideviceIdx.y607{2}, iS608{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g___bfloat[ideviceIdx.y186{2}, iS187{2}, ideviceIdx.x184{2}, iS185{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6'
  gemm/attention-fsdp2-tp2-forward-float32:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  gemm/attention-fsdp2-tp2-forward-bfloat16:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  gemm/attention-fsdp2-tp2-backward-float32:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 3
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/attention-fsdp2-tp2-backward-bfloat16:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - output 0 (0, 1, 2)
    - output 1 (0, 1, 2)
    - output 2 (0, 1)
    - output 3 (0,)
    - output 4 (0, 1)
    - output 5 (0,)
    copies: 2
    findings:
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/attention-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T41_l_float[iS309{4}, iS310{6}, ideviceIdx.y312{2}, iS313{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y123{2}, iS124{2}, ideviceIdx.x121{2}, iS122{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6}, c_s'
  gemm/attention-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T52_l___bfloat[iS385{4}, iS386{6}, ideviceIdx.y388{2}, iS389{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g___bfloat[ideviceIdx.y143{2}, iS144{2}, ideviceIdx.x141{2}, iS142{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6'
  gemm/attention-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T106_l_float[iS795{4}, iS796{6}, ideviceIdx.y798{2}, iS799{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g_float[ideviceIdx.y335{2}, iS336{2}, ideviceIdx.x333{2}, iS334{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS1{6}, c_'
  gemm/attention-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T140_l___bfloat[iS1029{4}, iS1030{6}, ideviceIdx.y1032{2}, iS1033{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T0_g___bfloat[ideviceIdx.y431{2}, iS432{2}, ideviceIdx.x429{2}, iS430{3}, iS2{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id='
  gemm/block-fsdp2-tp2-forward-float32:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  gemm/block-fsdp2-tp2-forward-bfloat16:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
  gemm/block-fsdp2-tp2-backward-float32:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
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
    copies: 6
    findings:
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/block-fsdp2-tp2-backward-bfloat16:
    buffers:
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - reduce_scatter sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - scatter sends (0, 1, 2) receives (0, 1, 2)
    - alltoall sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allgather sends (0, 1) receives (0, 1)
    - allgather sends (1, 0) receives (1, 0)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (1, 0, 2) receives (1, 0)
    - allreduce sends (0, 1, 2) receives (2,)
    - reduce_scatter sends (0, 1, 2) receives (0, 1)
    - allreduce sends (0, 1, 2) receives (2,)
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
    findings:
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'receive-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (-, -, y) to mesh [[0, 1], [2, 3]]  spec (y, -, -)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'send-buffer-layout: alltoall from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-, -, y)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'unreduced-terms: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (x, y) to mesh [[0, 1], [2, 3]]  spec (x, -)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (-, -, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allgather from mesh [[0, 1], [2, 3]]  spec (y, x) to mesh [[0, 1], [2, 3]]  spec (-, x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, -) to mesh [[0, 1], [2, 3]]  spec (-)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: allreduce from mesh [[0, 1], [2, 3]]  spec (y, -, x) to mesh [[0, 1], [2, 3]]  spec (x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, -, x, y) to mesh [[0, 1], [2, 3]]  spec (y, -, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (-, x, y) to mesh [[0, 1], [2, 3]]  spec (y, x)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
    - 'wrong-blocks: reduce_scatter from mesh [[0, 1], [2, 3]]  spec (x, -, y) to mesh [[0, 1], [2, 3]]  spec (x, y)'
  gemm/block-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T92_l_float[iS649{4}, iS650{6}, ideviceIdx.y652{2}, iS653{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T18_l_float[ideviceIdx.y335{2}, iS336{2}, ideviceIdx.x333{2}, iS334{3}, iS50{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS49{6}, '
  gemm/block-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T121_l___bfloat[iS827{4}, iS828{6}, ideviceIdx.y830{2}, iS831{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T21_l___bfloat[ideviceIdx.y393{2}, iS394{2}, ideviceIdx.x391{2}, iS392{3}, iS55{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS'
  gemm/block-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T256_l_float[iS1808{4}, iS1809{6}, ideviceIdx.y1811{2}, iS1812{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T18_l_float[ideviceIdx.y853{2}, iS854{2}, ideviceIdx.x851{2}, iS852{3}, iS50{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS49'
  gemm/block-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T335_l___bfloat[iS2287{4}, iS2288{6}, ideviceIdx.y2290{2}, iS2291{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T21_l___bfloat[ideviceIdx.y1052{2}, iS1053{2}, ideviceIdx.x1050{2}, iS1051{3}, iS55{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_shard'
  gemm/block-pp2-tp2-forward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/block-pp2-tp2-forward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  gemm/block-pp2-tp2-backward-float32:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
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
  gemm/block-pp2-tp2-backward-bfloat16:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - broadcast sends (0, 1, 2) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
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
  gemm/block-pp2-tp2-sp-forward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 8
  gemm/block-pp2-tp2-sp-forward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - output 0 (0, 1, 2)
    copies: 8
  gemm/block-pp2-tp2-sp-backward-float32:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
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
    copies: 20
    findings:
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
  gemm/block-pp2-tp2-sp-backward-bfloat16:
    buffers:
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - sendrecv sends (0, 1, 2) receives (0, 1, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - reduce_scatter sends (1, 0, 2, 3) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
    - allreduce sends (0, 1, 2) receives (2,)
    - allgather sends (1, 0, 2) receives (1, 0, 2)
    - allreduce sends (0, 1, 2) receives (2,)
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
    copies: 20
    findings:
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [0, 1]  spec (-, x, -) to mesh [0, 1]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
    - 'unreduced-terms: allreduce from mesh [2, 3]  spec (-, x, -) to mesh [2, 3]  spec (-)'
  gemm/column-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z10{2}, iS11{2}'
  gemm/column-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z10{2}, iS11{2}'
  gemm/column-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T14_l_float[ideviceIdx.x202{2}, iS203{8}, iS169{8}, rdeviceIdx.z170{2}, rdeviceIdx.y171{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T19_l_float[ideviceIdx.x160{2}, iS161{8}, iS158{8}, ideviceIdx.z164{2}rf, ideviceIdx.y166{2}rf, rS167{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/column-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T18_l_float[ideviceIdx.x236{2}, iS237{8}, iS203{8}, rdeviceIdx.z204{2}, rdeviceIdx.y205{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T24_l_float[ideviceIdx.x194{2}, iS195{8}, iS192{8}, ideviceIdx.z198{2}rf, ideviceIdx.y200{2}rf, rS201{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/column-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z12{2}, iS13{2}'
  gemm/column-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z12{2}, iS13{2}'
  gemm/column-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T15_l_float[ideviceIdx.x219{2}, iS220{8}, iS186{8}, rdeviceIdx.z187{2}, rdeviceIdx.y188{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T20_l_float[ideviceIdx.x177{2}, iS178{8}, iS175{8}, ideviceIdx.z181{2}rf, ideviceIdx.y183{2}rf, rS184{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/column-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T19_l_float[ideviceIdx.x253{2}, iS254{8}, iS220{8}, rdeviceIdx.z221{2}, rdeviceIdx.y222{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T25_l_float[ideviceIdx.x211{2}, iS212{8}, iS209{8}, ideviceIdx.z215{2}rf, ideviceIdx.y217{2}rf, rS218{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/row-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z12{2}, iS13{2}'
  gemm/row-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z12{2}, iS13{2}'
  gemm/row-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T14_l_float[iS184{8}, ideviceIdx.x210{2}, iS211{4}, rdeviceIdx.z186{2}, rdeviceIdx.y187{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T22_l_float[iS173{8}, ideviceIdx.x178{2}, iS179{4}, ideviceIdx.z180{2}rf, ideviceIdx.y182{2}rf, rS183{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/row-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T18_l_float[iS231{8}, ideviceIdx.x257{2}, iS258{4}, rdeviceIdx.z233{2}, rdeviceIdx.y234{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T30_l_float[iS220{8}, ideviceIdx.x225{2}, iS226{4}, ideviceIdx.z227{2}rf, ideviceIdx.y229{2}rf, rS230{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/row-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z12{2}, iS13{2}'
  gemm/row-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z12{2}, iS13{2}'
  gemm/row-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T15_l_float[iS205{8}, ideviceIdx.x233{2}, iS234{4}, rdeviceIdx.z207{2}, rdeviceIdx.y208{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T23_l_float[iS194{8}, ideviceIdx.x199{2}, iS200{4}, ideviceIdx.z201{2}rf, ideviceIdx.y203{2}rf, rS204{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/row-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T19_l_float[iS258{8}, ideviceIdx.x286{2}, iS287{4}, rdeviceIdx.z260{2}, rdeviceIdx.y261{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T31_l_float[iS247{8}, ideviceIdx.x252{2}, iS253{4}, ideviceIdx.z254{2}rf, ideviceIdx.y256{2}rf, rS257{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/mlp-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z35{2}, iS36{2}'
  gemm/mlp-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z38{2}, iS39{2}'
  gemm/mlp-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T43_l_float[ideviceIdx.x581{2}, iS582{8}, iS509{8}, rdeviceIdx.z510{2}, rdeviceIdx.y511{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T58_l_float[ideviceIdx.x500{2}, iS501{8}, iS498{8}, ideviceIdx.z504{2}rf, ideviceIdx.y506{2}rf, rS507{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/mlp-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T55_l_float[ideviceIdx.x712{2}, iS713{8}, iS640{8}, rdeviceIdx.z641{2}, rdeviceIdx.y642{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T77_l_float[ideviceIdx.x631{2}, iS632{8}, iS629{8}, ideviceIdx.z635{2}rf, ideviceIdx.y637{2}rf, rS638{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/mlp-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T21_l_float[ideviceIdx.z202{2}, iS203{2}, iS198{6}, ideviceIdx.y200{2}, iS201{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g_float[ideviceIdx.z37{2}, ideviceIdx.y39{2}, iS40{1}, ideviceIdx.x35{2}, iS36{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=Streaming ) ,'
  gemm/mlp-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T28_l___bfloat[ideviceIdx.z255{2}, iS256{2}, iS251{6}, ideviceIdx.y253{2}, iS254{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g___bfloat[ideviceIdx.z40{2}, ideviceIdx.y42{2}, iS43{1}, ideviceIdx.x38{2}, iS39{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=Streami'
  gemm/mlp-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T68_l_float[ideviceIdx.z628{2}, iS629{2}, iS624{6}, ideviceIdx.y626{2}, iS627{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g_float[ideviceIdx.z153{2}, ideviceIdx.y155{2}, iS156{1}, ideviceIdx.x151{2}, iS152{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=Streamin'
  gemm/mlp-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T87_l___bfloat[ideviceIdx.z765{2}, iS766{2}, iS761{6}, ideviceIdx.y763{2}, iS764{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g___bfloat[ideviceIdx.z186{2}, ideviceIdx.y188{2}, iS189{1}, ideviceIdx.x184{2}, iS185{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=St'
  gemm/attention-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z121{2}, iS122{2}'
  gemm/attention-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z141{2}, iS142{2}'
  gemm/attention-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T82_l_float[ideviceIdx.x941{2}, iS942{12}, iS869{8}, rdeviceIdx.z870{2}, rdeviceIdx.y871{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T98_l_float[ideviceIdx.x860{2}, iS861{12}, iS858{8}, ideviceIdx.z864{2}rf, ideviceIdx.y866{2}rf, rS867{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}'
  gemm/attention-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T109_l_float[ideviceIdx.x1225{2}, iS1226{12}, iS1153{8}, rdeviceIdx.z1154{2}, rdeviceIdx.y1155{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T132_l_float[ideviceIdx.x1144{2}, iS1145{12}, iS1142{8}, ideviceIdx.z1148{2}rf, ideviceIdx.y1150{2}rf, rS1151{1}rf] (DeviceMesh{{{0 1'
  gemm/attention-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T41_l_float[ideviceIdx.z376{2}, iS377{2}, iS372{6}, ideviceIdx.y374{2}, iS375{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g_float[ideviceIdx.z123{2}, ideviceIdx.y125{2}, iS126{1}, ideviceIdx.x121{2}, iS122{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=Streamin'
  gemm/attention-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T52_l___bfloat[ideviceIdx.z470{2}, iS471{2}, iS466{6}, ideviceIdx.y468{2}, iS469{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g___bfloat[ideviceIdx.z143{2}, ideviceIdx.y145{2}, iS146{1}, ideviceIdx.x141{2}, iS142{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=St'
  gemm/attention-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T108_l_float[ideviceIdx.z988{2}, iS989{2}, iS984{6}, ideviceIdx.y986{2}, iS987{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g_float[ideviceIdx.z335{2}, ideviceIdx.y337{2}, iS338{1}, ideviceIdx.x333{2}, iS334{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=Streami'
  gemm/attention-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T142_l___bfloat[ideviceIdx.z1278{2}, iS1279{2}, iS1274{6}, ideviceIdx.y1276{2}, iS1277{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T0_g___bfloat[ideviceIdx.z431{2}, ideviceIdx.y433{2}, iS434{1}, ideviceIdx.x429{2}, iS430{3}, iS2{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache'
  gemm/block-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z237{2}, iS238{2}'
  gemm/block-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: utils.cpp: Expected split->outer() == id . Currently, we don''t support DID on inner splits: Outer split: iS0{4} by factor 2 -> ideviceIdx.z287{2}, iS288{2}'
  gemm/block-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T179_l_float[rdeviceIdx.z1838{2}, rdeviceIdx.y1839{2}, rS1840{6}, iS1841{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T232_l_float[ideviceIdx.z1834{2}rf, ideviceIdx.y1836{2}rf, rS1837{1}rf, iS1832{6}, iS1833{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), op = add, initial val'
  gemm/block-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T240_l_float[rdeviceIdx.z2391{2}, rdeviceIdx.y2392{2}, rS2393{6}, iS2394{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T311_l_float[ideviceIdx.z2387{2}rf, ideviceIdx.y2389{2}rf, rS2390{1}rf, iS2385{6}, iS2386{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), op = add, initial val'
  gemm/block-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T92_l_float[ideviceIdx.z798{2}, iS799{2}, iS794{6}, ideviceIdx.y796{2}, iS797{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T18_l_float[ideviceIdx.z369{2}, ideviceIdx.y371{2}, iS372{1}, ideviceIdx.x367{2}, iS368{3}, iS50{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op=Stream'
  gemm/block-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T121_l___bfloat[ideviceIdx.z1020{2}, iS1021{2}, iS1016{6}, ideviceIdx.y1018{2}, iS1019{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T21_l___bfloat[ideviceIdx.z431{2}, ideviceIdx.y433{2}, iS434{1}, ideviceIdx.x429{2}, iS430{3}, iS55{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cac'
  gemm/block-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T260_l_float[ideviceIdx.z2274{2}, iS2275{2}, iS2270{6}, ideviceIdx.y2272{2}, iS2273{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T18_l_float[ideviceIdx.z903{2}, ideviceIdx.y905{2}, iS906{1}, ideviceIdx.x901{2}, iS902{3}, iS50{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}), cache_op='
  gemm/block-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T339_l___bfloat[ideviceIdx.z2871{2}, iS2872{2}, iS2867{6}, ideviceIdx.y2869{2}, iS2870{4}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = Set( T21_l___bfloat[ideviceIdx.z1106{2}, ideviceIdx.y1108{2}, iS1109{1}, ideviceIdx.x1104{2}, iS1105{3}, iS55{8}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}})'
  gemm/block-pp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T75_l_float[ideviceIdx.y496{2}, iS497{2}, iS238{6}, iS239{8}] (DeviceMesh{{4 5}{6 7}}) = Set( T74_l_float[ideviceIdx.y696{2}, iS697{2}, iS235{6}, iS236{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Broadcast, p_sharded_id=<null>, c_sharded_id=<null>)'
  gemm/block-pp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T92_l___bfloat[ideviceIdx.y596{2}, iS597{2}, iS288{6}, iS289{8}] (DeviceMesh{{4 5}{6 7}}) = Set( T91_l___bfloat[ideviceIdx.y836{2}, iS837{2}, iS285{6}, iS286{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Broadcast, p_sharded_id=<null>, c_sharded_id=<'
  gemm/block-pp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T75_l_float[ideviceIdx.y1389{2}, iS1390{2}, iS238{6}, iS239{8}] (DeviceMesh{{4 5}{6 7}}) = Set( T74_l_float[ideviceIdx.y1651{2}, iS1652{2}, iS235{6}, iS236{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Broadcast, p_sharded_id=<null>, c_sharded_id=<nu'
  gemm/block-pp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T92_l___bfloat[ideviceIdx.y1771{2}, iS1772{2}, iS288{6}, iS289{8}] (DeviceMesh{{4 5}{6 7}}) = Set( T91_l___bfloat[ideviceIdx.y2073{2}, iS2074{2}, iS285{6}, iS286{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Broadcast, p_sharded_id=<null>, c_sharded_'
  gemm/block-pp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T183_l_float[iS1294{4}, iS1295{6}, ideviceIdx.y1297{2}, iS1298{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T18_l_float[ideviceIdx.y608{2}, iS609{2}, ideviceIdx.x606{2}, iS607{3}, iS50{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id=iS49'
  gemm/block-pp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T241_l___bfloat[iS1650{4}, iS1651{6}, ideviceIdx.y1653{2}, iS1654{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T21_l___bfloat[ideviceIdx.y716{2}, iS717{2}, ideviceIdx.x714{2}, iS715{3}, iS55{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_i'
  gemm/block-pp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T510_l_float[iS3605{4}, iS3606{6}, ideviceIdx.y3608{2}, iS3609{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T18_l_float[ideviceIdx.y1637{2}, iS1638{2}, ideviceIdx.x1635{2}, iS1636{3}, iS50{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_sharded_id='
  gemm/block-pp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T668_l___bfloat[iS4563{4}, iS4564{6}, ideviceIdx.y4566{2}, iS4567{4}] (DeviceMesh{{0 1}{2 3}}) = Set( T21_l___bfloat[ideviceIdx.y2027{2}, iS2028{2}, ideviceIdx.x2025{2}, iS2026{3}, iS55{8}] (DeviceMesh{{0 1}{2 3}}), cache_op=Streaming ) , but got: CommunicationInfo(Allgather, p_shard'
  transformer_ops/matmul-batch-even:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  transformer_ops/matmul-batch-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/matmul-contracted-even:
    buffers:
    - allreduce sends (0, 1, 2, 3) receives (0, 1, 2)
    - output 0 (0, 1, 2)
    copies: 0
  transformer_ops/matmul-contracted-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/softmax-even:
    buffers:
    - allreduce sends (0, 1) receives (0,)
    - allreduce sends (0, 1) receives (0,)
    - output 0 (0, 1)
    copies: 0
    findings:
    - 'unreduced-terms: allreduce from mesh [0, 1, 2, 3]  spec (-, x) to mesh [0, 1, 2, 3]  spec (-)'
  transformer_ops/softmax-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/layer_norm-even:
    buffers:
    - allreduce sends (0, 1) receives (0,)
    - allreduce sends (0, 1) receives (0,)
    - output 0 (0, 1)
    copies: 0
  transformer_ops/layer_norm-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/rms_norm-even:
    buffers:
    - allreduce sends (0, 1) receives (0,)
    - output 0 (0, 1)
    copies: 0
  transformer_ops/rms_norm-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/gelu-even:
    buffers:
    - output 0 (0, 1)
    copies: 0
  transformer_ops/gelu-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/gelu-tanh-even:
    buffers:
    - output 0 (0, 1)
    copies: 0
  transformer_ops/gelu-tanh-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/silu-even:
    buffers:
    - output 0 (0, 1)
    copies: 0
  transformer_ops/silu-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/embedding-rows-even:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
    findings:
    - 'missing-communication: operand 1 of embedding'
  transformer_ops/embedding-rows-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/embedding-tokens-even:
    buffers:
    - output 0 (0, 1, 2)
    copies: 0
  transformer_ops/embedding-tokens-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/slice-even:
    unplanned: not expressible
    reason: nvFuser has no slice with a step
  transformer_ops/slice-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/cat-even:
    buffers:
    - allgather sends (1, 0) receives (1, 0)
    - allgather sends (0, 1) receives (1, 0)
    - output 0 (0, 1)
    copies: 1
  transformer_ops/cat-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/attention-sequence-even:
    unplanned: not expressible
    reason: nvFuser can't mask by position along a sharded dim
  transformer_ops/attention-sequence-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/attention-keys-even:
    unplanned: not expressible
    reason: nvFuser can't mask by position along a sharded dim
  transformer_ops/attention-keys-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/attention-head_size-even:
    buffers:
    - allreduce sends (0, 1, 2, 3, 4) receives (0, 1, 2, 3)
    - output 0 (0, 1, 2, 3)
    copies: 0
  transformer_ops/attention-head_size-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-1x4:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-1x4:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-periodic-1x4:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-1x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-4x1:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-4x1:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-periodic-4x1:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-4x1:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-2x2:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-2x2:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-periodic-2x2:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-2x2:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-2x3:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-2x3:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-2x3:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/halo-periodic-2x3:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-2x3:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-2x4:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-2x4:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-periodic-2x4:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-2x4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-periodic-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-2x2-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no fft
  pencil/fft-prime-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/ifft-prime-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/rfft-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/irfft-odd-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/round-trip-empty-shards-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/fft-gradient-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/derivative-gradient-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no rfft
  pencil/halo-periodic-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no take_strips
  pencil/halo-walls-uneven-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pencil/halo-gradient-2x3-permuted:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
