// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize))
// status: known
// pass: affine-parallelize
// kind: data-race
// signature: data-race/affine-parallelize/pass+affine.for+affine.if+step
// wrong on: 16 17 19 20 21 22
// why: getIndexSet adds the condition of every enclosing affine.if to an access's domain, even if the access is in the else region. Dependence analysis then misses the iterations that run it.
// on main: open
// found by: fuzzing
#set = affine_set<(d0) : (-d0 + 2 >= 0)>
module {
  func.func private @f0(%buffer: memref<1xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    affine.for %i = 1 to 4 step 2 {
      affine.if #set(%i) {
        affine.store %cst, %buffer[0] : memref<1xf32>
      } else {
        affine.store %cst, %buffer[0] : memref<1xf32>
      }
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1xf32>
    call @f0(%buffer) : (memref<1xf32>) -> ()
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
