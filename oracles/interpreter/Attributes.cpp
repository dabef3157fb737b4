//===- Attributes.cpp - What the handlers make of attributes --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Attributes.h"

#include "oracles/interpreter/Machine.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace assay;
using namespace assay::interp;

namespace {
struct Row {
  StringRef dialect;
  /// A name that ends in `*` stands for all that begin like it.
  StringRef ops;
  StringRef attributes;
};
} // namespace

static constexpr Row heeded[] = {
    {"affine", "apply load max min prefetch store vector_*", "map"},
    {"affine", "delinearize_index linearize_index", "static_basis"},
    {"affine", "for", "lowerBoundMap step upperBoundMap"},
    {"affine", "if", "condition"},
    {"affine", "parallel",
     "lowerBoundsGroups lowerBoundsMap reductions steps upperBoundsGroups "
     "upperBoundsMap"},
    {"arith",
     "addf cmpf divf extf max* min* mulf negf remf scaling_* subf truncf",
     "fastmath"},
    {"arith", "addi muli shli subi trunci", "overflowFlags"},
    {"arith", "cmpf cmpi", "predicate"},
    {"arith", "constant", "value"},
    {"arith", "divsi divui shrsi shrui", "isExact"},
    {"arith", "scaling_truncf truncf", "roundingmode"},
    {"async", "call", "callee"},
    {"async", "runtime.add_ref runtime.drop_ref", "count"},
    {"bufferization", "materialize_in_destination to_tensor",
     "restrict writable"},
    {"bufferization", "to_buffer", "read_only"},
    {"cf", "assert", "msg"},
    {"cf", "switch", "case_operand_segments case_values"},
    {"complex", "*", "fastmath"},
    {"complex", "constant", "value"},
    {"func", "call", "callee"},
    {"func", "constant", "value"},
    {"gpu", "all_reduce subgroup_reduce", "cluster_size cluster_stride op"},
    {"gpu",
     "block_* global_id grid_dim lane_id num_subgroups subgroup_* thread_id",
     "dimension upper_bound"},
    {"gpu", "func", "known_block_size known_grid_size"},
    {"gpu", "launch_func", "kernel"},
    {"gpu", "rotate shuffle", "mode offset width"},
    // What these two name is where outlining will put the body.
    {"gpu", "launch", "function module"},
    // The text of a print is no observation.
    {"gpu", "printf", "format"},
    {"index", "bool.constant constant", "value"},
    {"index", "cmp", "pred"},
    // A structured op gives these as its region and its indexing maps.
    {"linalg", "batch_* contract copy matmul", "cast indexing_maps"},
    {"linalg", "broadcast reduce", "dimensions"},
    {"linalg", "conv_* depthwise_* pooling_*", "dilations strides"},
    {"linalg", "elementwise", "indexing_maps kind"},
    {"linalg", "generic", "indexing_maps iterator_types"},
    {"linalg", "transpose", "permutation"},
    {"linalg", "index", "dim"},
    {"linalg", "pack unpack",
     "inner_dims_pos outer_dims_perm static_inner_tiles"},
    {"linalg", "softmax", "dimension"},
    {"llvm", "alloca", "alignment elem_type"},
    {"llvm", "ashr lshr sdiv udiv", "isExact"},
    {"llvm", "atomicrmw", "alignment bin_op ordering"},
    {"llvm", "call", "CConv callee op_bundle_sizes var_callee_type"},
    {"llvm", "cmpxchg", "alignment failure_ordering success_ordering"},
    {"llvm", "extractvalue insertvalue", "position"},
    {"llvm", "f* intr.* select", "fastmathFlags"},
    // The flags of a call only allow its callee more than we do.
    {"llvm", "call", "fastmathFlags"},
    {"llvm", "fcmp icmp", "predicate"},
    {"llvm", "fence", "ordering"},
    {"llvm", "func", "CConv linkage"},
    {"llvm", "getelementptr", "elem_type rawConstantIndices"},
    {"llvm", "intr.abs", "is_int_min_poison"},
    {"llvm", "intr.assume", "op_bundle_sizes op_bundle_tags"},
    {"llvm", "intr.ctlz intr.cttz", "is_zero_poison"},
    {"llvm", "intr.is.fpclass", "bit"},
    {"llvm", "intr.masked.*", "alignment"},
    {"llvm", "intr.matrix.*", "columns lhs_columns lhs_rows rhs_columns rows"},
    {"llvm", "intr.memcpy.inline intr.memset.inline", "len"},
    {"llvm", "intr.vector.extract intr.vector.insert", "pos"},
    {"llvm", "load store", "alignment ordering"},
    {"llvm", "mlir.addressof", "global_name"},
    {"llvm", "mlir.constant", "value"},
    {"llvm", "mlir.global",
     "alignment constant externally_initialized global_type linkage "
     "thread_local_ value"},
    {"llvm", "or", "isDisjoint"},
    {"llvm", "shufflevector", "mask"},
    {"llvm", "switch", "case_operand_segments case_values"},
    {"llvm", "uitofp zext", "nonNeg"},
    {"math", "*", "fastmath"},
    {"memref", "alloc alloca assume_alignment global load realloc store",
     "alignment"},
    {"memref", "atomic_rmw", "kind"},
    {"memref", "collapse_shape expand_shape",
     "reassociation static_output_shape"},
    {"memref", "get_global", "name"},
    {"memref", "global", "constant initial_value type"},
    {"memref", "reinterpret_cast subview",
     "static_offsets static_sizes static_strides"},
    {"memref", "transpose", "permutation"},
    {"omp", "atomic.*", "element_type memory_order"},
    {"omp", "critical", "name"},
    {"omp", "declare_reduction private", "data_sharing_type type"},
    {"omp", "loop_nest", "collapse_num_loops loop_inclusive"},
    {"omp", "parallel sections simd single wsloop",
     "nowait private_syms reduction_byref reduction_syms schedule_kind"},
    {"scf", "for", "unsignedCmp"},
    {"scf", "forall", "staticLowerBound staticStep staticUpperBound"},
    {"scf", "index_switch", "cases"},
    {"tensor", "collapse_shape expand_shape",
     "reassociation static_output_shape"},
    {"tensor", "concat", "dim"},
    {"tensor", "extract_slice insert_slice parallel_insert_slice",
     "static_offsets static_sizes static_strides"},
    {"tensor", "gather scatter", "gather_dims scatter_dims unique"},
    {"tensor", "pad", "static_high static_low"},
    {"ub", "poison", "value"},
    {"vector", "compressstore expandload gather load masked* scatter store",
     "alignment"},
    {"vector", "constant_mask", "mask_dim_sizes"},
    {"vector", "contract", "indexing_maps iterator_types kind"},
    {"vector", "extract insert", "static_position"},
    {"vector", "extract_strided_slice insert_strided_slice",
     "offsets sizes strides"},
    {"vector", "multi_reduction", "kind reduction_dims"},
    {"vector", "outerproduct", "kind"},
    {"vector", "print", "punctuation stringLiteral"},
    {"vector", "reduction", "fastmath kind"},
    {"vector", "scalable.*", "pos"},
    {"vector", "scan", "inclusive kind reduction_dim"},
    {"vector", "shuffle", "mask"},
    {"vector", "transfer_*", "in_bounds permutation_map"},
    {"vector", "transpose", "permutation"},
};

