// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: invalid-ir/canonicalize/FoldFillWithCopy
// variant of: fill-through-copy-skips-cast
// wrong on: 22
// found by: fuzzing
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = dense<0> : tensor<1xindex>}> : () -> tensor<1xindex>
    %3 = "arith.constant"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %filled = "linalg.fill"(%1, %3) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg5: i32, %arg6: i32):
      "linalg.yield"(%arg5) : (i32) -> ()
    }) : (i32, tensor<1xi32>) -> tensor<1xi32>
    %copy = "linalg.copy"(%filled, %2) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: index):
      "linalg.yield"(%0) : (index) -> ()
    }) : (tensor<1xi32>, tensor<1xindex>) -> tensor<1xindex>
    %sum = "linalg.add"(%copy, %copy, %copy) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg0: index, %arg1: index, %arg2: index):
      "linalg.yield"(%0) : (index) -> ()
    }) : (tensor<1xindex>, tensor<1xindex>, tensor<1xindex>) -> tensor<1xindex>
    %element = "tensor.extract"(%sum, %0) : (tensor<1xindex>, index) -> index
    "vector.print"(%element) <{punctuation = #vector.punctuation<newline>}> : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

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
