"""Runs the .mlir and .test files below this folder."""

import os

import lit.formats

config = globals()["config"]
config.name = "mlir-assay"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.assay_build_dir, "tests")
config.environment["PATH"] = os.pathsep.join([
    os.path.join(config.assay_build_dir, "bin"),
    os.path.join(config.test_source_root, "bin"),
    config.llvm_tools_dir,
    os.environ["PATH"],
])
config.substitutions += [
    ("%assay_libs", os.path.join(config.assay_build_dir, "lib")),
    ("%llvm_libs", config.llvm_library_dir),
]
