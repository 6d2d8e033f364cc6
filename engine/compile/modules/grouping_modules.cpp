#include "engine/compile/modules/module_builder.h"

#include <numeric>

namespace sojourn {
namespace {

Operand valueOrZero(ModuleBuilder& module, const char* key) {
    return (module / key).isGiven() ? module.fields.operand(module / key, Scope::Entity) : Operand();
}

/// Its step is filled in by `addGathered`.
int addGathering(ModuleBuilder& module, int queue, QueueOrder order) {
    Program& program = module.program;
    program.queues[queue].gatherings.push_back(static_cast<int>(program.gatherings.size()));
    program.gatherings.push_back({queue, order});
    return program.queues[queue].gatherings.back();
}

void addGathered(ModuleBuilder& module, RareAction action, std::size_t gatherings) {
    const StepId step = module.addRare(std::move(action));
    for (GatheringInfo& gathering : std::span(module.program.gatherings).last(gatherings)) {
        gathering.step = step;
    }
    module.linking.openEnds.push_back(module.index);
}

void batch(ModuleBuilder& module) {
    const int queue = module.waitingQueue(module / "queue");
    BatchAction action{addGathering(module, queue, QueueOrder::Fifo), module.fields.count(module / "size"),
                       valueOrZero(module, "by")};
    if (action.size.isConstant() && action.size.constant == 0) {
        module.context.error(module / "size", "out_of_range",
                             QT_TRANSLATE_NOOP("Engine", "A batch needs a size of at least 1."));
    }
    if (module.program.queues[queue].order > QueueOrder::Fifo) {
        module.context.warn(
            module / "queue", "ignored_key",
            QT_TRANSLATE_NOOP(
                "Engine",
                "The queue's order has no effect here: a batch has its members in the order in which they came."));
    }
    if ((module / "timeout").isGiven()) {
        action.timeout = module.fields.time(module / "timeout", Scope::Entity);
    }
    action.keep = static_cast<BatchAction::Keep>(std::max((module / "keep").choice(), 0));
    for (int attribute = 0; action.keep >= BatchAction::Keep::Sum && attribute < module.program.declaredAttributes;
         ++attribute) {
        // The sum of two resources would be a third.
        const Origins origins = module.fields.flow().originsOf({.op = Op::Attribute, .index = attribute});
        if (module.program.rules.sumsObjects || origins.number || (origins.objectKinds == 0 && !origins.setIndex)) {
            action.combined.push_back(attribute);
        }
    }
    const Symbol* type = module.context.lookUp(module / "entity", SymbolKind::EntityType);
    action.entityType = type != nullptr ? type->index : kNone;
    action.isTemporary = (module / "temporary").value().toBool();
    addGathered(module, action, 1);
}

void match(ModuleBuilder& module) {
    const FieldRef rows = module / "partners";
    MatchAction action{.by = valueOrZero(module, "by"), .site = module.context.site(rows)};
    for (int i = 0; i < rows.rowCount(); ++i) {
        const int queue = module.waitingQueue(rows / i / "queue");
        const int gathering =
            addGathering(module, queue, std::max(module.program.queues[queue].order, QueueOrder::Fifo));
        action.partners.push_back({module.fields.operand(rows / i / "if", Scope::Entity),
                                   module.fields.count(rows / i / "quantity"), gathering,
                                   module.way((rows / i / "next").path)});
    }
    addGathered(module, std::move(action), rows.rowCount());
}

void addCopying(ModuleBuilder& module, std::vector<CopyAction::Copies> copies) {
    const Operand percent = module.fields.operand(module / "cost_to_copies", Scope::Entity);
    if (percent.isConstant() && !(percent.constant >= 0 && percent.constant <= 100)) {
        module.context.error(module / "cost_to_copies", "out_of_range",
                             {QT_TRANSLATE_NOOP("Engine", "%1 is not a percentage from 0 to 100."),
                              {module.program.describe(percent.constant)}});
    }
    module.addRare(CopyAction{std::move(copies), percent});
}

std::vector<int> takenAttributes(ModuleBuilder& module) {
    std::vector<int> attributes;
    if ((module / "take_all").value().toBool()) {
        attributes.resize(module.program.declaredAttributes);
        std::iota(attributes.begin(), attributes.end(), 0);
        for (int slot = 0; module.program.hidden.route != kNone && slot <= StationInfo::Jobstep; ++slot) {
            attributes.push_back(module.program.hidden.route + slot);
        }
        return attributes;
    }
    for (int i = 0; i < (module / "take").rowCount(); ++i) {
        if (const Symbol* attribute = module.context.lookUp(module / "take" / i, SymbolKind::Attribute)) {
            attributes.push_back(attribute->index);
        }
    }
    return attributes;
}

void separate(ModuleBuilder& module) {
    if ((module / "split").value().toBool()) {
        module.addRare(DropAction{.ranks = {{.constant = 1, .site = module.context.site(module.module)}},
                                  .takenAttributes = takenAttributes(module),
                                  .splits = true});
    } else {
        addCopying(module, {{module.fields.count(module / "copies"), module.way({"copy"})}});
    }
}

void clone(ModuleBuilder& module) {
    const FieldRef rows = module / "clones";
    std::vector<CopyAction::Copies> copies;
    copies.reserve(rows.rowCount());
    for (int i = 0; i < rows.rowCount(); ++i) {
        copies.push_back({module.fields.count(rows / i / "copies"), module.way((rows / i / "next").path)});
    }
    addCopying(module, std::move(copies));
}

RankRange ranksOf(ModuleBuilder& module) {
    RankRange ranks = {module.fields.count(module / "rank")};
    if (ranks.first.isConstant() && ranks.first.constant == 0) {
        module.context.error(module / "rank", "out_of_range", QT_TRANSLATE_NOOP("Engine", "Ranks count from 1."));
    }
    if ((module / "quantity").isGiven()) {
        ranks.quantity = module.fields.count(module / "quantity");
    }
    return ranks;
}

void dropoff(ModuleBuilder& module) {
    module.addRare(DropAction{ranksOf(module), takenAttributes(module), module.way({"dropped"})});
}

int queueTakenFrom(ModuleBuilder& module) {
    const Symbol* queue = module.context.lookUp(module / "from", SymbolKind::Queue);
    if (queue != nullptr) {
        module.program.queues[queue->index].isTakenFrom = true;
    }
    return queue != nullptr ? queue->index : 0;
}

void pickup(ModuleBuilder& module) {
    module.addRare(TakeAction{queueTakenFrom(module), ranksOf(module)});
}

void remove(ModuleBuilder& module) {
    module.addRare(
        TakeAction{queueTakenFrom(module), {ranksOf(module).first, Operand{.constant = 1}}, module.way({"removed"})});
}

void search(ModuleBuilder& module) {
    const Symbol* queue = module.context.lookUp(module / "from", SymbolKind::Queue);
    SearchAction action{queue != nullptr ? queue->index : kNone, (module / "members").value().toBool(),
                        module.fields.count(module / "first")};
    if ((module / "last").isGiven()) {
        action.last = module.fields.count(module / "last");
    } else if (!(module / "from").isGiven() && !action.searchesMembers) {
        module.context.error(
            module / "last", "missing_value",
            QT_TRANSLATE_NOOP("Engine", "Name a queue to search, or give the last number of a range."));
    }
    action.condition = module.fields.operand(module / "if", Scope::Entity);
    action.wantsHighest = (module / "highest").isGiven();
    if (const FieldRef score = module / (action.wantsHighest ? "highest" : "lowest"); score.isGiven()) {
        action.score = module.fields.operand(score, Scope::Entity);
    }
    action.notFound = module.way({"else"});
    module.addRare(action);
}

}  // namespace

ModuleCompilers groupingModules() {
    return {{"batch", batch},     {"match", match},   {"separate", separate}, {"clone", clone},
            {"dropoff", dropoff}, {"pickup", pickup}, {"remove", remove},     {"search", search}};
}

}  // namespace sojourn
