assay_library(AssayMutation
  AttributeEdits.cpp
  ContextEdits.cpp
  Mutate.cpp
  OpEdits.cpp
  Site.cpp
  Variations.cpp

  LINK AssaySupport
)
