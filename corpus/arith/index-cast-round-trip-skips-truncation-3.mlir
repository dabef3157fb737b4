// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: runtime-crash
// signature: miscompile/canonicalize/pass+arith.index_castui+effect-in-loop+empty-loop+loop
// variant of: index-cast-round-trip-skips-truncation
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f1(%n: index, %n_0: index, %n_1: index) {
    %c1 = arith.constant 1 : index
    %cast = arith.index_castui %n_1 : index to i1
    %cast_2 = arith.index_castui %cast : i1 to index
    %alloc_tensor = bufferization.alloc_tensor(%cast_2, %c1, %c1) : tensor<6x?x?x6x?xf32>
    scf.for %i = %n to %n_0 step %c1 {
      %element = tensor.extract %alloc_tensor[%c1, %n, %n, %i, %n] : tensor<6x?x?x6x?xf32>
      vector.print %element : f32
    }
    return
  }
  func.func @main() {
    %c1152921504606846975 = arith.constant 1152921504606846975 : index
    call @f1(%c1152921504606846975, %c1152921504606846975, %c1152921504606846975) : (index, index, index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
