// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/canonicalize/fold-of-affine.for
// variant of: affine-for-fold-empties-bound
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  func.func private @f0(%buffer: memref<1xindex>) {
    %c0 = arith.constant 0 : index
    affine.for %i = 0 to min #map() {
      %result = affine.for %j = max #map1(%i) to 0 iter_args(%carried = %c0) -> (index) {
        affine.yield %c0 : index
      }
      affine.store %result, %buffer[0] : memref<1xindex>
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1xindex>
    call @f0(%buffer) : (memref<1xindex>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
