#include "engine/compile/data_compiler.h"
#include "engine/model/names.h"

#include <algorithm>

namespace sojourn {
namespace {

/// The states that a state set declares, before the automatic ones that it leaves out are added.
std::vector<ResourceInfo::State> declaredStates(CompileContext& context, const Object& stateSet) {
    std::vector<ResourceInfo::State> states;
    const FieldRef rows = {stateSet, {"states"}};
    for (int i = 0; i < rows.rowCount(); ++i) {
        const Symbol& symbol = *context.symbols.find(SymbolKind::State, (rows / i / "name").value().toString());
        const int when = (rows / i / "when").choice();
        const Object* failure = when == kNone ? context.lookUp(rows / i / "when", Kind::Failure) : nullptr;
        const int cause = failure != nullptr ? context.model.indexOf(failure->id) : kNone;
        const StateRole role = when != kNone        ? static_cast<StateRole>(when)
                               : failure != nullptr ? StateRole::Failed
                                                    : StateRole::Custom;
        for (const ResourceInfo::State& earlier : states) {
            if (earlier.name.name == symbol.name) {
                context.error(rows / i / "name", "duplicate_name",
                              QT_TRANSLATE_NOOP("Engine", "The state set already has a state of this name."));
            } else if (earlier.name.role == role && earlier.failure == cause && role != StateRole::Custom) {
                context.error(rows / i / "when", "duplicate_name",
                              {QT_TRANSLATE_NOOP("Engine", "\"%1\" already stands for this automatic state."),
                               {earlier.name.name}});
            }
        }
        const auto& all = context.symbols.all(SymbolKind::State);
        const auto ordinal =
            std::count_if(all.begin(), all.begin() + symbol.index, [](const Symbol& state) { return state.value > 0; });
        states.push_back({{symbol.name, role, static_cast<int>(ordinal)}, symbol.value, cause});
    }
    return states;
}

void addAutomaticStates(CompileContext& context, const FieldRef& stateSet, ResourceInfo& resource) {
    constexpr auto kNames = kAutomaticStateNames;
    std::vector<ResourceInfo::State>& states = resource.states;
    for (std::size_t i = 0; i < kNames.size(); ++i) {
        const auto role = static_cast<StateRole>(i);
        auto state = std::ranges::find_if(
            states, [&](const auto& known) { return known.name.role == role && known.failure == kNone; });
        if (state == states.end()) {
            // Two states of one name would be two rows of one name, so a declared namesake is the automatic state.
            state = std::ranges::find_if(
                states, [&](const auto& known) { return foldName(known.name.name) == foldName(kNames[i]); });
        }
        if (state == states.end()) {
            state = states.insert(states.end(), {{kNames[i], role}, kIdleState - static_cast<double>(i)});
        } else if (state->name.role != role && state->name.role != StateRole::Custom) {
            context.error(
                stateSet, "duplicate_name",
                {QT_TRANSLATE_NOOP("Engine", "The state set uses the name \"%1\" for another automatic state."),
                 {state->name.name}});
        }
        resource.automaticStates[i] = static_cast<int>(state - states.begin());
    }
}

void declareResources(CompileContext& context) {
    QHash<const Object*, std::vector<ResourceInfo::State>> statesOfSet;
    for (const Object& stateSet : context.model.objects(Kind::StateSet)) {
        statesOfSet.insert(&stateSet, declaredStates(context, stateSet));
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Resource)) {
        ResourceInfo& resource = context.program.resources.emplace_back(ResourceInfo{symbol.name, symbol.owner});
        resource.site = context.site({context.ownerOf(symbol), {}});
        const FieldRef field = {context.ownerOf(symbol), {"state_set"}};
        if (const QString name = field.value().toString(); !name.isEmpty()) {
            const Object* stateSet = context.model.find(Kind::StateSet, name);
            if (stateSet == nullptr) {
                context.error(
                    field, "unknown_name",
                    withSuggestion({QT_TRANSLATE_NOOP("Engine", "There is no state set named \"%1\"."), {name}}, name,
                                   context.model.names(Kind::StateSet)));
            }
            resource.hasStateSet = true;
            resource.states = statesOfSet.value(stateSet);
        }
        addAutomaticStates(context, field, resource);
    }
}

void declareSets(CompileContext& context) {
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Set)) {
        SetInfo& set = context.program.sets.emplace_back(SetInfo{symbol.name});
        const FieldRef members = {context.ownerOf(symbol), {"members"}};
        for (int i = 0; i < members.rowCount(); ++i) {
            const Symbol* member = context.lookUp(members / i, SymbolKind::Resource);
            if (member == nullptr) {
                continue;
            }
            ResourceInfo& resource = context.program.resources[member->index];
            if (resource.indexInSet(symbol.index) != kNone) {
                context.error(members / i, "duplicate_name",
                              {QT_TRANSLATE_NOOP("Engine", "\"%1\" is in the set twice."), {resource.name}});
            }
            resource.memberships.push_back({symbol.index, static_cast<int>(set.members.size())});
            set.members.push_back(member->index);
        }
    }
}

}  // namespace

void declareData(CompileContext& context) {
    Program& program = context.program;
    declareResources(context);
    declareSets(context);
    for (const Symbol& symbol : context.symbols.all(SymbolKind::EntityType)) {
        program.entityTypes.push_back({symbol.name});
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Queue)) {
        program.queues.push_back({symbol.name, program.rules.defaultOrder});
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Station)) {
        program.stations.push_back({symbol.name, context.model.indexOf(symbol.owner)});
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Sequence)) {
        program.sequences.push_back({symbol.name});
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Table)) {
        program.tables.push_back({symbol.name});
    }
    context.tables.resize(program.tables.size());
    program.storages = context.symbols.names(SymbolKind::Storage);
    program.declaredAttributes = static_cast<int>(context.symbols.all(SymbolKind::Attribute).size());
    for (const Object& module : context.model.objects(Kind::Module)) {
        program.modules.push_back({module.name(), module.id});
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Record)) {
        program.records.push_back({symbol.name, context.ownerOf(symbol).fields.contains(u"count"), true});
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Statistic)) {
        StatisticInfo& statistic = program.statistics.emplace_back(StatisticInfo{symbol.name});
        if (context.ownerOf(symbol).fields.contains(u"time_average")) {
            statistic.average = static_cast<int>(program.averageNames.size());
            program.averageNames.append(symbol.name);
        } else if (context.ownerOf(symbol).fields.contains(u"frequency")) {
            statistic.frequency = static_cast<int>(program.frequencies.size());
            program.frequencies.emplace_back();
        } else {
            statistic.isOutput = context.ownerOf(symbol).fields.contains(u"output");
        }
    }
}

}  // namespace sojourn
