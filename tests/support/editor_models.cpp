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

const Object& named(const Model& model, const QString& name, Kind kind) {
    const Object* object = model.find(kind, name);
    if (object == nullptr) {
        throw std::out_of_range("The model has no " + name.toStdString());
    }
    return *object;
}

}  // namespace sojourn::testing
