//===- Async.cpp - Tasks, async functions and groups ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "oracles/interpreter/Dialects.h"
#include "oracles/interpreter/helpers/AsyncObject.h"

#include "mlir/Dialect/Async/IR/Async.h"

using namespace assay;
using namespace assay::interp;
namespace async = mlir::async;

using AsyncObjects = SmallVector<Ref<AsyncObject>, 2>;

static AsyncObjects createResults(Machine &m) {
  AsyncObjects results;
  for (unsigned index = 0; index < m.getOp()->getNumResults(); ++index)
    m.setResult(index, results.emplace_back(AsyncObject::create(m)));
  return results;
}

/// An async function runs on its caller's thread until it first awaits.
static void releaseCaller(Machine &m) {
  Scheduler &scheduler = m.getScheduler();
  if (Task *caller = std::exchange(scheduler.getCurrent().caller, nullptr))
    scheduler.notify(*caller, scheduler.publish());
}

/// Runs the body of a task, unless a dependency `hasFailed`, and completes its
/// results: a token, if there is one, and then the values.
static LogicalResult runTask(Machine &m, Frame &frame,
                             ArrayRef<Ref<AsyncObject>> results,
                             bool hasFailed) {
  m.getScheduler().getCurrent().asyncFrame = &frame;
  Values yielded;
  hasFailed =
      hasFailed ||
      failed(m.runFrame(frame, frame.code->body->blocks.front(), yielded));
  if (m.hasStopped() || failed(m.releaseStackBuffers(0, m.getOp())))
    return failure();

  releaseCaller(m);
  for (auto [result, value] :
       llvm::zip(llvm::reverse(results), llvm::reverse(yielded))) {
    result->payload = std::move(value);
    result->storedAt = getMoment(m);
  }
  VectorClock end = m.getScheduler().publishEnd();
  for (const Ref<AsyncObject> &result : results)
    result->complete(m, end, hasFailed);
  return success();
}

static LogicalResult runExecute(Machine &m) {
  const Step &step = m.getStep();
  AsyncObjects dependencies;
  for (unsigned index = 0; index < step.operands.size(); ++index)
    if (!dependencies.emplace_back(useAsyncOperand(m, index)))
      return failure();
  Ref<Frame> frame = m.createDetachedFrame();
  if (!frame)
    return failure();

  Task *task = m.getScheduler().create(
      [frame, dependencies, results = createResults(m)](Machine &m) {
        const BlockCode &entry = frame->code->body->blocks.front();
        RuntimeValue *argument = frame->slots.data() + entry.firstArgument;
        bool hasFailed = false;
        for (const Ref<AsyncObject> &dependency : dependencies)
          hasFailed |= dependency->isError;
        for (const Ref<AsyncObject> &value :
             ArrayRef(dependencies).take_back(entry.block->getNumArguments())) {
          if (!hasFailed && !value->storedAt)
            return m.fault(FindingKind::UninitializedRead,
                           "unwraps an operand in which nothing was stored");
          *argument++ = value->payload;
        }
        return runTask(m, *frame, results, hasFailed);
      });
  if (!task)
    return failure();
  for (const Ref<AsyncObject> &dependency : dependencies)
    dependency->addWaiter(*task);
  return m.getScheduler().start(*task);
}

static LogicalResult runCall(async::CallOp op, Machine &m) {
  Operation *callee = m.lookupSymbol(op.getCalleeAttr());
  if (!callee || callee->getRegion(0).empty())
    return m.unsupported("its callee has no body");
  Task &caller = m.getScheduler().getCurrent();
  uint64_t depth = caller.outerCallDepth + caller.calls.size() + 1;
  if (depth > m.getOptions().limits.callDepth)
    return m.reachLimit("call-depth", m.getOptions().limits.callDepth);
  const FrameCode &code = m.getCode(callee->getRegion(0));
  Ref<Frame> frame = m.createFrame(code);
  if (!frame)
    return failure();
  llvm::move(m.take(op.getOperands()),
             frame->slots.begin() + code.body->blocks.front().firstArgument);

  Task *task =
      m.getScheduler().create([frame, results = createResults(m)](Machine &m) {
        return runTask(m, *frame, results, /*hasFailed=*/false);
      });
  if (!task)
    return failure();
  task->caller = &caller;
  task->outerCallDepth = depth;
  ++caller.numAwaited;
  return m.getScheduler().start(*task);
}

static LogicalResult runAwait(Machine &m) {
  AsyncObject *object = useAsyncOperand(m, 0);
  if (!object)
    return failure();
  if (m.getScheduler().getCurrent().asyncFrame == &m.getFrame())
    releaseCaller(m);
  if (failed(block(m, *object)))
    return failure();
  if (object->isError)
    return raiseError(m, "awaits an operand that is in the error state");
  return m.getOp()->getNumResults() == 0 ? success() : loadPayload(m, *object);
}

void interp::addAsyncHandlers(HandlerTable &table) {
  table.addInert<async::FuncOp, async::ReturnOp, async::YieldOp>();
  table.set(
      async::ExecuteOp::getOperationName(),
      {always(runExecute), /*reasonLeftOut=*/"", /*detachesRegion=*/true});
  table.add<async::CallOp>(runCall);
  table.addShared<async::AwaitOp, async::AwaitAllOp>(always(runAwait));
  table.addShared<async::CreateGroupOp>(always(createGroup));
  table.addShared<async::AddToGroupOp>(always(addToGroup));
}
