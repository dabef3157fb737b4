func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  %token = async.execute {
    memref.store %one, %m[%c0] : memref<4xi32>
    async.yield
  }
  memref.dealloc %m : memref<4xi32>
  async.await %token : !async.token
  return
}
