# Installs the program, and the libraries declared so far as the CMake package
# MLIRAssay. CPack makes a .deb of the same.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(header_dir "${CMAKE_INSTALL_INCLUDEDIR}/mlir-assay")
set(library_dir "${CMAKE_INSTALL_LIBDIR}/mlir-assay")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/MLIRAssay")
set(data_dir "${CMAKE_INSTALL_DATADIR}/mlir-assay")
set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/mlir-assay")

get_property(libraries GLOBAL PROPERTY ASSAY_LIBRARIES)
foreach(library ${libraries})
  string(REGEX REPLACE "^Assay" "" short_name ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${short_name})
endforeach()
# MLIR is seldom where the loader looks by itself.
set_target_properties(mlir-assay AssayOutliningPlugin PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS mlir-assay AssayOutliningPlugin ${libraries} EXPORT MLIRAssay
  ARCHIVE DESTINATION "${library_dir}"
  LIBRARY DESTINATION "${library_dir}"
  INCLUDES DESTINATION "${header_dir}")

# The headers that an extension includes, and all that those include.
set(pending
  generators/pipelines/RowBuilder.h
  generators/programs/Buffers.h
  generators/programs/Lanes.h
  generators/programs/Scalars.h
  generators/programs/Slots.h
  generators/programs/Tensors.h
  oracles/interpreter/Machine.h
  oracles/interpreter/MathFunctions.h
  tools/Driver.h)
while(pending)
  list(POP_FRONT pending header)
  if(header IN_LIST installed OR NOT EXISTS "${PROJECT_SOURCE_DIR}/${header}")
    continue()
  endif()
  list(APPEND installed ${header})
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES ${header} DESTINATION "${header_dir}/${folder}")
  file(STRINGS ${header} includes REGEX "^#include \"")
  list(TRANSFORM includes REPLACE "^#include \"(.*)\".*" "\\1")
  list(APPEND pending ${includes})
endwhile()

install(PROGRAMS ci/fetch-toolchains TYPE BIN RENAME mlir-assay-fetch-toolchains)
# These find each other and the corpus as in a checkout, so they get links.
install(PROGRAMS ci/gate ci/report ci/show-junit DESTINATION "${data_dir}/ci")
install(PROGRAMS ci/slurm/submit ci/slurm/shard.sbatch
  DESTINATION "${data_dir}/ci/slurm")
function(assay_install_link name script)
  set(link "${PROJECT_BINARY_DIR}/package/${name}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
  file(CREATE_LINK "../${data_dir}/${script}" "${link}" SYMBOLIC)
  install(FILES "${link}" TYPE BIN)
endfunction()
assay_install_link(mlir-assay-gate ci/gate)
assay_install_link(mlir-assay-report ci/report)
assay_install_link(mlir-assay-slurm ci/slurm/submit)
install(DIRECTORY corpus examples DESTINATION "${data_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
install(FILES README.md CHANGELOG.md LICENSE.TXT DESTINATION "${doc_dir}")

install(EXPORT MLIRAssay NAMESPACE MLIRAssay:: FILE MLIRAssayTargets.cmake
  DESTINATION "${package_dir}")
configure_file(cmake/MLIRAssayConfig.cmake.in package/MLIRAssayConfig.cmake @ONLY)
write_basic_package_version_file(package/MLIRAssayConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES cmake/AssayMLIR.cmake
  "${PROJECT_BINARY_DIR}/package/MLIRAssayConfig.cmake"
  "${PROJECT_BINARY_DIR}/package/MLIRAssayConfigVersion.cmake"
  DESTINATION "${package_dir}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mlir-assay)
set(CPACK_PACKAGE_CONTACT "The mlir-assay maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "differential tester and fuzzer for MLIR")
set(CPACK_PACKAGE_DESCRIPTION
  "Generates programs, runs them through passes, and reduces each miscompile.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${LLVM_LIBRARY_DIR}")
# repro.sh runs the stock tools, and the emitc oracle a C compiler.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mlir-${ASSAY_MLIR_MAJOR}-tools, gcc, g++")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake, libmlir-${ASSAY_MLIR_MAJOR}-dev, llvm-${ASSAY_MLIR_MAJOR}-dev")
include(CPack)
