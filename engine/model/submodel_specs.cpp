#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

using namespace fields;

FieldSpec entryPort() {
    return {.key = "entry",
            .type = Reference,
            .label = QT_TRANSLATE_NOOP("Engine", "Entry port"),
            .help = QT_TRANSLATE_NOOP("Engine", "Where entities come in."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "the first one"),
            .moduleType = "entry"};
}

TypeSpec instance() {
    static const RecordSpec kArgument = {{
        {.key = "parameter",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Parameter"),
         .help = QT_TRANSLATE_NOOP("Engine", "A named expression in the submodel."),
         .required = true,
         .refersTo = Kind::Expression},
        {.key = "value",
         .type = Values,
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "What it stands for here: a number, an expression or a resource."),
         .required = true},
    }};
    static const RecordSpec kExit = {{
        {.key = "port",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Exit port"),
         .help = QT_TRANSLATE_NOOP("Engine", "An Exit module in the submodel."),
         .required = true,
         .moduleType = "exit"},
        next(),
    }};
    std::vector<FieldSpec> keys = {
        {.key = "submodel",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Submodel"),
         .help = QT_TRANSLATE_NOOP("Engine", "What this is a use of."),
         .required = true,
         .refersTo = Kind::Submodel},
        {.key = "arguments",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Parameters"),
         .help = QT_TRANSLATE_NOOP("Engine", "Those left out keep the submodel's own value."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .record = &kArgument},
        entryPort(),
        {.key = "exits",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Exits"),
         .help = QT_TRANSLATE_NOOP("Engine", "One for each exit port."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .record = &kExit},
    };
    return module("submodel", QT_TRANSLATE_NOOP("Engine", "Submodel"),
                  QT_TRANSLATE_NOOP("Engine", "One use of a submodel, with its own copy of all that is in it."),
                  std::move(keys));
}

TypeSpec entry() {
    TypeSpec spec = module("entry", QT_TRANSLATE_NOOP("Engine", "Entry"),
                           QT_TRANSLATE_NOOP("Engine", "A port where entities come into a submodel."), {next()});
    spec.hasEntry = false;
    return spec;
}

TypeSpec exitPort() {
    return module("exit", QT_TRANSLATE_NOOP("Engine", "Exit"),
                  QT_TRANSLATE_NOOP("Engine", "A port where entities leave a submodel."), {});
}

TypeSpec goToEntry() {
    return module("go_to_entry", QT_TRANSLATE_NOOP("Engine", "Go to Entry"),
                  QT_TRANSLATE_NOOP("Engine", "Sends the entity into a use of a submodel by another entry port."),
                  {{.key = "into",
                    .type = Reference,
                    .label = QT_TRANSLATE_NOOP("Engine", "Into"),
                    .help = QT_TRANSLATE_NOOP("Engine", "The Submodel module."),
                    .required = true,
                    .moduleType = "submodel"},
                   required(entryPort())});
}

}  // namespace

TypeSpec specs::submodel() {
    std::vector<FieldSpec> keys = {
        name(),
        {.key = "description",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Description"),
         .help = QT_TRANSLATE_NOOP("Engine", "What it does, for those who use it."),
         .isProse = true},
    };
    return {{std::move(keys)},
            Kind::Submodel,
            "submodels",
            QT_TRANSLATE_NOOP("Engine", "Submodel"),
            QT_TRANSLATE_NOOP("Engine", "Submodels"),
            QT_TRANSLATE_NOOP("Engine", "A flowchart that can be used many times.")};
}

std::vector<TypeSpec> specs::submodelModules() {
    return {instance(), entry(), exitPort(), goToEntry()};
}

}  // namespace sojourn
