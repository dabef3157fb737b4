// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})
// expected: 1
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 3
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+division+scf.index_switch
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c7 = arith.constant 7 : index
    %c-1 = arith.constant -1 : index
    %index_switch = scf.index_switch %c-1 -> index 
    case 2 {
      scf.yield %c-1 : index
    }
    default {
      scf.yield %c-1 : index
    }
    %remui = arith.remui %index_switch, %c7 : index
    vector.print %remui : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
