assay_plugin(AssayPlantedFaults
  EmitCFaults.cpp
  Plugin.cpp
  TransformFaults.cpp
)
