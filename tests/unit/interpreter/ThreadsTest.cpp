//===- ThreadsTest.cpp - OpenMP and GPU programs, with and without their
// synchronisation ===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ProgramTest.h"

using namespace assay;

using ThreadsTest = ProgramTest;

TEST_F(ThreadsTest, AGPUBarrierOrdersABlock) {
  expectTwins(R"mlir(
    %out = memref.alloca() : memref<2xindex>
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c2, %sy = %c1, %sz = %c1) workgroup(%shared : memref<2xindex, #gpu.address_space<workgroup>>) {
      memref.store %x, %shared[%x] : memref<2xindex, #gpu.address_space<workgroup>>
      $[|gpu.barrier]$
      %other = arith.subi %c1, %x : index
      %seen = memref.load %shared[%other] : memref<2xindex, #gpu.address_space<workgroup>>
      memref.store %seen, %out[%x] : memref<2xindex>
      gpu.terminator
    }
    %first = memref.load %out[%c0] : memref<2xindex>
    vector.print %first : index)mlir",
              "data-race", "prints 1");
}

TEST_F(ThreadsTest, AGPUBarrierDoesNotOrderTwoBlocks) {
  expectTwins(R"mlir(
    %out = memref.alloca() : memref<2xindex>
    gpu.launch blocks(%bx, %by, %bz) in (%gx = $[%c2|%c1]$, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c2, %sy = %c1, %sz = %c1) {
      gpu.barrier
      memref.store %x, %out[%x] : memref<2xindex>
      gpu.terminator
    })mlir",
              "data-race");
}

TEST_F(ThreadsTest, EveryThreadMustReachAGPUBarrier) {
  expectTwins(R"mlir(
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c2, %sy = %c1, %sz = %c1) {
      %takesPart = arith.cmpi ult, %x, $[%c1|%c2]$ : index
      scf.if %takesPart { gpu.barrier }
      gpu.terminator
    })mlir",
              "deadlock");
}

TEST_F(ThreadsTest, GPUTokensOrderTheHostAndItsStreams) {
  expectTwins(R"mlir(
    %m, %made = gpu.alloc async [] () : memref<2xi32>
    %set = gpu.memset async [%made] %m, %two : memref<2xi32>, i32
    %host = memref.alloca() : memref<2xi32>
    %copied = gpu.memcpy async [$[%made|%set]$] %host, %m : memref<2xi32>, memref<2xi32>
    %freed = gpu.dealloc async [%copied] %m : memref<2xi32>
    gpu.wait [%freed]
    %x = memref.load %host[%c1] : memref<2xi32>
    vector.print %x : i32)mlir",
              "data-race", "prints 2");
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<2xi32>
    %set = gpu.memset async %m, %two : memref<2xi32>, i32
    $[|gpu.wait [%set]]$
    %x = memref.load %m[%c1] : memref<2xi32>)mlir",
              "data-race");
}

TEST_F(ThreadsTest, GPUThreadsExchangeValues) {
  expectTwins(R"mlir(
    %out = memref.alloca() : memref<4xi32>
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c4, %sy = %c1, %sz = %c1) {
      %own = arith.index_cast %x : index to i32
      $[%r = gpu.all_reduce add %own {} : (i32) -> i32|%r, %valid = gpu.shuffle xor %own, %one, %four : i32]$
      %pairs = gpu.subgroup_reduce add %own cluster(size = 2) : (i32) -> i32
      %both = arith.muli %r, %pairs : i32
      memref.store %both, %out[%x] : memref<4xi32>
      gpu.terminator
    }
    %v = vector.load %out[%c0] : memref<4xi32>, vector<4xi32>
    vector.print %v : vector<4xi32>)mlir",
              "prints ( 6 6 30 30 )", "prints ( 1 0 15 10 )");
}

TEST_F(ThreadsTest, AGPUIdKeepsToItsBound) {
  expectTwins(R"mlir(
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c1, %sy = %c3, %sz = %c1) {
      %id = gpu.thread_id y upper_bound $[2|3]$
      gpu.terminator
    })mlir",
              "gives 2, beyond its upper bound");
}

