#include "engine/compile/line_compiler.h"

#include "engine/expression/fault.h"
#include "engine/model/names.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sojourn {
namespace {

/// Infinity unless it is known never to change.
double fixedCapacity(const ResourceInfo& resource) {
    return resource.capacity.isConstant() && !resource.capacityVaries ? resource.capacity.constant : kInfinity;
}

}  // namespace

LineCompiler::LineCompiler(FieldCompiler& fields)
    : fields_(fields),
      context_(fields.context()),
      firstMemory_(static_cast<int>(context_.program.initialAttributes.size())),
      usersOfQueue_(context_.program.queues.size()) {}

Line LineCompiler::line(const FieldRef& row, Scope scope) {
    Line line{.site = context_.site(row)};
    line.quantity = fields_.count(row / "quantity", fields_.expression(row / "quantity", scope));
    if (const FieldRef field = row / "resource"; field.isGiven()) {
        const Symbol* resource = context_.lookUp(field, SymbolKind::Resource);
        line.resource = resource != nullptr ? resource->index : kNone;
    } else if (const FieldRef field = row / "expression"; field.isGiven()) {
        computeResource(field, fields_.expression(field, scope, SymbolKind::Resource), line);
    } else if (const Symbol* attribute = context_.lookUp(row / "attribute", SymbolKind::Attribute)) {
        const Node read = {.op = Op::Attribute, .index = attribute->index};
        fields_.givesKind(row / "attribute", read, SymbolKind::Resource);
        computeResource(row / "attribute", Expression{read}, line);
    } else if (const Symbol* set = context_.lookUp(row / "set", SymbolKind::Set)) {
        const QString rule = (row / "rule").value().toString();
        line.set = set->index;
        line.rule = setRuleNamed(rule).value_or(SetRule::Cyclical);
        line.source = rule == "specific_member" ? Line::Source::Member : Line::Source::ByRule;
        if (line.source == Line::Source::Member) {
            line.which = fields_.operand(row / "index", scope);
        }
    }
    if (line.source == Line::Source::Member && line.which.isConstant()) {
        try {
            line.resource = context_.program.memberAt(line.set, line.which.constant);
            line.source = Line::Source::Fixed;
        } catch (const Fault& fault) {
            context_.error(row / "index", fault.code, fault.message);
        }
    }
    return line;
}

void LineCompiler::computeResource(const FieldRef& field, const std::optional<Expression>& expression, Line& line) {
    if (!expression) {
        return;
    }
    const Node& node = expression->node;
    if (!node.isConstant()) {
        line.source = Line::Source::Computed;
        line.which = fields_.operand(field, expression);
        return;
    }
    try {
        line.resource = context_.program.resourceFrom(node.constant);
    } catch (const Fault& fault) {
        context_.error(field, fault.code, fault.message);
    }
}

std::vector<ResourceId> LineCompiler::candidatesOf(const Line& line) const {
    if (line.resource != kNone) {
        return {line.resource};
    }
    return line.set != kNone ? context_.program.sets[line.set].members : std::vector<ResourceId>();
}

void LineCompiler::compileState(const FieldRef& field, Line& line) {
    const QString name = field.value().toString();
    const Function* builtIn = findFunction(foldName(name));
    const bool isAutomatic =
        builtIn != nullptr && builtIn->isStateName && context_.symbols.find(SymbolKind::State, name) == nullptr;
    const Symbol* declared = isAutomatic ? nullptr : context_.lookUp(field, SymbolKind::State);
    if (!isAutomatic && declared == nullptr) {
        return;
    }
    line.state = isAutomatic ? builtIn->constant : declared->value;
    if (line.state < 0 && line.state != kBusyState) {
        context_.error(
            field, "unknown_state",
            {QT_TRANSLATE_NOOP("Engine", "\"%1\" is an automatic state that a seized resource cannot be in."), {name}});
    }
    for (const ResourceId candidate : candidatesOf(line)) {
        if (const ResourceInfo& resource = context_.program.resources[candidate];
            resource.stateWithValue(line.state) == kNone) {
            context_.error(
                field, "unknown_state",
                {QT_TRANSLATE_NOOP("Engine", "The state set of \"%1\" has no state \"%2\"."), {resource.name, name}});
        }
    }
}

void LineCompiler::checkCapacities(const std::vector<Line>& lines) {
    const Program& program = context_.program;
    std::map<ResourceId, double> asked;
    std::map<int, double> askedOfSet;
    for (const Line& line : lines) {
        const std::vector<ResourceId> candidates = candidatesOf(line);
        if (!line.quantity.isConstant() || candidates.empty()) {
            continue;
        }
        double largest = 0;
        double total = 0;
        for (const ResourceId candidate : candidates) {
            largest = std::max(largest, fixedCapacity(program.resources[candidate]));
            total += fixedCapacity(program.resources[candidate]);
        }
        const double units = line.quantity.constant;
        if (line.resource != kNone) {
            if (const double sum = asked[line.resource] += units; sum > largest) {
                context_.error(
                    context_.fieldAt(line.site), "more_than_capacity",
                    {QT_TRANSLATE_NOOP("Engine", "This asks for %1 of \"%2\", whose capacity is fixed at %3."),
                     {sum, program.resources[line.resource].name, largest}});
            }
        } else if (const double sum = askedOfSet[line.set] += units; units > largest || sum > total) {
            context_.error(context_.fieldAt(line.site), "more_than_capacity",
                           {QT_TRANSLATE_NOOP("Engine",
                                              "This asks for more than the fixed capacities in the set \"%1\" can "
                                              "give. A line takes its units from one member."),
                            {program.sets[line.set].name}});
        }
    }
}

