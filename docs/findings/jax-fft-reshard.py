# python jax-fft-reshard.py
import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.array(jax.devices("cpu")), ("x",))
before, after = (NamedSharding(mesh, PartitionSpec(*spec)) for spec in [(None, "x"), (None, None, "x")])
field = np.arange(4 * 8 * 12, dtype=np.complex64).reshape(4, 8, 12)
spectrum = jax.jit(jax.numpy.fft.fft, out_shardings=after)(jax.device_put(field, before))
assert np.allclose(spectrum, np.fft.fft(field), atol=1e-2)
