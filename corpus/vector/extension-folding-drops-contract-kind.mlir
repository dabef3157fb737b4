// corpus format: 1
// passes: builtin.module(func.func(test-fold-arith-extf-into-vector-contract-patterns))
// expected: 9
// status: known
// pass: test-fold-arith-extf-into-vector-contract-patterns
// kind: wrong-result
// actual: 16
// signature: miscompile/test-fold-arith-extf-into-vector-contract-patterns/FoldArithExtIntoContractionOp+kind=maxnumf+vector.contract
// wrong on: 22
// why: FoldArithExtIntoContractionOp builds the new vector.contract without the combining kind of the old one, so a maximum becomes a sum.
// found by: fuzzing
#each = affine_map<(k) -> (k)>
#none = affine_map<(k) -> ()>
func.func @largest(%a: vector<3xf16>, %b: vector<3xf16>, %start: f32) -> f32 {
  %x = arith.extf %a : vector<3xf16> to vector<3xf32>
  %y = arith.extf %b : vector<3xf16> to vector<3xf32>
  %r = vector.contract {indexing_maps = [#each, #each, #none], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %x, %y, %start : vector<3xf32>, vector<3xf32> into f32
  return %r : f32
}
func.func @main() {
  %a = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf16>
  %start = arith.constant 2.0 : f32
  %r = call @largest(%a, %a, %start) : (vector<3xf16>, vector<3xf16>, f32) -> f32
  vector.print %r : f32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-fold-arith-extf-into-vector-contract-patterns))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
