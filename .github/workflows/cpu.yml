name: CPU

on:
  merge_group:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

concurrency:
  group: cpu-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Make room for the two environments
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /opt/ghc
      - name: Install valgrind, for one of the long tests
        if: github.event_name == 'schedule'
        run: sudo apt-get update -qq && sudo apt-get install -qq valgrind
      # With micromamba on PATH, ci/env takes Open MPI and UCC from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - name: Test, with nvFuser's plans, DTensor and JAX
        env:
          DEPTH: ${{ github.event_name == 'schedule' && '--long' || '--full' }}
        run: PATH="$RUNNER_TEMP/bin:$PATH" ci/test "$DEPTH"
