# python jaxdecomp-halo-gradient.py
import jax
import jaxdecomp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(np.array(jax.devices("cpu")).reshape(2, 1), ("p", "q"))
padded = jax.device_put(np.zeros((8, 1, 1), np.float32), NamedSharding(mesh, PartitionSpec("p", "q")))


def loss(x):
    return jaxdecomp.halo_exchange(x, (1, 0), (True, True)).sum()


# The loss is linear, so its value on a unit vector is that element of its gradient.
true = [float(loss(jax.device_put(unit.reshape(8, 1, 1), padded.sharding))) for unit in np.eye(8, dtype="f")]
claimed = jax.grad(loss)(padded).ravel().tolist()
assert claimed == true, f"jax.grad gives {claimed}, but the gradient is {true}"
