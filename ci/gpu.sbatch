#!/usr/bin/env bash
# The GPU gate on a Slurm cluster. From the checkout, with its Python active:
#   sbatch --wait [--partition NAME] [--nodes N] ci/gpu.sbatch [options of ci/gpu]
#SBATCH --job-name=fusion-harness
#SBATCH --nodes=1
#SBATCH --ntasks-per-node=4
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=4
#SBATCH --time=02:00:00
#SBATCH --output=fusion-harness-%j.log
set -euo pipefail

# Slurm runs a copy of this file, so its own path says nothing of the checkout.
cd "${SLURM_SUBMIT_DIR:?submit this with sbatch}"
exec ci/gpu --launcher srun --ranks "${SLURM_NTASKS:?}" "$@"
