#include "engine/compile/hold_compiler.h"

namespace sojourn {
namespace {

void compileCondition(FieldCompiler& fields, const FieldRef& test, const FieldRef& priority, HoldStep& step) {
    CompileContext& context = fields.context();
    const Expression condition = fields.expression(test, Scope::Condition).value_or(Expression());
    const Expression rank = fields.expression(priority, Scope::Priority).value_or(Expression());
    step.until = HoldStep::Until::Condition;
    step.condition = {fields.emitter().routine(condition.node), fields.emitter().routine(rank.node),
                      test.path.back() == PathStep("waituntil"), context.site(test), context.site(priority)};
    const bool isSameForAll = !condition.traits.needsEntity && !condition.traits.calleeNeedsEntity;
    const bool onlyHeadCompetes = context.program.rules.onlyHeadsCompete && step.condition.isTestedAgain;
    step.watchesOnlyHead = rank.node.isConstant() && (isSameForAll || onlyHeadCompetes);
    context.program.scripts.hasConditions = true;
}

}  // namespace

HoldStep compileHold(FieldCompiler& fields, const FieldRef& module) {
    CompileContext& context = fields.context();
    const Program& program = context.program;
    HoldStep step{.waitCategory = context.category(Allocation::Wait),
                  .queue = context.symbols.find(SymbolKind::Queue, queueNameOf(module.object))->index,
                  .hold = static_cast<int>(program.scripts.holds.size())};
    context.program.waitCategory = step.waitCategory;
    if ((module / "signal").isGiven()) {
        step.until = HoldStep::Until::Signal;
        step.signal = fields.operand(module / "signal", Scope::Entity);
    } else if (const FieldRef test = module / ((module / "waituntil").isGiven() ? "waituntil" : "stopuntil");
               test.isGiven()) {
        compileCondition(fields, test, module / "prio", step);
    }
    const QueueOrder order = std::max(program.queues[step.queue].order, QueueOrder::Fifo);
    if (step.until == HoldStep::Until::Released || program.rules.onlyHeadsCompete) {
        step.order = order;
    } else if (order != QueueOrder::Fifo) {
        context.warn(module / "queue", "ignored_key",
                     QT_TRANSLATE_NOOP("Engine",
                                       "The queue's order has no effect here: a signal or a condition lets the longest "
                                       "wait go first, after prio."));
    }
    return step;
}

}  // namespace sojourn
