// corpus format: 1
// passes: builtin.module(inline)
// status: known
// pass: inline
// kind: compiler-crash
// signature: compiler-crash/inline/walkReferencedSymbolNodes
// wrong on: 22
// why: walkReferencedSymbolNodes uses the result of getSymbolUses unchecked, and there is none if an unregistered op has a region.
// report: https://github.com/llvm/llvm-project/issues/197960
// found by: fuzzing
func.func @host() {
  "other.scope"() ({
    "other.end"() : () -> ()
  }) : () -> ()
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
