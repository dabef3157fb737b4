// RUN: mlir-opt %s -cse
func.func @unsigned(%t: tensor<2xui8>, %x: si32, %wide: i128)
    -> (tensor<2xui8>, si32, i128) {
  return %t, %x, %wide : tensor<2xui8>, si32, i128
}
func.func @complex(%t: tensor<?xcomplex<f32>>) -> tensor<?xcomplex<f32>> {
  return %t : tensor<?xcomplex<f32>>
}
func.func @unranked(%m: memref<*xf32>) -> memref<*xf32> {
  return %m : memref<*xf32>
}
func.func @tiled(
    %m: memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>, %i: index) -> i32 {
  %x = memref.load %m[%i] : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  return %x : i32
}
func.func @frees(%m: memref<?xf32>) {
  memref.dealloc %m : memref<?xf32>
  return
}
func.func @awaits(%v: !async.value<f32>) -> !async.value<f32> {
  return %v : !async.value<f32>
}
