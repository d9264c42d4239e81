version: 2
executor: nvfuser
release: 0.2.36+git7e04d26
switches:
- --no-reorder
suites:
- pipeline
- gemm
- transformer_ops
files: []
cases:
  pipeline/gather-0-to-0-dim0:
    collectives: []
  pipeline/gather-0-to-0-dim1:
    collectives: []
  pipeline/gather-0-to-1-dim0:
    collectives:
    - gather team [0, 1] root 1
  pipeline/gather-0-to-1-dim1:
    collectives:
    - gather team [0, 1] root 1
  pipeline/gather-0-to-0123-dim0:
    collectives:
    - gather team [0, 1] root 1
    - gather team [0, 2] root 2
    - gather team [0, 3] root 3
  pipeline/gather-0-to-0123-dim1:
    collectives:
    - gather team [0, 1] root 1
    - gather team [0, 2] root 2
    - gather team [0, 3] root 3
  pipeline/gather-0-to-023-dim0:
    collectives:
    - gather team [0, 2] root 2
    - gather team [0, 3] root 3
  pipeline/gather-0-to-023-dim1:
    collectives:
    - gather team [0, 2] root 2
    - gather team [0, 3] root 3
  pipeline/gather-0-to-102-dim0:
    collectives:
    - gather team [0, 1] root 1
    - gather team [0, 2] root 2
  pipeline/gather-0-to-102-dim1:
    collectives:
    - gather team [0, 1] root 1
    - gather team [0, 2] root 2
  pipeline/gather-0-to-10-dim0:
    collectives:
    - gather team [0, 1] root 1
  pipeline/gather-0-to-10-dim1:
    collectives:
    - gather team [0, 1] root 1
  pipeline/gather-1-to-0-dim0:
    collectives:
    - gather team [1, 0] root 0
  pipeline/gather-1-to-0-dim1:
    collectives:
    - gather team [1, 0] root 0
  pipeline/gather-1-to-1-dim0:
    collectives: []
  pipeline/gather-1-to-1-dim1:
    collectives: []
  pipeline/gather-1-to-0123-dim0:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 2] root 2
    - gather team [1, 3] root 3
  pipeline/gather-1-to-0123-dim1:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 2] root 2
    - gather team [1, 3] root 3
  pipeline/gather-1-to-023-dim0:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 2] root 2
    - gather team [1, 3] root 3
  pipeline/gather-1-to-023-dim1:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 2] root 2
    - gather team [1, 3] root 3
  pipeline/gather-1-to-102-dim0:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 2] root 2
  pipeline/gather-1-to-102-dim1:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 2] root 2
  pipeline/gather-1-to-10-dim0:
    collectives:
    - gather team [1, 0] root 0
  pipeline/gather-1-to-10-dim1:
    collectives:
    - gather team [1, 0] root 0
  pipeline/gather-0123-to-0-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 0
  pipeline/gather-0123-to-0-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{4}, iS10{3}] (DeviceMesh{0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/gather-0123-to-1-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 1
  pipeline/gather-0123-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{4}, iS10{3}] (DeviceMesh{1}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/gather-0123-to-0123-dim0:
    collectives:
    - allgather team [0, 1, 2, 3]
  pipeline/gather-0123-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/gather-0123-to-023-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 0
    - gather team [0, 1, 2, 3] root 2
    - gather team [0, 1, 2, 3] root 3
  pipeline/gather-0123-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{4}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/gather-0123-to-102-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    - gather team [0, 1, 2, 3] root 0
    - gather team [0, 1, 2, 3] root 2
  pipeline/gather-0123-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{4}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/gather-0123-to-10-dim0:
    collectives:
    - gather team [0, 1, 2, 3] root 1
    - gather team [0, 1, 2, 3] root 0
  pipeline/gather-0123-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{4}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/gather-023-to-0-dim0:
    collectives:
    - gather team [0, 2, 3] root 0
  pipeline/gather-023-to-0-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/gather-023-to-1-dim0:
    collectives:
    - gather team [0, 2, 3, 1] root 1
  pipeline/gather-023-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{1}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/gather-023-to-0123-dim0:
    collectives:
    - gather team [0, 2, 3] root 0
    - gather team [0, 2, 3, 1] root 1
    - gather team [0, 2, 3] root 2
    - gather team [0, 2, 3] root 3
  pipeline/gather-023-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/gather-023-to-023-dim0:
    collectives:
    - allgather team [0, 2, 3]
  pipeline/gather-023-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/gather-023-to-102-dim0:
    collectives:
    - gather team [0, 2, 3, 1] root 1
    - gather team [0, 2, 3] root 0
    - gather team [0, 2, 3] root 2
  pipeline/gather-023-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/gather-023-to-10-dim0:
    collectives:
    - gather team [0, 2, 3, 1] root 1
    - gather team [0, 2, 3] root 0
  pipeline/gather-023-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/gather-102-to-0-dim0:
    collectives:
    - gather team [1, 0, 2] root 0
  pipeline/gather-102-to-0-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/gather-102-to-1-dim0:
    collectives:
    - gather team [1, 0, 2] root 1
  pipeline/gather-102-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{1}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/gather-102-to-0123-dim0:
    collectives:
    - gather team [1, 0, 2] root 0
    - gather team [1, 0, 2] root 1
    - gather team [1, 0, 2] root 2
    - gather team [1, 0, 2, 3] root 3
  pipeline/gather-102-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/gather-102-to-023-dim0:
    collectives:
    - gather team [1, 0, 2] root 0
    - gather team [1, 0, 2] root 2
    - gather team [1, 0, 2, 3] root 3
  pipeline/gather-102-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/gather-102-to-102-dim0:
    collectives:
    - allgather team [1, 0, 2]
  pipeline/gather-102-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/gather-102-to-10-dim0:
    collectives:
    - gather team [1, 0, 2] root 1
    - gather team [1, 0, 2] root 0
  pipeline/gather-102-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{3}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/gather-10-to-0-dim0:
    collectives:
    - gather team [1, 0] root 0
  pipeline/gather-10-to-0-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{2}, iS10{3}] (DeviceMesh{0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/gather-10-to-1-dim0:
    collectives:
    - gather team [1, 0] root 1
  pipeline/gather-10-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{2}, iS10{3}] (DeviceMesh{1}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/gather-10-to-0123-dim0:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 0] root 1
    - gather team [1, 0, 2] root 2
    - gather team [1, 0, 3] root 3
  pipeline/gather-10-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{2}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/gather-10-to-023-dim0:
    collectives:
    - gather team [1, 0] root 0
    - gather team [1, 0, 2] root 2
    - gather team [1, 0, 3] root 3
  pipeline/gather-10-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{2}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/gather-10-to-102-dim0:
    collectives:
    - gather team [1, 0] root 1
    - gather team [1, 0] root 0
    - gather team [1, 0, 2] root 2
  pipeline/gather-10-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{2}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/gather-10-to-10-dim0:
    collectives:
    - allgather team [1, 0]
  pipeline/gather-10-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, iS9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/scatter-0-to-0-dim0:
    collectives: []
  pipeline/scatter-0-to-0-dim1:
    collectives: []
  pipeline/scatter-0-to-1-dim0:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-0-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-0-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
  pipeline/scatter-0-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, iS5{4}, iS6{3}, rS7{5}] (DeviceMesh{0}), cache_op=Streaming )'
  pipeline/scatter-0-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
  pipeline/scatter-0-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{0}), cache_op=Streaming )'
  pipeline/scatter-0-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 0
  pipeline/scatter-0-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{0}), cache_op=Streaming )'
  pipeline/scatter-0-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 0
  pipeline/scatter-0-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, iS5{2}, iS6{3}, rS7{5}] (DeviceMesh{0}), cache_op=Streaming )'
  pipeline/scatter-1-to-0-dim0:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-1-to-0-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-1-to-1-dim0:
    collectives: []
  pipeline/scatter-1-to-1-dim1:
    collectives: []
  pipeline/scatter-1-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 1
  pipeline/scatter-1-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, iS5{4}, iS6{3}, rS7{5}] (DeviceMesh{1}), cache_op=Streaming )'
  pipeline/scatter-1-to-023-dim0:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-1-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{1}), cache_op=Streaming )'
  pipeline/scatter-1-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 1
  pipeline/scatter-1-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{1}), cache_op=Streaming )'
  pipeline/scatter-1-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 1
  pipeline/scatter-1-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, iS5{2}, iS6{3}, rS7{5}] (DeviceMesh{1}), cache_op=Streaming )'
  pipeline/scatter-0123-to-0-dim0:
    collectives: []
  pipeline/scatter-0123-to-0-dim1:
    collectives: []
  pipeline/scatter-0123-to-1-dim0:
    collectives: []
  pipeline/scatter-0123-to-1-dim1:
    collectives: []
  pipeline/scatter-0123-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
  pipeline/scatter-0123-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, iS5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/scatter-0123-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
  pipeline/scatter-0123-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/scatter-0123-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 0
  pipeline/scatter-0123-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/scatter-0123-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 0
  pipeline/scatter-0123-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, iS5{2}, iS6{3}, rS7{5}] (DeviceMesh{0 1 2 3}), cache_op=Streaming )'
  pipeline/scatter-023-to-0-dim0:
    collectives: []
  pipeline/scatter-023-to-0-dim1:
    collectives: []
  pipeline/scatter-023-to-1-dim0:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-023-to-1-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected it != input_devices.end() . No common device found between input and receiver meshes'
  pipeline/scatter-023-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 0
  pipeline/scatter-023-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, iS5{4}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/scatter-023-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
  pipeline/scatter-023-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/scatter-023-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 0
  pipeline/scatter-023-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/scatter-023-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 0
  pipeline/scatter-023-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, iS5{2}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), cache_op=Streaming )'
  pipeline/scatter-102-to-0-dim0:
    collectives: []
  pipeline/scatter-102-to-0-dim1:
    collectives: []
  pipeline/scatter-102-to-1-dim0:
    collectives: []
  pipeline/scatter-102-to-1-dim1:
    collectives: []
  pipeline/scatter-102-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 1
  pipeline/scatter-102-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, iS5{4}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/scatter-102-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
  pipeline/scatter-102-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/scatter-102-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 1
  pipeline/scatter-102-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/scatter-102-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 1
  pipeline/scatter-102-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, iS5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), cache_op=Streaming )'
  pipeline/scatter-10-to-0-dim0:
    collectives: []
  pipeline/scatter-10-to-0-dim1:
    collectives: []
  pipeline/scatter-10-to-1-dim0:
    collectives: []
  pipeline/scatter-10-to-1-dim1:
    collectives: []
  pipeline/scatter-10-to-0123-dim0:
    collectives:
    - scatter team [0, 1, 2, 3] root 1
  pipeline/scatter-10-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{4}, iS10{3}] (DeviceMesh{0 1 2 3}) = Set( T1_g_float[iS4{3}, iS5{4}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/scatter-10-to-023-dim0:
    collectives:
    - scatter team [0, 2, 3] root 0
  pipeline/scatter-10-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{0 2 3}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/scatter-10-to-102-dim0:
    collectives:
    - scatter team [1, 0, 2] root 1
  pipeline/scatter-10-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{3}, iS10{3}] (DeviceMesh{1 0 2}) = Set( T1_g_float[iS4{3}, iS5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/scatter-10-to-10-dim0:
    collectives:
    - scatter team [1, 0] root 1
  pipeline/scatter-10-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, ideviceIdx.x9{2}, iS10{3}] (DeviceMesh{1 0}) = Set( T1_g_float[iS4{3}, iS5{2}, iS6{3}, rS7{5}] (DeviceMesh{1 0}), cache_op=Streaming )'
  pipeline/bcast-0-to-0-rows:
    collectives: []
  pipeline/bcast-0-to-0-columns:
    collectives: []
  pipeline/bcast-0-to-1-rows:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-0-to-1-columns:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-0-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
  pipeline/bcast-0-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
  pipeline/bcast-0-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3] root 0
  pipeline/bcast-0-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3] root 0
  pipeline/bcast-0-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 0
  pipeline/bcast-0-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 0
  pipeline/bcast-0-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-0-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-1-to-0-rows:
    collectives:
    - broadcast team [0, 1] root 1
  pipeline/bcast-1-to-0-columns:
    collectives:
    - broadcast team [0, 1] root 1
  pipeline/bcast-1-to-1-rows:
    collectives: []
  pipeline/bcast-1-to-1-columns:
    collectives: []
  pipeline/bcast-1-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
  pipeline/bcast-1-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
  pipeline/bcast-1-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
  pipeline/bcast-1-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
  pipeline/bcast-1-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 1
  pipeline/bcast-1-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 1
  pipeline/bcast-1-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 1
  pipeline/bcast-1-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 1
  pipeline/bcast-0123-to-0-rows:
    collectives: []
  pipeline/bcast-0123-to-0-columns:
    collectives: []
  pipeline/bcast-0123-to-1-rows:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-0123-to-1-columns:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-0123-to-0123-rows:
    collectives: []
  pipeline/bcast-0123-to-0123-columns:
    collectives: []
  pipeline/bcast-0123-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3] root 0
  pipeline/bcast-0123-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3] root 0
  pipeline/bcast-0123-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 0
  pipeline/bcast-0123-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 0
  pipeline/bcast-0123-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-0123-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-023-to-0-rows:
    collectives: []
  pipeline/bcast-023-to-0-columns:
    collectives: []
  pipeline/bcast-023-to-1-rows:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-023-to-1-columns:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-023-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
  pipeline/bcast-023-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 0
  pipeline/bcast-023-to-023-rows:
    collectives: []
  pipeline/bcast-023-to-023-columns:
    collectives: []
  pipeline/bcast-023-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 0
  pipeline/bcast-023-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 0
  pipeline/bcast-023-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-023-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 0
  pipeline/bcast-102-to-0-rows:
    collectives:
    - broadcast team [0, 1] root 1
  pipeline/bcast-102-to-0-columns:
    collectives:
    - broadcast team [0, 1] root 1
  pipeline/bcast-102-to-1-rows:
    collectives: []
  pipeline/bcast-102-to-1-columns:
    collectives: []
  pipeline/bcast-102-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
  pipeline/bcast-102-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
  pipeline/bcast-102-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
  pipeline/bcast-102-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
  pipeline/bcast-102-to-102-rows:
    collectives: []
  pipeline/bcast-102-to-102-columns:
    collectives: []
  pipeline/bcast-102-to-10-rows:
    collectives:
    - broadcast team [1, 0] root 1
  pipeline/bcast-102-to-10-columns:
    collectives:
    - broadcast team [1, 0] root 1
  pipeline/bcast-10-to-0-rows:
    collectives:
    - broadcast team [0, 1] root 1
  pipeline/bcast-10-to-0-columns:
    collectives:
    - broadcast team [0, 1] root 1
  pipeline/bcast-10-to-1-rows:
    collectives: []
  pipeline/bcast-10-to-1-columns:
    collectives: []
  pipeline/bcast-10-to-0123-rows:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
  pipeline/bcast-10-to-0123-columns:
    collectives:
    - broadcast team [0, 1, 2, 3] root 1
  pipeline/bcast-10-to-023-rows:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
  pipeline/bcast-10-to-023-columns:
    collectives:
    - broadcast team [0, 2, 3, 1] root 1
  pipeline/bcast-10-to-102-rows:
    collectives:
    - broadcast team [1, 0, 2] root 1
  pipeline/bcast-10-to-102-columns:
    collectives:
    - broadcast team [1, 0, 2] root 1
  pipeline/bcast-10-to-10-rows:
    collectives: []
  pipeline/bcast-10-to-10-columns:
    collectives: []
  pipeline/bcast_sharded-023-to-023-dim0:
    collectives: []
  pipeline/bcast_sharded-023-to-023-dim1:
    collectives: []
  pipeline/bcast_sharded-023-to-102-dim0:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 2] root 3
  pipeline/bcast_sharded-023-to-102-dim1:
    collectives:
    - sendrecv team [0, 1] root 0
    - sendrecv team [2, 0] root 2
    - sendrecv team [3, 2] root 3
  pipeline/bcast_sharded-102-to-023-dim0:
    collectives:
    - sendrecv team [1, 0] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 3] root 2
  pipeline/bcast_sharded-102-to-023-dim1:
    collectives:
    - sendrecv team [1, 0] root 1
    - sendrecv team [0, 2] root 0
    - sendrecv team [2, 3] root 2
  pipeline/bcast_sharded-102-to-102-dim0:
    collectives: []
  pipeline/bcast_sharded-102-to-102-dim1:
    collectives: []
  pipeline/bcast_sharded_same_mesh-0-to-0-dim0:
    collectives: []
  pipeline/bcast_sharded_same_mesh-0-to-0-dim1:
    collectives: []
  pipeline/bcast_sharded_same_mesh-1-to-1-dim0:
    collectives: []
  pipeline/bcast_sharded_same_mesh-1-to-1-dim1:
    collectives: []
  pipeline/reduce-0123-to-0-dim0:
    collectives:
    - reduce team [0, 1, 2, 3] root 0
  pipeline/reduce-0123-to-0-dim1:
    collectives:
    - reduce team [0, 1, 2, 3] root 0
  pipeline/reduce-0123-to-1-dim0:
    collectives:
    - reduce team [0, 1, 2, 3] root 1
  pipeline/reduce-0123-to-1-dim1:
    collectives:
    - reduce team [0, 1, 2, 3] root 1
  pipeline/reduce-0123-to-0123-dim0:
    collectives:
    - allreduce team [0, 1, 2, 3]
  pipeline/reduce-0123-to-0123-dim1:
    collectives:
    - allreduce team [0, 1, 2, 3]
  pipeline/reduce-0123-to-023-dim0:
    collectives:
    - reduce team [0, 1, 2, 3] root 0
    - reduce team [0, 1, 2, 3] root 2
    - reduce team [0, 1, 2, 3] root 3
  pipeline/reduce-0123-to-023-dim1:
    collectives:
    - reduce team [0, 1, 2, 3] root 0
    - reduce team [0, 1, 2, 3] root 2
    - reduce team [0, 1, 2, 3] root 3
  pipeline/reduce-0123-to-102-dim0:
    collectives:
    - reduce team [0, 1, 2, 3] root 1
    - reduce team [0, 1, 2, 3] root 0
    - reduce team [0, 1, 2, 3] root 2
  pipeline/reduce-0123-to-102-dim1:
    collectives:
    - reduce team [0, 1, 2, 3] root 1
    - reduce team [0, 1, 2, 3] root 0
    - reduce team [0, 1, 2, 3] root 2
  pipeline/reduce-0123-to-10-dim0:
    collectives:
    - reduce team [0, 1, 2, 3] root 1
    - reduce team [0, 1, 2, 3] root 0
  pipeline/reduce-0123-to-10-dim1:
    collectives:
    - reduce team [0, 1, 2, 3] root 1
    - reduce team [0, 1, 2, 3] root 0
  pipeline/reduce-023-to-0-dim0:
    collectives:
    - reduce team [0, 2, 3] root 0
  pipeline/reduce-023-to-0-dim1:
    collectives:
    - reduce team [0, 2, 3] root 0
  pipeline/reduce-023-to-1-dim0:
    collectives:
    - reduce team [0, 2, 3, 1] root 1
  pipeline/reduce-023-to-1-dim1:
    collectives:
    - reduce team [0, 2, 3, 1] root 1
  pipeline/reduce-023-to-0123-dim0:
    collectives:
    - reduce team [0, 2, 3] root 0
    - reduce team [0, 2, 3, 1] root 1
    - reduce team [0, 2, 3] root 2
    - reduce team [0, 2, 3] root 3
  pipeline/reduce-023-to-0123-dim1:
    collectives:
    - reduce team [0, 2, 3] root 0
    - reduce team [0, 2, 3, 1] root 1
    - reduce team [0, 2, 3] root 2
    - reduce team [0, 2, 3] root 3
  pipeline/reduce-023-to-023-dim0:
    collectives:
    - allreduce team [0, 2, 3]
  pipeline/reduce-023-to-023-dim1:
    collectives:
    - allreduce team [0, 2, 3]
  pipeline/reduce-023-to-102-dim0:
    collectives:
    - reduce team [0, 2, 3, 1] root 1
    - reduce team [0, 2, 3] root 0
    - reduce team [0, 2, 3] root 2
  pipeline/reduce-023-to-102-dim1:
    collectives:
    - reduce team [0, 2, 3, 1] root 1
    - reduce team [0, 2, 3] root 0
    - reduce team [0, 2, 3] root 2
  pipeline/reduce-023-to-10-dim0:
    collectives:
    - reduce team [0, 2, 3, 1] root 1
    - reduce team [0, 2, 3] root 0
  pipeline/reduce-023-to-10-dim1:
    collectives:
    - reduce team [0, 2, 3, 1] root 1
    - reduce team [0, 2, 3] root 0
  pipeline/reduce-102-to-0-dim0:
    collectives:
    - reduce team [1, 0, 2] root 0
  pipeline/reduce-102-to-0-dim1:
    collectives:
    - reduce team [1, 0, 2] root 0
  pipeline/reduce-102-to-1-dim0:
    collectives:
    - reduce team [1, 0, 2] root 1
  pipeline/reduce-102-to-1-dim1:
    collectives:
    - reduce team [1, 0, 2] root 1
  pipeline/reduce-102-to-0123-dim0:
    collectives:
    - reduce team [1, 0, 2] root 0
    - reduce team [1, 0, 2] root 1
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 2, 3] root 3
  pipeline/reduce-102-to-0123-dim1:
    collectives:
    - reduce team [1, 0, 2] root 0
    - reduce team [1, 0, 2] root 1
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 2, 3] root 3
  pipeline/reduce-102-to-023-dim0:
    collectives:
    - reduce team [1, 0, 2] root 0
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 2, 3] root 3
  pipeline/reduce-102-to-023-dim1:
    collectives:
    - reduce team [1, 0, 2] root 0
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 2, 3] root 3
  pipeline/reduce-102-to-102-dim0:
    collectives:
    - allreduce team [1, 0, 2]
  pipeline/reduce-102-to-102-dim1:
    collectives:
    - allreduce team [1, 0, 2]
  pipeline/reduce-102-to-10-dim0:
    collectives:
    - reduce team [1, 0, 2] root 1
    - reduce team [1, 0, 2] root 0
  pipeline/reduce-102-to-10-dim1:
    collectives:
    - reduce team [1, 0, 2] root 1
    - reduce team [1, 0, 2] root 0
  pipeline/reduce-10-to-0-dim0:
    collectives:
    - reduce team [1, 0] root 0
  pipeline/reduce-10-to-0-dim1:
    collectives:
    - reduce team [1, 0] root 0
  pipeline/reduce-10-to-1-dim0:
    collectives:
    - reduce team [1, 0] root 1
  pipeline/reduce-10-to-1-dim1:
    collectives:
    - reduce team [1, 0] root 1
  pipeline/reduce-10-to-0123-dim0:
    collectives:
    - reduce team [1, 0] root 0
    - reduce team [1, 0] root 1
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 3] root 3
  pipeline/reduce-10-to-0123-dim1:
    collectives:
    - reduce team [1, 0] root 0
    - reduce team [1, 0] root 1
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 3] root 3
  pipeline/reduce-10-to-023-dim0:
    collectives:
    - reduce team [1, 0] root 0
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 3] root 3
  pipeline/reduce-10-to-023-dim1:
    collectives:
    - reduce team [1, 0] root 0
    - reduce team [1, 0, 2] root 2
    - reduce team [1, 0, 3] root 3
  pipeline/reduce-10-to-102-dim0:
    collectives:
    - reduce team [1, 0] root 1
    - reduce team [1, 0] root 0
    - reduce team [1, 0, 2] root 2
  pipeline/reduce-10-to-102-dim1:
    collectives:
    - reduce team [1, 0] root 1
    - reduce team [1, 0] root 0
    - reduce team [1, 0, 2] root 2
  pipeline/reduce-10-to-10-dim0:
    collectives:
    - allreduce team [1, 0]
  pipeline/reduce-10-to-10-dim1:
    collectives:
    - allreduce team [1, 0]
  pipeline/reduce_scatter-0123-to-0123-dim0:
    collectives:
    - reduce_scatter team [0, 1, 2, 3]
  pipeline/reduce_scatter-0123-to-0123-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, rS9{4}, ideviceIdx.x10{4}] (DeviceMesh{0 1 2 3}) = reduction( T1_g_float[iS4{3}, ideviceIdx.x5{4}, iS6{4}, rS7{5}] (DeviceMesh{0 1 2 3}), op = add, initial value = float(0), allreduce = false )'
  pipeline/reduce_scatter-023-to-023-dim0:
    collectives:
    - reduce_scatter team [0, 2, 3]
  pipeline/reduce_scatter-023-to-023-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, rS9{3}, ideviceIdx.x10{3}] (DeviceMesh{0 2 3}) = reduction( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{0 2 3}), op = add, initial value = float(0), allreduce = false )'
  pipeline/reduce_scatter-102-to-102-dim0:
    collectives:
    - reduce_scatter team [1, 0, 2]
  pipeline/reduce_scatter-102-to-102-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, rS9{3}, ideviceIdx.x10{3}] (DeviceMesh{1 0 2}) = reduction( T1_g_float[iS4{3}, ideviceIdx.x5{3}, iS6{3}, rS7{5}] (DeviceMesh{1 0 2}), op = add, initial value = float(0), allreduce = false )'
  pipeline/reduce_scatter-10-to-10-dim0:
    collectives:
    - reduce_scatter team [1, 0]
  pipeline/reduce_scatter-10-to-10-dim1:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected isCommunicationLayoutCompliant(e) . Resharding on an inner axis is not lowerable T2_g_float[iS8{3}, rS9{2}, ideviceIdx.x10{2}] (DeviceMesh{1 0}) = reduction( T1_g_float[iS4{3}, ideviceIdx.x5{2}, iS6{2}, rS7{5}] (DeviceMesh{1 0}), op = add, initial value = float(0), allreduce = false )'
  pipeline/branching-4:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  pipeline/branching-6:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  gemm/column-dp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion_segmenter.cpp: Expected runtime_info_.has_value() . runtime_info_ is not available. This function should not be called in multi-device segmentation.'
  gemm/column-dp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion_segmenter.cpp: Expected runtime_info_.has_value() . runtime_info_ is not available. This function should not be called in multi-device segmentation.'
  gemm/row-dp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/column-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion_segmenter.cpp: Expected runtime_info_.has_value() . runtime_info_ is not available. This function should not be called in multi-device segmentation.'
  gemm/column-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion_segmenter.cpp: Expected runtime_info_.has_value() . runtime_info_ is not available. This function should not be called in multi-device segmentation.'
  gemm/row-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/column-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T14_l_float[ideviceIdx.x194{2}, iS195{8}, iS165{8}, rdeviceIdx.z166{2}, rdeviceIdx.y167{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T19_l_float[ideviceIdx.x158{2}, iS159{8}, iS156{8}, ideviceIdx.z160{2}rf, ideviceIdx.y162{2}rf, rS163{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/column-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T18_l_float[ideviceIdx.x226{2}, iS227{8}, iS197{8}, rdeviceIdx.z198{2}, rdeviceIdx.y199{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T24_l_float[ideviceIdx.x190{2}, iS191{8}, iS188{8}, ideviceIdx.z192{2}rf, ideviceIdx.y194{2}rf, rS195{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/column-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  gemm/column-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T15_l_float[ideviceIdx.x205{2}, iS206{8}, iS176{8}, rdeviceIdx.z177{2}, rdeviceIdx.y178{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T20_l_float[ideviceIdx.x169{2}, iS170{8}, iS167{8}, ideviceIdx.z171{2}rf, ideviceIdx.y173{2}rf, rS174{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/column-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: lower_to_communication.cpp: Expected !communication_info.has_value() . Expected at most one sharding change in `e`: T19_l_float[ideviceIdx.x237{2}, iS238{8}, iS208{8}, rdeviceIdx.z209{2}, rdeviceIdx.y210{2}] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6 7}}}) = reduction( T25_l_float[ideviceIdx.x201{2}, iS202{8}, iS199{8}, ideviceIdx.z203{2}rf, ideviceIdx.y205{2}rf, rS206{1}rf] (DeviceMesh{{{0 1}{2 3}}{{4 5}{6'
  gemm/row-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/row-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/mlp-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/attention-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-dp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-sp-forward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-sp-forward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-sp-backward-float32:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  gemm/block-pp2-fsdp2-tp2-sp-backward-bfloat16:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion.h: Expected container != nullptr . Need an active container to build IR.'
  transformer_ops/matmul-batch-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/matmul-batch-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/matmul-contracted-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/matmul-contracted-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/softmax-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/softmax-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/layer_norm-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/layer_norm-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/rms_norm-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/rms_norm-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/gelu-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/gelu-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/gelu-tanh-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/gelu-tanh-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/silu-even:
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/silu-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/embedding-rows-even:
    collectives: []
    findings:
    - 'missing-communication: operand 1 of embedding'
  transformer_ops/embedding-rows-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
  transformer_ops/embedding-tokens-even:
    collectives: []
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: fusion_segmenter.cpp: Expected runtime_info_.has_value() . runtime_info_ is not available. This function should not be called in multi-device segmentation.'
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
    unplanned: refused
    reason: 'nvFuser 0.2.36+git7e04d26 refuses: unordered_map::at (without its passes, it says so of a dim that is split)'
  transformer_ops/attention-head_size-uneven-with-gradient:
    unplanned: not expressible
    reason: nvFuser has no uneven splits
