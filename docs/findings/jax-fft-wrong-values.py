# python jax-fft-wrong-values.py
import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

jax.config.update("jax_num_cpu_devices", 3)
mesh = Mesh(np.array(jax.devices("cpu")), ("x",))
rows, columns = (NamedSharding(mesh, PartitionSpec(*spec)) for spec in [("x",), (None, "x")])
field = np.arange(9, dtype=np.complex64).reshape(3, 3, 1)
spectrum = jax.jit(lambda t: jax.numpy.fft.fft(t, axis=1), out_shardings=columns)(jax.device_put(field, rows))
assert np.allclose(spectrum, np.fft.fft(field, axis=1), atol=1e-3)
