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

assay_library(AssayProfileFuzzer FindingStore.cpp ProfileFuzzer.cpp
  LINK AssayCampaign)

foreach(profile async bufferize emitc mixed reduction)
  assay_executable(assay-fuzz-${profile} ProfileTarget.cpp
    LINK AssayProfileFuzzer ${engine})
  target_compile_definitions(assay-fuzz-${profile} PRIVATE
    ASSAY_PROFILE="${profile}")
  # For ci/bundle-fuzzers. Unlike a RUNPATH, an RPATH serves MLIR's own needs too.
  set_property(TARGET assay-fuzz-${profile} PROPERTY BUILD_RPATH
    "$ORIGIN/lib" ${CMAKE_BUILD_RPATH})
  target_link_options(assay-fuzz-${profile} PRIVATE LINKER:--disable-new-dtags)
endforeach()

assay_library(AssaySelfCheck
  IRMutator.cpp
  PackedFolder.cpp
  SandboxedParser.cpp
  SelfCheck.cpp
  TokenEdits.cpp

  LINK AssayGenerators AssayInterpreter AssayToolchain
)
assay_executable(assay-fuzz-campaign-folder CampaignFolderTarget.cpp
  LINK AssayReport AssaySelfCheck ${engine})
assay_executable(assay-fuzz-interpreter InterpreterTarget.cpp
  LINK AssaySelfCheck ${engine})
assay_executable(assay-fuzz-known-list KnownListTarget.cpp
  LINK AssayCampaign AssaySelfCheck ${engine})
assay_executable(assay-fuzz-run-lines RunLinesTarget.cpp
  LINK AssaySelfCheck ${engine})

assay_trace_edges(AssayInterpreter)
assay_trace_edges(AssaySupport JSON.cpp Nesting.cpp case/CaseFile.cpp
  case/CaseJSON.cpp case/CaseReader.cpp case/OutdatedSyntax.cpp
  case/Pipeline.cpp case/RunLines.cpp)
assay_trace_edges(AssayStore CampaignFolder.cpp CampaignResults.cpp
  FindingFolder.cpp FindingRecord.cpp KnownList.cpp Merge.cpp RunLedger.cpp Summary.cpp Tally.cpp)
assay_trace_edges(AssayCoverage CoverageFile.cpp)
assay_trace_edges(AssayReport)
