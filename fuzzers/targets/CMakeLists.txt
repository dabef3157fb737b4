# OSS-Fuzz and ClusterFuzzLite name their engine in LIB_FUZZING_ENGINE.
set(engine "$ENV{LIB_FUZZING_ENGINE}")
if(NOT engine)
  set(engine -fsanitize=fuzzer)
endif()

include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS ${engine})
check_cxx_source_compiles(
  "extern \"C\" int LLVMFuzzerTestOneInput(const char *, unsigned long) { return 0; }"
  ASSAY_HAVE_LIBFUZZER)
if(NOT ASSAY_HAVE_LIBFUZZER)
  message(STATUS "The compiler has no libFuzzer: its targets are left out")
  return()
endif()

assay_library(AssayProfileFuzzer ProfileFuzzer.cpp LINK AssayCampaign)

foreach(profile async bufferize emitc mixed reduction)
  assay_executable(assay-fuzz-${profile} ProfileTarget.cpp
    LINK AssayProfileFuzzer ${engine})
  target_compile_definitions(assay-fuzz-${profile} PRIVATE
    ASSAY_PROFILE="${profile}")
endforeach()