static constexpr StringRef hints =
    // The structure of an op, which its accessors heed.
    "function_type operandSegmentSizes resultSegmentSizes sym_name "
    "sym_visibility "
    // Advice to passes and to the hardware.
    "branch_weights doc isDataCache isWrite library_call localityHint mapping "
    "memory_space no_inline nofold nontemporal "
    "TailCallKind addr_space always_inline cache comdat convergent dbg_exprs "
    "dso_local failureKind frame_pointer function_entry_count hint inline_hint "
    "isVolatile label locationExpr loop_annotation no_unwind optimize_none "
    "prefer_vector_width prob rw section syncscope target_cpu target_features "
    "tune_cpu unnamed_addr uwtable_kind varInfo visibility_ volatile_ weak "
    "hostShared proc_bind_kind safelen schedule_mod schedule_simd simdlen "
    "uniform";

bool interp::isHint(StringRef attribute) {
  static const llvm::StringSet<> names = [] {
    llvm::StringSet<> names;
    for (StringRef name : llvm::split(hints, ' '))
      names.insert(name);
    return names;
  }();
  return names.contains(attribute);
}

void interp::listHeededAttributes(HandlerTable &table) {
  llvm::StringMap<SmallVector<const Row *>> rowsOfDialect;
  for (const Row &row : heeded)
    rowsOfDialect[row.dialect].push_back(&row);
  for (auto &[name, handler] : table.getHandlers()) {
    auto [dialect, op] = name.split('.');
    auto matches = [op = op](StringRef pattern) {
      return pattern.consume_back("*") ? op.starts_with(pattern)
                                       : op == pattern;
    };
    // checkAttributes looks into these two.
    handler.heededAttributes = {"arg_attrs", "res_attrs"};
    for (const Row *row : rowsOfDialect[dialect])
      if (llvm::any_of(llvm::split(row->ops, ' '), matches))
        llvm::append_range(*handler.heededAttributes,
                           llvm::split(row->attributes, ' '));
  }
}

