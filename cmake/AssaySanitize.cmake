# ASSAY_SANITIZE checks this project's own code. MLIR is linked as it is.

option(ASSAY_SANITIZE "Build with ASan, UBSan and assertions" OFF)

if(ASSAY_SANITIZE)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "ASSAY_SANITIZE needs Clang.")
  endif()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  # The assertions in LLVM's headers check how we call it, in any build of it.
  add_compile_options(${sanitizers} -O1 -gline-tables-only
    -fno-omit-frame-pointer -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  # A fault is ours if the code that made it lies in the program. So MLIR and
  # the sanitizers must lie outside, and MLIR must not pick up the program's
  # instances of its templates.
  if(ASSAY_STATIC_MLIR OR NOT TARGET MLIR)
    message(FATAL_ERROR "ASSAY_SANITIZE needs a shared libMLIR.")
  endif()
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-resource-dir
    OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(GLOB runtime_folders "${resources}/lib/*linux*")
  list(APPEND CMAKE_BUILD_RPATH ${runtime_folders})
  set(exports "${PROJECT_BINARY_DIR}/exports.map")
  file(CONFIGURE OUTPUT "${exports}" CONTENT "{ local: _Z*; };\n")
  add_link_options(${sanitizers} -shared-libsan
    "LINKER:--version-script=${exports}" LINKER:--undefined=__asan_default_options)
  # With libFuzzer, Clang would load the C++ library before ASan's.
  add_link_options(-nostdlib++)
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lstdc++")
endif()

# assay_trace_edges(Target [sources...]) lets libFuzzer see the edges of those
# of the target's sources, or of all, in a sanitized build.
function(assay_trace_edges name)
  if(NOT ASSAY_SANITIZE)
    return()
  endif()
  set(sources ${ARGN})
  if(NOT sources)
    get_target_property(sources ${name} SOURCES)
  endif()
  get_target_property(folder ${name} SOURCE_DIR)
  list(TRANSFORM sources PREPEND "${folder}/")
  set_property(SOURCE ${sources} TARGET_DIRECTORY ${name} APPEND PROPERTY
    COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table)
endfunction()
