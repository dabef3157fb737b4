// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize))
// status: known
// pass: affine-parallelize
// kind: data-race
// signature: data-race/affine-parallelize/pass+affine.for+conditional
// variant of: parallelize-misreads-else-region
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#set = affine_set<() : (2 == 0)>
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1x1xi32>
    affine.if #set() {
    } else {
      affine.for %i = 0 to 2 {
        %element = affine.load %buffer[0, 0, 0] : memref<1x1x1xi32>
        affine.store %element, %buffer[0, 0, 0] : memref<1x1x1xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
