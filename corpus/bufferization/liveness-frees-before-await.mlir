// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// expected: 41
// status: known
// pass: optimize-allocation-liveness
// kind: use-after-free
// signature: use-after-free/optimize-allocation-liveness/pass+task
// wrong on: 20 21 22
// why: The dealloc moves up to just after the async.execute that reads the buffer, ahead of the await.
// on main: open
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %v = arith.constant 41 : i64
  %m = memref.alloc() : memref<2xi64>
  memref.store %v, %m[%c0] : memref<2xi64>
  %t, %r = async.execute -> !async.value<i64> {
    %x = memref.load %m[%c0] : memref<2xi64>
    async.yield %x : i64
  }
  %y = async.await %r : !async.value<i64>
  memref.dealloc %m : memref<2xi64>
  vector.print %y : i64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
