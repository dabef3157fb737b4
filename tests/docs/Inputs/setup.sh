# shellcheck shell=bash
# Makes the current folder look like a built checkout, with the files that the
# manual's commands name. SOURCE and BUILD are the real ones.
inputs=$SOURCE/tests/docs/Inputs

# What a command may write to is copied.
cp -R "$SOURCE"/{ci,corpus,docs,scripts} .
ln -s "$SOURCE"/{examples,tests} .
ln -s "$BUILD" build
# Both have done their work before any test runs.
echo '#!/bin/sh' | tee ci/install > ci/build

cp "$inputs"/*.mlir .
mkdir test
{ echo "// RUN: mlir-opt %s --affine-scalrep"; cat sum.mlir; } > test/sum.mlir
cp corpus/arith/cmpf-false-of-int-crashes.mlir crash.mlir
cp "$SOURCE/tests/outlining/loop-in-task.mlir" input.mlir
ln -s "$BUILD/lib/PromoteAccumulators.so" MyPasses.so
ln -s examples/accumulator/catalog.json my-passes.json

mkdir -p llvm/build/bin toolchains
ln -s "$(command -v mlir-opt)" llvm/build/bin/mlir-opt
ln -s "$(command -v mlir-opt)" foo-opt
ln -s "$ASSAY_TOOLCHAINS"/{16,19} toolchains
export HOME=$PWD ASSAY_TOOLCHAINS=$PWD/toolchains PATH=$inputs/bin:$PATH
