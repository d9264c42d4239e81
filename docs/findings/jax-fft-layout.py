# python jax-fft-layout.py
import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(np.array(jax.devices("cpu")), ("x",))
columns, whole = NamedSharding(mesh, PartitionSpec(None, "x")), NamedSharding(mesh, PartitionSpec())
field = np.ones((4, 4), np.complex64)
spectrum = jax.jit(jax.numpy.fft.fft, out_shardings=whole)(jax.device_put(field, columns))
assert np.allclose(spectrum, np.fft.fft(field))