static bool isSet(mlir::Attribute value) {
  if (auto flag = llvm::dyn_cast_if_present<mlir::BoolAttr>(value))
    return flag.getValue();
  if (auto list = llvm::dyn_cast_if_present<mlir::ArrayAttr>(value))
    return !list.empty();
  return bool(value);
}

static constexpr StringRef noAlias = "llvm.noalias";

/// The first of LLVM's attributes of a parameter that promises something which
/// is not checked.
static std::optional<StringRef> findPromise(mlir::ArrayAttr parameters,
                                            bool heedsNoAlias) {
  for (auto attributes : parameters.getAsRange<mlir::DictionaryAttr>())
    for (mlir::NamedAttribute attribute : attributes)
      if (StringRef name = attribute.getName();
          name.starts_with("llvm.") && !(heedsNoAlias && name == noAlias) &&
          !llvm::is_contained({"llvm.inreg", "llvm.signext", "llvm.zeroext"},
                              name))
        return name;
  return std::nullopt;
}

static bool isSharedGlobal(Operation *op) {
  auto global = llvm::dyn_cast_if_present<mlir::SymbolOpInterface>(op);
  if (!global)
    return false;
  auto uses = global.getSymbolUses(op->getParentOp());
  return !uses || !llvm::hasSingleElement(*uses);
}

LogicalResult interp::checkNoAlias(Machine &m, Operation *function,
                                   ArrayRef<RuntimeValue> arguments) {
  auto callee = dyn_cast<mlir::func::FuncOp>(function);
  if (!callee || !callee.getArgAttrsAttr())
    return success();
  SmallVector<const Buffer *> buffers;
  for (auto [value, type] : llvm::zip(arguments, callee.getArgumentTypes())) {
    const MemRef *view =
        isa<mlir::MemRefType>(type) ? value.getAs<MemRef>() : nullptr;
    buffers.push_back(view ? view->buffer.get() : nullptr);
  }
  for (auto [index, buffer] : llvm::enumerate(buffers))
    if (callee.getArgAttr(index, noAlias) &&
        (!buffer || llvm::count(buffers, buffer) > 1 ||
         isSharedGlobal(buffer->allocatedBy)))
      return m.unsupported("the attribute '" + noAlias +
                           "' on memory that the callee may reach otherwise");
  return success();
}

LogicalResult interp::checkAttributes(Machine &m, Operation *op,
                                      const Handler &handler) {
  if (!handler.heededAttributes)
    return success();
  for (mlir::StringAttr attribute : op->getName().getAttributeNames()) {
    std::optional<StringRef> name = attribute.getValue();
    bool isOfParameters = name == "arg_attrs" || name == "res_attrs";
    if (!isOfParameters &&
        (llvm::is_contained(*handler.heededAttributes, *name) || isHint(*name)))
      continue;
    mlir::Attribute value = op->getAttr(attribute);
    if (isSet(value) &&
        (!isOfParameters || (name = findPromise(cast<mlir::ArrayAttr>(value),
                                                isa<mlir::func::FuncOp>(op) &&
                                                    name == "arg_attrs"))))
      return m.unsupported("the attribute '" + *name + "'");
  }
  return success();
}

LogicalResult interp::checkDataLayout(Machine &m, Operation *function) {
  Operation *scope = function;
  auto hasLayout = [](Operation *op) {
    return llvm::any_of(op->getAttrs(), [](mlir::NamedAttribute attribute) {
      return isa<mlir::DataLayoutSpecInterface>(attribute.getValue());
    });
  };
  while (scope && !hasLayout(scope))
    scope = scope->getParentOp();
  if (!scope)
    return success();

  MLIRContext *context = function->getContext();
  mlir::DataLayout layout = mlir::DataLayout::closest(function);
  if (auto order =
          llvm::dyn_cast_if_present<mlir::StringAttr>(layout.getEndianness());
      order && order != "little")
    return m.unsupported("a data layout that is not little endian");
  if (uint64_t width = layout.getTypeSizeInBits(mlir::IndexType::get(context));
      width != 64)
    return m.unsupported("a data layout whose index has " + Twine(width) +
                         " bits");
  if (context->getLoadedDialect<mlir::LLVM::LLVMDialect>() &&
      layout.getTypeSizeInBits(mlir::LLVM::LLVMPointerType::get(context)) != 64)
    return m.unsupported("a data layout whose pointers are not of 64 bits");
  return success();
}
