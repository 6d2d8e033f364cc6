#include "engine/compile/downtime_compiler.h"

#include "engine/model/names.h"

#include <QScopedValueRollback>

namespace sojourn {
namespace {

constexpr double kMostUnits = 1000;

StopRule ruleOf(const FieldRef& field) {
    return static_cast<StopRule>(std::max(field.choice(), 0));
}

void compileRows(FieldCompiler& fields, const Object& schedule, Follower& follower) {
    CompileContext& context = fields.context();
    const FieldRef rows = {schedule, {"rows"}};
    follower.site = context.site(rows);
    double largest = follower.role == Follower::Role::Value ? -kInfinity : 0;
    bool hasConstantValues = true;
    bool hasConstantDurations = true;
    double cycle = 0;
    for (int i = 0; i < rows.rowCount(); ++i) {
        Follower::Row& row = follower.rows.emplace_back();
        row.value = follower.role == Follower::Role::Capacity ? fields.count(rows / i / 0, Scope::System)
                                                              : fields.operand(rows / i / 0, Scope::System);
        if ((rows / i / 1).isGiven()) {
            row.duration = fields.time(rows / i / 1, Scope::System);
        }
        const bool isKnown = !row.duration || row.duration->value.isConstant();
        const double length = row.duration ? std::max(0.0, context.program.clock.ticksFrom(row.duration->value.constant,
                                                                                           row.duration->ticksPerValue))
                                           : kInfinity;
        hasConstantDurations &= isKnown;
        hasConstantValues &= row.value.isConstant();
        cycle += length;
        largest = !isKnown || length > 0 ? std::max(largest, row.value.constant) : largest;
        if ((follower.role == Follower::Role::Arrivals || follower.isReadAhead) && !(row.value.constant >= 0)) {
            context.error(rows / i / 0, "out_of_range",
                          {QT_TRANSLATE_NOOP("Engine", "The arrival rate %1 is negative."),
                           {context.program.describe(row.value.constant)}});
        }
    }
    follower.largestValue = hasConstantValues ? std::optional(largest) : std::nullopt;
    follower.cycle = hasConstantDurations && cycle != kInfinity ? cycle : 0;
    if (hasConstantDurations && cycle == 0 && rows.rowCount() > 0) {
        context.error(rows, "out_of_range", QT_TRANSLATE_NOOP("Engine", "The rows take no time in all."));
    }
    if (follower.isReadAhead && !(hasConstantValues && hasConstantDurations)) {
        context.error(
            rows, "not_constant",
            QT_TRANSLATE_NOOP("Engine", "NSEXPO reads this schedule ahead, so its rows must be known before the run."));
    }
}

void compileUpState(CompileContext& context, const FieldRef& field, const FieldRef& row, FailureInfo& info) {
    const ResourceInfo& resource = context.program.resources[info.resource];
    const QString name = foldName(field.value().toString());
    const bool isDeclared = context.symbols.find(SymbolKind::State, name) != nullptr;
    const auto state = std::ranges::find(resource.states, name,
                                         [](const ResourceInfo::State& known) { return foldName(known.name.name); });
    const auto automatic =
        std::ranges::find(kAutomaticStateNames, name, [](const char* known) { return foldName(known); });
    const bool isOfStateSet = isDeclared && resource.hasStateSet && state != resource.states.end();
    if (isOfStateSet && info.unit == kNone) {
        info.upState = static_cast<int>(state - resource.states.begin());
    } else if (automatic != kAutomaticStateNames.end()) {
        info.upRole = static_cast<StateRole>(automatic - kAutomaticStateNames.begin());
    } else if (isOfStateSet) {
        context.error(
            row / "each_unit", "wrong_value",
            QT_TRANSLATE_NOOP(
                "Engine",
                "A unit has only the automatic states, so its up time cannot follow a state of the state set."));
    } else {
        context.error(field, "unknown_state",
                      {QT_TRANSLATE_NOOP("Engine", "The state set of \"%1\" has no state \"%2\"."),
                       {resource.name, field.value().toString()}});
    }
}

void compileTimes(FieldCompiler& fields, const FieldRef& entry, FailureInfo& info) {
    info.site = fields.context().site(entry);
    info.down = fields.time(entry / "down", Scope::System);
    if ((entry / "up").isGiven()) {
        info.up = fields.time(entry / "up", Scope::System);
    } else {
        info.count = fields.count(entry / "count", Scope::System);
    }
    if (!info.up && info.count.isConstant() && info.count.constant == 0) {
        fields.context().error(entry / "count", "out_of_range",
                               QT_TRANSLATE_NOOP("Engine", "The count must be at least 1."));
    }
}

/// The stand-in starts at the first step, seizes at the second and repairs at the third.
StepId compileCrew(FieldCompiler& fields, LineCompiler& lines, const Object& failure) {
    Program& program = fields.context().program;
    SeizeStep seize = lines.seize(failure, fields.context().category(Allocation::Other), Scope::System);
    program.queues[seize.queue].isForRepairs = true;
    const auto first = static_cast<StepId>(program.steps.size());
    program.steps.push_back({WayStep(), {first + 1}, kNone});
    program.steps.push_back({std::move(seize), {first + 2}, kNone});
    program.steps.push_back({fields.context().addRare(RepairAction()), {}, kNone});
    return first;
}

void addFailure(FieldCompiler& fields, const FieldRef& row, ResourceId id,
                const std::vector<std::optional<StepId>>& crews) {
    CompileContext& context = fields.context();
    Program& program = context.program;
    const Object* failure = context.lookUp(row / "failure", Kind::Failure);
    if (failure == nullptr) {
        return;
    }
    ResourceInfo& resource = program.resources[id];
    const bool isOfEachUnit = (row / "each_unit").value().toBool();
    if (const FieldRef flag = row / "each_unit"; isOfEachUnit) {
        tellUnitsApart(context, id, &flag);
    }
    const int cause = context.model.indexOf(failure->id);
    const auto state = std::ranges::find(resource.states, cause, &ResourceInfo::State::failure);
    for (int unit = isOfEachUnit ? 0 : kNone; unit < (isOfEachUnit ? resource.units : 0); ++unit) {
        const QScopedValueRollback served(context.served, row.object.streamKey() + '#' + QString::number(unit));
        FailureInfo info = {id, unit, ruleOf(row / "rule")};
        info.state = state != resource.states.end()
                         ? static_cast<int>(state - resource.states.begin())
                         : resource.automaticStates[static_cast<std::size_t>(StateRole::Failed)];
        info.crew = crews[cause];
        compileTimes(fields, {*failure, {}}, info);
        if (const FieldRef field = {*failure, {"up_in_state"}}; field.isGiven() && info.up) {
            compileUpState(context, field, row, info);
        }
        resource.isInterruptible |= stopsWork(info.rule);
        resource.failures.push_back(static_cast<int>(program.failures.size()));
        program.failures.push_back(info);
    }
}

void compileResource(FieldCompiler& fields, const FieldRef& entry, ResourceId id,
                     const std::vector<std::optional<StepId>>& crews) {
    CompileContext& context = fields.context();
    ResourceInfo& resource = context.program.resources[id];
    const StopRule rule = ruleOf(entry / "schedule_rule");
    resource.follower =
        addFollower(fields, entry / "schedule", {.role = Follower::Role::Capacity, .owner = id, .rule = rule});
    resource.isInterruptible |= resource.follower != kNone && stopsWork(rule);
    resource.takesUnitsInOrder = (entry / "unit_rule").value() == "preferred_order";
    if (const FieldRef flag = entry / "report_units"; flag.value().toBool()) {
        resource.reportsUnits = true;
        tellUnitsApart(context, id, &flag);
    }
    QSet<QString> named;
    for (int i = 0; i < (entry / "failures").rowCount(); ++i) {
        const FieldRef row = entry / "failures" / i;
        const QString key =
            foldName((row / "failure").value().toString()) + ((row / "each_unit").value().toBool() ? '1' : '0');
        if (named.contains(key)) {
            context.error(row / "failure", "duplicate_name",
                          QT_TRANSLATE_NOOP("Engine", "The resource has this failure already."));
        }
        named.insert(key);
        addFailure(fields, row, id, crews);
    }
}

bool mayInterrupt(const Model& model) {
    bool may = std::ranges::any_of(model.objects(Kind::Module),
                                   [](const Object& module) { return module.fields.value(u"preempt").toBool(); });
    for (const Object& resource : model.objects(Kind::Resource)) {
        forEachField(resource, [&](const FieldPath& /*path*/, const FieldSpec& field, const QJsonValue& value) {
            may |= field.type == FieldType::Choice && (value == "preempt" || value == "restart");
        });
    }
    return may;
}

}  // namespace

int addFollower(FieldCompiler& fields, const FieldRef& field, Follower follower) {
    CompileContext& context = fields.context();
    const Symbol* schedule = context.lookUp(field, SymbolKind::Schedule);
    if (schedule == nullptr) {
        return kNone;
    }
    const QScopedValueRollback served(context.served, specOf(field.object.kind).type + field.object.streamKey());
    compileRows(fields, context.ownerOf(*schedule), follower);
    context.program.followers.push_back(std::move(follower));
    return static_cast<int>(context.program.followers.size()) - 1;
}

void tellUnitsApart(CompileContext& context, ResourceId id, const FieldRef* user) {
    ResourceInfo& resource = context.program.resources[id];
    const double most = resource.follower != kNone
                            ? context.program.followers[resource.follower].largestValue.value_or(kInfinity)
                        : resource.capacity.isConstant() ? resource.capacity.constant
                                                         : kInfinity;
    if (most <= kMostUnits) {
        resource.units = std::max(1, static_cast<int>(most));
    } else if (user != nullptr) {
        context.error(*user, "not_constant",
                      {QT_TRANSLATE_NOOP("Engine",
                                         "This tells the units of \"%1\" apart, so its largest capacity must be known "
                                         "before the run, and be at most %2."),
                       {resource.name, kMostUnits}});
    }
}

void compileDowntime(FieldCompiler& fields, LineCompiler& lines) {
    CompileContext& context = fields.context();
    context.program.hasInterruptions = mayInterrupt(context.model);
    std::vector<std::optional<StepId>> crews;
    for (const Object& failure : context.model.objects(Kind::Failure)) {
        crews.push_back(failure.fields.contains(u"resources") ? std::optional(compileCrew(fields, lines, failure))
                                                              : std::nullopt);
        FailureInfo unused;
        compileTimes(fields, {failure, {}}, unused);
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Resource)) {
        compileResource(fields, {context.ownerOf(symbol), {}}, symbol.index, crews);
    }
}

void finishDowntime(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    Program& program = context.program;
    for (const Symbol& schedule : context.symbols.all(SymbolKind::Schedule)) {
        const auto isOwn = [&](const Follower& known) {
            return known.role == Follower::Role::Value && known.owner == schedule.index;
        };
        const auto place =
            static_cast<std::size_t>(std::ranges::find_if(program.followers, isOwn) - program.followers.begin());
        const bool isRead = place < program.followers.size();
        // One that nothing uses is checked all the same.
        Follower follower = isRead ? program.followers[place] : Follower();
        compileRows(fields, context.ownerOf(schedule), follower);
        if (isRead) {
            program.followers[place] = std::move(follower);
        }
    }
    if (program.hasInterruptions || std::ranges::any_of(program.queues, &QueueInfo::isForRepairs)) {
        program.hidden.work = context.addHiddenAttributes(1, kNone);
    }
}

}  // namespace sojourn