TEST_F(ThreadsTest, AnOpenMPLoopEndsInABarrier) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<4xindex>
    memref.store %c0, %m[%c2] : memref<4xindex>
    omp.parallel {
      omp.wsloop $[nowait|]$ {
        omp.loop_nest (%i) : index = (%c0) to (%c4) step (%c1) {
          memref.store %i, %m[%i] : memref<4xindex>
          omp.yield
        }
      }
      omp.master {
        %x = memref.load %m[%c2] : memref<4xindex>
        vector.print %x : index
        omp.terminator
      }
      omp.terminator
    })mlir",
              "data-race", "prints 2");
}

TEST_F(ThreadsTest, AnOpenMPBarrierOrdersATeam) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<i32>
    omp.parallel {
      omp.single nowait {
        memref.store %one, %m[] : memref<i32>
        omp.terminator
      }
      $[|omp.barrier]$
      %x = memref.load %m[] : memref<i32>
      omp.terminator
    })mlir",
              "data-race");
}

TEST_F(ThreadsTest, ACriticalSectionOrdersItsThreads) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<i32>
    memref.store %zero, %m[] : memref<i32>
    omp.parallel num_threads(%four : i32) {
      $[scf.execute_region|omp.critical]$ {
        %x = memref.load %m[] : memref<i32>
        %y = arith.addi %x, %one : i32
        memref.store %y, %m[] : memref<i32>
        $[scf.yield|omp.terminator]$
      }
      omp.terminator
    }
    %sum = memref.load %m[] : memref<i32>
    vector.print %sum : i32)mlir",
              "data-race", "prints 4");
}

TEST_F(ThreadsTest, OpenMPAtomicsDoNotRace) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<i32>
    memref.store %zero, %m[] : memref<i32>
    omp.parallel num_threads(%four : i32) {
      omp.atomic.update %m : memref<i32> {
      ^bb0(%x: i32):
        %y = arith.addi %x, %two : i32
        omp.yield(%y : i32)
      }
      $[%peek = memref.load %m[] : memref<i32>|]$
      omp.terminator
    }
    %sum = memref.load %m[] : memref<i32>
    vector.print %sum : i32)mlir",
              "data-race", "prints 8");
}

TEST_F(ThreadsTest, AnOpenMPReductionGivesEachThreadACopy) {
  expectTwins(R"mlir(
    omp.declare_reduction @add : i32 init {
    ^bb0(%unused: i32):
      %neutral = llvm.mlir.constant(0 : i32) : i32
      omp.yield(%neutral : i32)
    } combiner {
    ^bb0(%x: i32, %y: i32):
      %sum = llvm.add %x, %y : i32
      omp.yield(%sum : i32)
    }
    ---
    %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %one, %p : i32, !llvm.ptr
    omp.parallel {
      omp.wsloop reduction(@add %p -> %own : !llvm.ptr) {
        omp.loop_nest (%i) : i32 = (%one) to (%four) inclusive step (%one) {
          %x = llvm.load $[%p|%own]$ : !llvm.ptr -> i32
          %y = llvm.add %x, %i : i32
          llvm.store %y, $[%p|%own]$ : i32, !llvm.ptr
          omp.yield
        }
      }
      omp.terminator
    }
    %total = llvm.load %p : !llvm.ptr -> i32
    vector.print %total : i32)mlir",
              "data-race", "prints 11");
}

TEST_F(ThreadsTest, OpenMPSectionsRunOnceEach) {
  expectTwins(R"mlir(
    %m = memref.alloca() : memref<2xi32>
    omp.parallel {
      omp.sections {
        omp.section {
          memref.store %one, %m[%c0] : memref<2xi32>
          omp.terminator
        }
        omp.section {
          memref.store %two, %m[$[%c0|%c1]$] : memref<2xi32>
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    %v = vector.load %m[%c0] : memref<2xi32>, vector<2xi32>
    vector.print %v : vector<2xi32>)mlir",
              "data-race", "prints ( 1 2 )");
}
