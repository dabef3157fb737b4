#!/usr/bin/env bash
set -euo pipefail

# The image's flags and engine are for libc++, but MLIR's packages use libstdc++.
unset CFLAGS CXXFLAGS LIB_FUZZING_ENGINE
ci/build assay-fuzz-{async,bufferize,mixed,reduction}
ci/bundle-fuzzers build "$OUT"
