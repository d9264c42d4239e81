name: GPU

# Not on pull requests: a self-hosted runner would run a stranger's code.
on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      ranks:
        description: Number of ranks
        default: "4"
      share-gpus:
        description: Let several ranks use one GPU
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: gpu

jobs:
  gate:
    # Set this repository variable once there is a runner. Without one, the job would queue for a day.
    if: vars.GPU_RUNNER == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: [self-hosted, linux, gpu]
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the harness over the runner's own torch and nvFuser
        run: |
          python3 -m venv --system-site-packages "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/python" -m pip install --editable .
          echo "$RUNNER_TEMP/venv/bin" >> "$GITHUB_PATH"
      - name: Run the gate
        env:
          RANKS: ${{ inputs.ranks || '4' }}
          FUSION_HARNESS_SHARE_GPUS: ${{ inputs.share-gpus }}
        run: ci/gpu --ranks "$RANKS"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: gpu-reports
          path: .harness/
          include-hidden-files: true
