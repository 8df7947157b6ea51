name: playaid
description: Check rule tables, rebuild every output of their packs, and show which cells, odds and pages changed.

inputs:
  targets:
    description: Packs or folders of packs, separated by spaces or line breaks.
    default: .
  output:
    description: The folder for the PDFs.
    default: output
  base:
    description: The commit, branch or tag to compare with. By default, the pull request's base or the commit before the push.
    default: ""
  artifact:
    description: The name of the uploaded PDFs.
    default: pdfs

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      id: python
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        sh "$GITHUB_ACTION_PATH/scripts/install-system.sh" print
        "$PYTHON" -m venv "$RUNNER_TEMP/playaid"
        "$RUNNER_TEMP/playaid/bin/pip" install --quiet -c "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
        echo "$RUNNER_TEMP/playaid/bin" >> "$GITHUB_PATH"
    # An entry cannot be changed, so each commit saves its own and starts from the latest.
    - uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/playaid-cache
        key: playaid-${{ inputs.artifact }}-${{ github.sha }}
        restore-keys: playaid-${{ inputs.artifact }}-
    - name: Check, build and compare
      shell: bash
      env:
        PLAYAID_CACHE: ${{ runner.temp }}/playaid-cache
        TARGETS: ${{ inputs.targets }}
        OUT: ${{ inputs.output }}
        BASE: ${{ inputs.base || github.event.pull_request.base.sha || github.event.before }}
      run: |
        read -ra targets <<< "${TARGETS//[$'\r\n']/ }"
        playaid check --format github "${targets[@]}"
        playaid build --all "${targets[@]}" -o "$OUT"
        sh "$GITHUB_ACTION_PATH/scripts/compare.sh" "$BASE" "$OUT" "${targets[@]}" >> "$GITHUB_STEP_SUMMARY"
    - uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ inputs.output }}
