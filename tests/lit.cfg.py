"""Runs the .mlir and .test files below this folder."""

import os
import shlex
import shutil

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
# A test that builds a project of its own shares the build's compiler cache.
for variable in ["HOME", "XDG_CACHE_HOME", "CCACHE_DIR"]:
    if variable in os.environ:
        config.environment[variable] = os.environ[variable]
config.substitutions += [
    ("%assay_libs", os.path.join(config.assay_build_dir, "lib")),
    ("%llvm_libs", config.llvm_library_dir),
    ("%assay_build", config.assay_build_dir),
    ("%assay_source", os.path.dirname(config.test_source_root)),
    ("%cmake_flags", shlex.join(config.cmake_flags)),
    ("%cmake", config.cmake),
    ("%cpack", config.cpack),
]
with open("/proc/cpuinfo", encoding="utf-8") as processors:
    if "avx512bw" in processors.read():
        config.available_features.add("avx512")
if os.environ.get("ASSAY_NIGHTLY"):
    config.available_features.add("nightly")
    config.environment["ASSAY_NIGHTLY"] = "1"
if os.path.exists(f"{config.assay_build_dir}/lib/AssayTestPasses.so"):
    config.available_features.add("test-passes")
if shutil.which("valgrind"):
    config.available_features.add("memcheck")
if shutil.which("dpkg-shlibdeps") and shutil.which("file"):
    config.available_features.add("dpkg-shlibdeps")

# The releases that ci/fetch-toolchains has fetched.
cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
toolchains = os.environ.get("ASSAY_TOOLCHAINS") or os.path.join(
    cache, "mlir-assay", "toolchains")
config.environment["ASSAY_TOOLCHAINS"] = toolchains
for release in ["16", "19"]:
    folder = os.path.join(toolchains, release)
    config.substitutions.append((f"%mlir{release}", f"{folder}/bin"))
    if os.path.exists(os.path.join(folder, "complete")):
        config.available_features.add(f"mlir-{release}")