SeizeStep LineCompiler::seize(const Object& module, Category useCostCategory, Scope scope) {
    const FieldRef rows = {module, {"resources"}};
    std::vector<Line> lines;
    for (int i = 0; i < rows.rowCount(); ++i) {
        Line& line = lines.emplace_back(this->line(rows / i, scope));
        if (line.source == Line::Source::ByRule && line.rule == SetRule::Random) {
            line.stream = context_.stream(rows / i / "rule", 0);
        }
        if (const Symbol* save =
                line.set != kNone ? context_.lookUp(rows / i / "save", SymbolKind::Attribute) : nullptr) {
            line.saveAttribute = save->index;
        }
        compileState(rows / i / "state", line);
    }
    const int queue = context_.symbols.find(SymbolKind::Queue, queueNameOf(module))->index;
    return seize(std::move(lines), fields_.operand({module, {"priority"}}, scope), queue, useCostCategory);
}

SeizeStep LineCompiler::seize(std::vector<Line> lines, Operand priority, int queue, Category useCostCategory) {
    Program& program = context_.program;
    SeizeStep step{.lines = std::move(lines),
                   .priority = priority,
                   .queue = queue,
                   .order = program.queues[queue].order,
                   .useCostCategory = useCostCategory,
                   .waitCategory = context_.category(Allocation::Wait)};
    if (priority.isConstant() && std::isfinite(priority.constant) && step.order <= QueueOrder::Fifo) {
        step.priority.constant = std::max(0.0, priority.constant);
        step.fixedRank = step.order == QueueOrder::Priority ? step.priority.constant : 0;
    }
    program.waitCategory = step.waitCategory;
    step.lanesByPriority = program.hasInterruptions && program.queues[queue].overtaking &&
                           step.order != QueueOrder::Priority && !priority.isConstant();
    step.remembers = step.lanesByPriority;
    bool allAskAlike = !step.lanesByPriority;
    for (int i = 0; i < std::ssize(step.lines); ++i) {
        if (Line& line = step.lines[i]; line.source != Line::Source::Fixed || !line.quantity.isConstant()) {
            line.memory = firstMemory_ + 2 * i;
            program.initialAttributes.resize(std::max<std::size_t>(program.initialAttributes.size(), line.memory + 2));
            step.remembers = true;
            allAskAlike &= line.source == Line::Source::ByRule && line.quantity.isConstant();
        }
    }
    checkCapacities(step.lines);
    step.isOnePlainLine = step.lines.size() == 1 && step.lines[0].source != Line::Source::ByRule;
    step.lane = allAskAlike ? program.fixedLanes++ : kNone;
    program.queues[queue].hasManyLanes |= !allAskAlike || usersOfQueue_[queue] > 0;
    ++usersOfQueue_[queue];
    return step;
}

ReleaseStep LineCompiler::release(const Object& module) {
    const FieldRef rows = {module, {"resources"}};
    ReleaseStep step;
    for (int i = 0; i < rows.rowCount(); ++i) {
        step.lines.push_back(line(rows / i, Scope::Entity));
    }
    return step;
}

ReleaseStep LineCompiler::releaseOf(const SeizeStep& seize) {
    ReleaseStep step{seize.lines};
    for (Line& line : step.lines) {
        line.source = line.memory != kNone ? Line::Source::Remembered : Line::Source::Fixed;
    }
    return step;
}

void LineCompiler::finish() {
    const Program& program = context_.program;
    std::vector<bool> hasNoExit(program.queues.size());
    std::vector<bool> hasStandIns(program.queues.size());
    for (const Step& step : program.steps) {
        if (step.seize() != nullptr && step.module == kNone) {
            hasNoExit[step.seize()->queue] = hasStandIns[step.seize()->queue] = true;
        }
    }
    QStringList used;
    std::vector<const Symbol*> unused;
    for (const Symbol& symbol : context_.symbols.all(SymbolKind::Queue)) {
        const QueueInfo& queue = program.queues[symbol.index];
        const FieldRef entry = {context_.ownerOf(symbol), {}};
        const bool holdsOrGathers = !queue.holds.empty() || !queue.gatherings.empty();
        if (queue.capacity && (holdsOrGathers || hasNoExit[symbol.index])) {
            context_.error(entry / "capacity", "loose_exit",
                           QT_TRANSLATE_NOOP("Engine",
                                             "Only a Seize or a Process has the exit Balked, so nothing else can wait "
                                             "in a queue with a capacity."));
        }
        if (queue.isTakenFrom && hasStandIns[symbol.index]) {
            context_.error(
                entry, "wrong_value",
                {QT_TRANSLATE_NOOP("Engine",
                                   "A method or a repair waits in \"%1\", so no Remove or Pickup can take from it."),
                 {queue.name}});
        }
        if (usersOfQueue_[symbol.index] > 0 || holdsOrGathers) {
            used += symbol.name;
        } else if (entry.object.kind == Kind::Queue) {
            unused.push_back(&symbol);
        }
    }
    for (const Symbol* queue : unused) {
        context_.warn({context_.ownerOf(*queue), {"name"}}, "unused_queue",
                      withSuggestion(
                          QT_TRANSLATE_NOOP("Engine", "No module waits in this queue, so its settings have no effect."),
                          queue->name, used));
    }
}

}  // namespace sojourn
