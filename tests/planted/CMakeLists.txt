assay_plugin(AssayPlantedFaults
  EmitCFaults.cpp
  MisbehavingPasses.cpp
  Plugin.cpp
  TransformFaults.cpp
)

add_library(AssayKillAtRename MODULE KillAtRename.cpp)
set_target_properties(AssayKillAtRename PROPERTIES PREFIX "")
