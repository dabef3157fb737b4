// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0}))
// expected: 23
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/pass+loop+uninitialized-read
// wrong on: 19 20 21 22
// why: A non-affine access makes the redirection to the fast buffer fail silently, yet the never-written fast buffer is still copied back.
// report: https://github.com/llvm/llvm-project/issues/217538
// on main: open
// found by: others
func.func @main() {
  %c2 = arith.constant 2 : index
  %val = arith.constant 23 : i32
  %row = memref.alloc() : memref<3xi32>
  affine.for %k = 0 to 3 {
    affine.store %val, %row[%k] : memref<3xi32>
    memref.store %val, %row[%k] : memref<3xi32>
  }
  %v = memref.load %row[%c2] : memref<3xi32>
  vector.print %v : i32
  memref.dealloc %row : memref<3xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
