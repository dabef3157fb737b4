# A project of its own, which needs an installed mlir-assay:
#
#   cmake -S examples/toy-dialect -B build-toy -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.20)
project(Toy LANGUAGES CXX)

find_package(MLIRAssay 0.1 REQUIRED CONFIG)

add_executable(toy-assay LowerToy.cpp ToyAssay.cpp)
target_link_libraries(toy-assay PRIVATE MLIRAssay::Driver)
