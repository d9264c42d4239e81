# valgrind --undef-value-errors=no python irfftn-writes-past-buffer.py
import torch

# valgrind reports an invalid write in mkl_dft_avx2_gather_c_c.
torch.set_num_threads(1)
torch.fft.irfftn(torch.ones(10, 512, 40, dtype=torch.complex64))
