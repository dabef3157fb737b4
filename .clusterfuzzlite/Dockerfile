FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
ADD https://apt.llvm.org/llvm-snapshot.gpg.key /etc/apt/trusted.gpg.d/llvm.asc
RUN chmod 644 /etc/apt/trusted.gpg.d/llvm.asc && \
    echo 'deb https://apt.llvm.org/noble/ llvm-toolchain-noble-22 main' \
      > /etc/apt/sources.list.d/llvm.list && \
    apt-get update && \
    apt-get install -y --no-install-recommends clang-22 g++ libclang-rt-22-dev \
      libgtest-dev libmlir-22-dev lld-22 llvm-22-dev llvm-22-tools mlir-22-tools ninja-build
COPY . $SRC/mlir-assay
WORKDIR $SRC/mlir-assay
COPY .clusterfuzzlite/build.sh $SRC/
