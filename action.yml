name: mlir-assay
description: Fails if a change makes an MLIR pass crash or compile a program wrongly. Needs Debian 12.

inputs:
  opt:
    description: The mlir-opt or downstream tool under test. The default is the package's own MLIR.
  plugin:
    description: The pass plugin under test.
  baseline:
    description: The tool as it was before the change. Failures that it has too do not count.
  baseline-plugin:
    description: The plugin as it was before the change.
  known:
    description: A list of known bugs. Without it and without a baseline, the list of upstream bugs.
  pass-pipeline:
    description: The passes to fuzz. The default is random pipelines.
  tests:
    description: A folder of .mlir tests to check with their own RUN lines.
  time:
    description: How long to fuzz.
    default: 2m
  flags:
    description: Further flags for both check and fuzz, one a line.
  out:
    description: The folder for the results.
    default: assay-out
  artifact:
    description: The name of the artifact with the report and the findings.
    default: mlir-assay
  package:
    description: The path or address of the .deb. The default is that of this action's tag.

runs:
  using: composite
  steps:
    - name: Install mlir-assay
      shell: bash
      env:
        PACKAGE: ${{ inputs.package }}
        REPOSITORY: ${{ github.action_repository }}
        TAG: ${{ github.action_ref }}
      run: |
        "$GITHUB_ACTION_PATH/ci/install-package" \
          "${PACKAGE:-$GITHUB_SERVER_URL/$REPOSITORY/releases/download/$TAG/mlir-assay_$(dpkg --print-architecture).deb}"
    - name: Check and fuzz
      shell: bash
      env:
        ASSAY_OPT: ${{ inputs.opt }}
        ASSAY_PLUGIN: ${{ inputs.plugin }}
        ASSAY_BASELINE: ${{ inputs.baseline }}
        ASSAY_BASELINE_PLUGIN: ${{ inputs.baseline-plugin }}
        ASSAY_KNOWN: ${{ inputs.known }}
        ASSAY_PIPELINE: ${{ inputs.pass-pipeline }}
        ASSAY_TESTS: ${{ inputs.tests }}
        ASSAY_TIME: ${{ inputs.time }}
        ASSAY_FLAGS: ${{ inputs.flags }}
        ASSAY_OUT: ${{ inputs.out }}
      run: mlir-assay-gate
    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() }}
      with:
        name: ${{ inputs.artifact }}
        path: |
          ${{ inputs.out }}/report.html
          ${{ inputs.out }}/findings.tar
          ${{ inputs.out }}/tests.xml
        overwrite: true
