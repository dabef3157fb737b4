// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+dynamic+linalg.generic+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<i32>
    %empty = tensor.empty(%c1) : tensor<?xi32>
    %result = scf.forall (%i) in (%c1) shared_outs(%carried = %empty) -> (tensor<?xi32>) {
      scf.forall.in_parallel {
      }
    }
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%result : tensor<?xi32>) outs(%cst : tensor<i32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<i32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
