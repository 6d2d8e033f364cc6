#include "engine/compile/modules/module_builder.h"

namespace sojourn {

ModuleBuilder::ModuleBuilder(FieldCompiler& compiler, LineCompiler& lineCompiler, ModuleGraph& modules, Linking& links,
                             int place)
    : fields(compiler),
      context(compiler.context()),
      program(context.program),
      lines(lineCompiler),
      graph(modules),
      linking(links),
      index(place),
      module{context.model.objects(Kind::Module)[place], {}},
      exits_(exitsOf(module.object)) {}

StepId ModuleBuilder::add(decltype(Step::action) action, const FieldPath& exit) {
    const auto id = static_cast<StepId>(program.steps.size());
    if (first_) {
        program.steps[last_].next = {id, kNone};
    }
    first_ = first_.value_or(id);
    program.steps.push_back({std::move(action), {0, exitIndex(exit)}, index});
    return last_ = id;
}

StepId ModuleBuilder::addRare(RareAction action) {
    return add(context.addRare(std::move(action)));
}

StepId ModuleBuilder::way(const FieldPath& exit) {
    program.steps.push_back({WayStep(), {0, exitIndex(exit)}, index});
    return static_cast<StepId>(program.steps.size() - 1);
}

std::optional<StepId> ModuleBuilder::optionalWay(const char* key) {
    return (module / key).isGiven() && module.object.uses(key) ? std::optional(way({key})) : std::nullopt;
}

void ModuleBuilder::jumpTo(int target) {
    linking.jumps.push_back({add(WayStep()), index, graph.addJump(index, target)});
}

Category ModuleBuilder::category(const FieldRef& allocation) {
    return context.category(static_cast<Allocation>(std::max(allocation.choice(), 0)));
}

int ModuleBuilder::waitingQueue(const FieldRef& field) {
    program.waitCategory = context.category(Allocation::Wait);
    return context.symbols.find(SymbolKind::Queue, field.value().toString(queueNameOf(module.object)))->index;
}

int ModuleBuilder::exitIndex(const FieldPath& path) const {
    const auto found = std::ranges::find(exits_, path, &ModuleExit::path);
    return found != exits_.end() ? static_cast<int>(found - exits_.begin()) : kNone;
}

}  // namespace sojourn
