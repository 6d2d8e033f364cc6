#include "engine/compile/modules/module_builder.h"
#include "engine/model/names.h"
#include "engine/model/submodels.h"

namespace sojourn {
namespace {

void station(ModuleBuilder& module) {
    module.addRare(StationAction{module.context.symbols.find(SymbolKind::Station, module.module.object.name())->index});
}

Operand namedStation(ModuleBuilder& module, const FieldRef& field) {
    const Symbol* station = module.context.lookUp(field, SymbolKind::Station);
    if (station != nullptr) {
        module.graph.addJump(module.index, module.program.stations[station->index].module);
    }
    return {.constant = station != nullptr ? station->value : 1, .site = module.context.site(field)};
}

void addTravel(ModuleBuilder& module, RouteAction action) {
    action.travel = {module.fields.time(module / "time", Scope::Entity), module.category(module / "allocation")};
    action.site = module.context.site(module.module);
    // Where it leads may not be known, so it guards any loop that it is in itself.
    if (const TimeField& time = action.travel.time;
        !time.value.isConstant() || !(time.value.constant * time.ticksPerValue >= 1)) {
        constexpr double kFewestInLap = 2;
        module.add(LoopGuardStep{kFewestInLap, action.site});
        module.linking.hasLoopGuards = true;
    }
    module.addRare(std::move(action));
    module.addRare(ArriveAction());
}

void route(ModuleBuilder& module) {
    RouteAction action{.done = module.optionalWay("done")};
    if ((module / "station").isGiven()) {
        action.candidates.push_back({namedStation(module, module / "station")});
    } else {
        module.linking.mayRouteAnywhere = true;
        module.linking.openEnds.push_back(module.index);
    }
    if (const FieldRef field = module / "expression"; field.isGiven()) {
        action.candidates.push_back(
            {module.fields.operand(field, module.fields.expression(field, Scope::Entity, SymbolKind::Station))});
    }
    addTravel(module, std::move(action));
}

void pickStation(ModuleBuilder& module) {
    RouteAction action{.wantsHighest = (module / "pick").value() == "highest",
                       .countsEnRoute = (module / "en_route").value().toBool()};
    const FieldRef rows = module / "stations";
    for (int i = 0; i < rows.rowCount(); ++i) {
        const Symbol* queue = module.context.lookUp(rows / i / "queue", SymbolKind::Queue);
        const Symbol* resource = module.context.lookUp(rows / i / "resource", SymbolKind::Resource);
        action.candidates.push_back(
            {namedStation(module, rows / i / "station"), queue != nullptr ? queue->index : kNone,
             resource != nullptr ? resource->index : kNone, module.fields.operand(rows / i / "value", Scope::Entity)});
    }
    addTravel(module, std::move(action));
}

void passThrough(ModuleBuilder& module) {
    module.add(WayStep());
}

void goToLabel(ModuleBuilder& module) {
    module.jumpTo(module.context.lookUpModule(module / "label", "label"));
}

void store(ModuleBuilder& module) {
    const Symbol* storage = module.context.lookUp(module / "storage", SymbolKind::Storage);
    const StoreAction action = {storage != nullptr ? storage->index : kNone, module.module.object.type() == "unstore",
                                module.context.site(module.module)};
    module.program.modules[module.index].storage = action.leaves ? kNone : action.storage;
    module.addRare(action);
}

/// kNone if that use has no such port.
int portOf(const Model& model, const Object& use, const QString& name, const char* type) {
    const Object* port = model.find(Kind::Module, copyName(use.name(), name));
    return port != nullptr && port->type() == type ? model.indexOf(port->id) : kNone;
}

void instance(ModuleBuilder& module) {
    const Model& model = module.context.model;
    const Object& use = module.module.object;
    module.jumpTo(portOf(model, use, (module / "entry").value().toString(), "entry"));
    const FieldRef rows = module / "exits";
    for (int i = 0; i < rows.rowCount(); ++i) {
        const int exit = module.exitIndex((rows / i / "next").path);
        if (const int port = portOf(model, use, (rows / i / "port").value().toString(), "exit");
            port != kNone && exit != kNone) {
            const StepId way = module.linking.waysOutOfPorts[port] = module.way({});
            module.linking.jumps.push_back({way, port, module.graph.moveExit(module.index, exit, port), exit});
        }
    }
}

/// The use comes before its copies, and has made the way out.
void exitPort(ModuleBuilder& module) {
    const StepId step = module.add(WayStep());
    module.program.steps[step].next = {module.linking.waysOutOfPorts[module.index], Link::kJump};
}

void goToEntry(ModuleBuilder& module) {
    const Model& model = module.context.model;
    const int use = module.context.lookUpModule(module / "into", "submodel");
    const QString name = (module / "entry").value().toString();
    const int port = use != kNone ? portOf(model, model.objects(Kind::Module)[use], name, "entry") : kNone;
    if (use != kNone && port == kNone && !name.isEmpty()) {
        module.context.error(module / "entry", "unknown_name",
                             {QT_TRANSLATE_NOOP("Engine", "The submodel has no entry port \"%1\"."), {name}});
    }
    module.jumpTo(port);
}

}  // namespace

ModuleCompilers routingModules() {
    return {{"station", station},   {"route", route},           {"pick_station", pickStation},
            {"label", passThrough}, {"go_to_label", goToLabel}, {"store", store},
            {"unstore", store},     {"submodel", instance},     {"entry", passThrough},
            {"exit", exitPort},     {"go_to_entry", goToEntry}};
}

}  // namespace sojourn
