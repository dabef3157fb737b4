assay_library(AssayOutlining OutlineAsyncBodies.cpp LINK AssaySupport)

assay_plugin(AssayOutliningPlugin Plugin.cpp LINK AssayOutlining)
