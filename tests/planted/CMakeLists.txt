assay_plugin(AssayPlantedFaults
  EmitCFaults.cpp
  MisbehavingPasses.cpp
  NaiveRewrites.cpp
  Plugin.cpp
  TransformFaults.cpp
)

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  assay_plugin(AssayInstrumentedPass InstrumentedPass.cpp)
  target_compile_options(AssayInstrumentedPass PRIVATE
    -fsanitize-coverage=inline-8bit-counters)
endif()

assay_plugin(AssayWrongEdit WrongEdit.cpp)

add_library(AssayKillAtRename MODULE KillAtRename.cpp)
set_target_properties(AssayKillAtRename PROPERTIES PREFIX "")
