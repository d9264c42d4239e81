# Require the check "GPU gate". docs/merge-gate.md lists the repository settings that this relies on:
# a pull request runs its own copy of this file, so nothing in here keeps a stranger off the runner.
name: GPU

on:
  merge_group:
  pull_request:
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

# One group for each branch, pull request and queue entry. A shared one would cancel the others' waiting runs.
concurrency:
  group: gpu-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # It starts only once a reviewer of the environment has approved this run.
  approval:
    name: Approval of a fork
    if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    environment: gpu-forks
    permissions:
      actions: read
    steps:
      # GitHub makes a missing environment with no reviewers, and would then start this job unapproved.
      - name: Check that a reviewer approved
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          approvals=$(gh api "repos/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID/approvals" \
            --jq '[.[] | select(.state == "approved") | .environments[] | select(.name == "gpu-forks")] | length')
          if [ "$approvals" -gt 0 ]; then exit 0; fi
          echo "::error::Nobody approved this run. Give the environment gpu-forks required reviewers."
          exit 1

  suites:
    name: Suites on GPUs
    needs: approval
    # Without a runner the job would queue for a day, so it waits for the repository variable GPU_RUNNER.
    # A fork's pull request may see no variables, and there the approval stands for it.
    if: >-
      !cancelled() && (needs.approval.result == 'success' || needs.approval.result == 'skipped'
      && (vars.GPU_RUNNER == 'true' || github.event_name == 'workflow_dispatch'))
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
      - name: Run the suites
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

  # GitHub counts a skipped job as passed. This one is never skipped, and passes only if the suites did.
  gate:
    # A run by hand may use fewer ranks, so it must not stand in for the required check.
    name: ${{ github.event_name == 'workflow_dispatch' && 'GPU gate, by hand' || 'GPU gate' }}
    needs: [approval, suites]
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: {}
    steps:
      - name: Pass only if the suites ran on GPUs and passed
        env:
          APPROVAL: ${{ needs.approval.result }}
          SUITES: ${{ needs.suites.result }}
        run: |
          case "$APPROVAL,$SUITES" in
            *,success) exit 0 ;;
            skipped,skipped) reason="nothing ran on a GPU. Add a runner, and set the repository variable GPU_RUNNER to true" ;;
            *,skipped) reason="nothing ran on a GPU, since this fork's run was not approved" ;;
            *) reason="the suites ended with: $SUITES" ;;
          esac
          echo "::error::The GPU gate fails: $reason."
          exit 1
