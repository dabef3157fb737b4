// corpus format: 1
// passes: builtin.module(cse)
// expected: 3 1
// status: known
// pass: cse
// kind: wrong-result
// actual: 3 3
// signature: miscompile/cse/pass+masked+vector.reduction
// wrong on: 17 19 20 21 22
// why: An op inside vector.mask is replaced by an equal op outside it, so the mask no longer applies.
// found by: fuzzing
func.func @main() {
  %values = arith.constant dense<[1, 2]> : vector<2xi32>
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %all = vector.reduction <add>, %values : vector<2xi32> into i32
  %some = vector.mask %mask { vector.reduction <add>, %values : vector<2xi32> into i32 } : vector<2xi1> -> i32
  vector.print %all : i32
  vector.print %some : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
