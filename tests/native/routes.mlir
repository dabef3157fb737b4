// Every route gives what the interpreter gives, from a mix of all the dialects.
// RUN: for route in 0 1 2 3 4 5 6 7 8 9 10 11; do \
// RUN:   mlir-assay check %s --oracles=native --pass-pipeline= --route $route || exit 1; done
// RUN: mlir-assay check %s --oracles=native --pass-pipeline= --O3 --stock-runtime

// The lowering is completed from wherever a pipeline stops.
// RUN: mlir-assay check %s --oracles=native --pass-pipeline=convert-index-to-llvm,convert-math-to-llvm
// RUN: mlir-assay check %s --oracles=native \
// RUN:   --pass-pipeline='convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops,async-parallel-for'

func.func private @square(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<2x2xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  %product = linalg.matmul ins(%a, %a : tensor<2x2xf32>, tensor<2x2xf32>)
      outs(%init : tensor<2x2xf32>) -> tensor<2x2xf32>
  %sum = arith.addf %product, %a : tensor<2x2xf32>
  return %sum : tensor<2x2xf32>
}

func.func private @count_in_tasks(%n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %counter = memref.alloc() : memref<i32>
  memref.store %one, %counter[] : memref<i32>
  %outer = async.execute {
    %group = async.create_group %n : !async.group
    scf.for %i = %c0 to %n step %c1 {
      %inner = async.execute {
        %old = memref.generic_atomic_rmw %counter[] : memref<i32> {
        ^bb0(%x: i32):
          %twice = arith.addi %x, %x : i32
          memref.atomic_yield %twice : i32
        }
        async.yield
      }
      %rank = async.add_to_group %inner, %group : !async.token
    }
    async.await_all %group
    async.yield
  }
  async.await %outer : !async.token
  %count = affine.load %counter[] : memref<i32>
  memref.dealloc %counter : memref<i32>
  return %count : i32
}

func.func @main() {
  %c0 = index.constant 0
  %c5 = index.constant 5
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = func.call @square(%a) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %pad = ub.poison : f32
  %v = vector.transfer_read %b[%c0, %c0], %pad {in_bounds = [true, true]} : tensor<2x2xf32>, vector<2x2xf32>
  %t = vector.transpose %v, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  vector.print %t : vector<2x2xf32>
  %x = tensor.extract %b[%c0, %c0] : tensor<2x2xf32>
  %root = math.cbrt %x : f32
  vector.print %root : f32
  %half = arith.truncf %x : f32 to bf16
  %halves = arith.mulf %half, %half : bf16
  vector.print %halves : bf16

  %count = func.call @count_in_tasks(%c5) : (index) -> i32
  %power = math.ipowi %count, %count : i32
  %larger = arith.maxsi %count, %power : i32
  vector.print %larger : i32
  return
^unreachable:
  return
}
