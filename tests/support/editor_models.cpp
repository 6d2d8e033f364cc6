#include "tests/support/editor_models.h"

#include "engine/file/model_file.h"

#include <stdexcept>

namespace sojourn::testing {

Model modelWith(const QByteArray& keys) {
    return parseModel("{\"format\": 1, " + keys + '}');
}

Model workshop() {
    return modelWith(R"json(
        "run": {"length": 100},
        "entities": [{"name": "Entity", "holding_cost": 2}],
        "attributes": [{"name": "Who"}, {"name": "Unused"}],
        "variables": [{"name": "Pace", "initial": 2}],
        "resources": [{"name": "Drill"}, {"name": "Ann"}, {"name": "Bob"}],
        "sets": [{"name": "Staff", "members": ["Ann", "Bob"]}],
        "queues": [{"name": "Take.Queue", "order": "lifo"}],
        "modules": [
            {"type": "create", "name": "Arrive", "interval": "EXPO(5)", "next": "Take"},
            {"type": "seize", "name": "Take", "resources": [{"resource": "Drill"}], "next": "Work"},
            {"type": "delay", "name": "Work", "time": "TRIA(1, 3, 6)", "next": "Free"},
            {"type": "release", "name": "Free", "resources": [{"resource": "drill"}], "next": "Good?"},
            {"type": "decide", "name": "Good?", "branches": [{"chance": 90, "next": "Leave"}], "else": "take"},
            {"type": "dispose", "name": "Leave"},
            {"type": "process", "name": "Check", "resources": [{"set": "Staff", "save": "Who"}], "time": "Pace * 2",
             "next": "Leave"}
        ])json");
}

Model shop() {
    return modelWith(R"json(
        "run": {"length": 50},
        "variables": [{"name": "Stock", "initial": 3}, {"name": "Unused"}],
        "resources": [{"name": "Till", "state_set": "Modes"}],
        "state_sets": [{"name": "Modes", "states": [{"name": "Counting"}]}],
        "queues": [{"name": "Buy.Queue", "order": "lifo"}],
        "statistics": [{"name": "Line", "time_average": "NQ(Buy.Queue)"}],
        "methods": [
            {"name": "Buy", "source": ["seize Till", "wait EXPO(2)", "release Till", "Restock(1)"]},
            {"name": "Restock", "source": ["param amount", "-- Stock grows.", "Stock += amount"]},
            {"name": "Open", "start": true, "source": [
                "while true", "  waituntil NQ(Gate.Queue) > 1", "  release from Gate", "  wait 1",
                "  print STATE(Till) = Counting", "end"]}
        ],
        "modules": [
            {"type": "create", "name": "Arrive", "interval": "EXPO(3)", "next": "Shop"},
            {"type": "call", "name": "Shop", "method": "Buy", "next": "Gate"},
            {"type": "hold", "name": "Gate", "next": "Leave"},
            {"type": "dispose", "name": "Leave"}
        ])json");
}

Model routedShop() {
    return modelWith(R"json(
        "run": {"length": 100},
        "attributes": [{"name": "Minutes"}],
        "resources": [{"name": "Blade", "schedule": "Shifts", "state_set": "Modes", "failures": [{"failure": "Jam"}]},
                      {"name": "Fitter"}, {"name": "Brush"}],
        "state_sets": [{"name": "Modes", "states": [
            {"name": "Stuck", "when": "Jam"}, {"name": "Changing"}, {"name": "Cutting"}]}],
        "schedules": [{"name": "Shifts", "rows": [[1, 40], [0, 10]]}],
        "failures": [{"name": "Jam", "up": "EXPO(9)", "up_in_state": "Cutting", "down": 2,
                      "resources": [{"resource": "Fitter"}]}],
        "queues": [{"name": "Jam.Queue", "order": "lifo"}],
        "sequences": [{"name": "Plan", "steps": [{"station": "Saw"}, {"station": "Paint"}]},
                      {"name": "Rush", "table": "Jobs", "sequence_column": "Job", "station_column": "Where",
                       "columns": [{"to": "Minutes", "column": "Time"}]}],
        "tables": [{"name": "Jobs", "columns": [{"name": "Job"}, {"name": "Where"}, {"name": "Time"}, {"name": "Note"}],
                    "rows": [["Rush", "Saw", 2, "Saw"]]}],
        "statistics": [{"name": "Repairs", "queue": "Jam.Queue"}],
        "modules": [
            {"type": "label", "name": "End", "next": "Leave"}, {"type": "dispose", "name": "Leave"},
            {"type": "station", "name": "Saw", "next": "Sawing"},
            {"type": "process", "name": "Sawing", "resources": [{"resource": "Blade", "state": "Cutting"}],
             "time": "Jobs(MAX(1, Jobs(1, \"Time\") - 1), \"time\")", "next": "From saw",
             "setup": {"family": "Minutes", "time": 1, "state": "Changing"}},
            {"type": "route", "name": "From saw", "sequence": true, "time": 1},
            {"type": "station", "name": "Paint", "next": "Painting"},
            {"type": "process", "name": "Painting", "resources": [{"resource": "Brush"}], "time": "EXPO(2)",
             "next": "From paint"},
            {"type": "route", "name": "From paint", "sequence": true, "done": "Out"},
            {"type": "go_to_label", "name": "Out", "label": "End"},
            {"type": "create", "name": "Arrive", "interval": "EXPO(5)", "next": "Choose"},
            {"type": "assign", "name": "Choose", "assignments": [{"to": "Entity.Sequence", "value": "Plan"}],
             "next": "Go"},
            {"type": "route", "name": "Go", "sequence": true, "time": 2}
        ])json");
}

const Object& named(const Model& model, const QString& name, Kind kind) {
    const Object* object = model.find(kind, name);
    if (object == nullptr) {
        throw std::out_of_range("The model has no " + name.toStdString());
    }
    return *object;
}

}  // namespace sojourn::testing
