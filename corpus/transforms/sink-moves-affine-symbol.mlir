// corpus format: 1
// passes: builtin.module(control-flow-sink)
// status: known
// pass: control-flow-sink
// kind: invalid-ir
// signature: invalid-ir/control-flow-sink/no-affine-dimension-or-symbol
// contested: affine symbols are valid only in certain places, and nothing says that a pass outside the affine dialect must keep them there
// wrong on: 16 17 19 20 21 22
// why: An op that is a valid affine symbol only at the top of its function is sunk into a region.
// report: https://github.com/llvm/llvm-project/issues/216542
// on main: open
// found by: fuzzing
module {
  func.func @f1(%n: index, %buffer: memref<1xi32>, %x: i32) {
    %false = arith.constant false
    %ceildivs = index.ceildivs %n, %n
    scf.if %false {
      affine.store %x, %buffer[symbol(%ceildivs)] : memref<1xi32>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(control-flow-sink)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
