#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

using namespace fields;

FieldSpec stationName(const char* help) {
    return {.key = "station",
            .type = Reference,
            .label = QT_TRANSLATE_NOOP("Engine", "Station"),
            .help = help,
            .moduleType = "station"};
}

std::vector<FieldSpec> withTravel(std::vector<FieldSpec> keys) {
    keys.insert(
        keys.end(),
        {{.key = "time",
          .label = QT_TRANSLATE_NOOP("Engine", "Travel time"),
          .help = QT_TRANSLATE_NOOP("Engine", "It may read Entity.CurrentStation and Entity.Station, the two ends."),
          .defaultValue = 0},
         units(),
         allocation("transfer", QT_TRANSLATE_NOOP("Engine", "The category of the time and its cost.")),
         report()});
    return keys;
}

TypeSpec station() {
    return module("station", QT_TRANSLATE_NOOP("Engine", "Station"),
                  QT_TRANSLATE_NOOP("Engine", "A place that entities are routed to."), {next()});
}

TypeSpec route() {
    std::vector<FieldSpec> keys = withTravel({
        stationName(QT_TRANSLATE_NOOP("Engine", "Where the entity goes.")),
        {.key = "sequence",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "By sequence"),
         .help = QT_TRANSLATE_NOOP("Engine", "Go to the next step of Entity.Sequence.")},
        {.key = "expression",
         .label = QT_TRANSLATE_NOOP("Engine", "Expression"),
         .help = QT_TRANSLATE_NOOP("Engine", "An attribute or expression that gives a station.")},
    });
    keys.push_back({.key = "done",
                    .type = Exit,
                    .label = QT_TRANSLATE_NOOP("Engine", "Done"),
                    .help = QT_TRANSLATE_NOOP(
                        "Engine", "Where an entity goes whose sequence has no step left. Without it that is an error."),
                    .onlyIf = {"sequence"}});
    TypeSpec spec =
        module("route", QT_TRANSLATE_NOOP("Engine", "Route"),
               QT_TRANSLATE_NOOP("Engine", "Sends an entity to a station, which takes time."), std::move(keys));
    spec.oneOf = {"station", "sequence", "expression"};
    return spec;
}

TypeSpec pickStation() {
    static const RecordSpec kChoice = {{
        required(stationName(QT_TRANSLATE_NOOP("Engine", "One that may be picked."))),
        {.key = "queue",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Queue"),
         .help = QT_TRANSLATE_NOOP("Engine", "Its length adds to the score."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .refersTo = Kind::Queue},
        {.key = "resource",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Resource"),
         .help = QT_TRANSLATE_NOOP("Engine", "Its number busy adds to the score."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .refersTo = Kind::Resource},
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "This adds to the score."),
         .defaultValue = 0},
    }};
    std::vector<FieldSpec> keys = withTravel({
        {.key = "stations",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Stations"),
         .help = QT_TRANSLATE_NOOP("Engine", "Among equal scores the first is picked."),
         .required = true,
         .record = &kChoice},
        {.key = "pick",
         .type = FieldType::Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Pick"),
         .help = QT_TRANSLATE_NOOP("Engine", "Which score wins."),
         .defaultValue = "lowest",
         .choices = {{"lowest", QT_TRANSLATE_NOOP("Engine", "Lowest score")},
                     {"highest", QT_TRANSLATE_NOOP("Engine", "Highest score")}}},
        {.key = "en_route",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Count those on the way"),
         .help = QT_TRANSLATE_NOOP("Engine", "The entities on their way to a station add to its score."),
         .defaultValue = true},
    });
    return module("pick_station", QT_TRANSLATE_NOOP("Engine", "PickStation"),
                  QT_TRANSLATE_NOOP("Engine", "Routes an entity to the best of several stations."), std::move(keys));
}

TypeSpec label() {
    return module("label", QT_TRANSLATE_NOOP("Engine", "Label"),
                  QT_TRANSLATE_NOOP("Engine", "A point that entities can jump to without a connector."), {next()});
}

TypeSpec goToLabel() {
    return module("go_to_label", QT_TRANSLATE_NOOP("Engine", "Go to Label"),
                  QT_TRANSLATE_NOOP("Engine", "Jumps to a Label, in no time."),
                  {{.key = "label",
                    .type = Reference,
                    .label = QT_TRANSLATE_NOOP("Engine", "Label"),
                    .help = QT_TRANSLATE_NOOP("Engine", "Where the entity goes on."),
                    .required = true,
                    .moduleType = "label"}});
}

FieldSpec storage() {
    return {
        .key = "storage",
        .type = Text,
        .label = QT_TRANSLATE_NOOP("Engine", "Storage"),
        .help = QT_TRANSLATE_NOOP("Engine", "Any name. The results give the number in it and the time spent there.")};
}

TypeSpec store() {
    return module("store", QT_TRANSLATE_NOOP("Engine", "Store"),
                  QT_TRANSLATE_NOOP("Engine", "Counts the entity into a storage, in no time."),
                  {required(storage()), next()}, {{"storage", "Storage"}});
}

TypeSpec unstore() {
    return module("unstore", QT_TRANSLATE_NOOP("Engine", "Unstore"),
                  QT_TRANSLATE_NOOP("Engine", "Counts the entity out of a storage."),
                  {optional(QT_TRANSLATE_NOOP("Engine", "the one it entered last"), storage()), next()});
}

}  // namespace

TypeSpec specs::sequence() {
    static const RecordSpec kStep = {
        {required(stationName(QT_TRANSLATE_NOOP("Engine", "Where this step takes place."))),
         optional(QT_TRANSLATE_NOOP("Engine", "none"), assignments())}};
    std::vector<FieldSpec> keys = {
        name(),
        {.key = "steps",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Steps"),
         .help = QT_TRANSLATE_NOOP("Engine", "In order. A step's assignments are made as the entity sets off for it."),
         .record = &kStep},
        fields::table(QT_TRANSLATE_NOOP("Engine", "A table with a row for each step, in order.")),
        {.key = "sequence_column",
         .type = Column,
         .label = QT_TRANSLATE_NOOP("Engine", "Sequence column"),
         .help = QT_TRANSLATE_NOOP("Engine", "Only the rows with this sequence's name in this column count."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "all rows count"),
         .onlyIf = {"table"}},
        {.key = "station_column",
         .type = Column,
         .label = QT_TRANSLATE_NOOP("Engine", "Station column"),
         .help = QT_TRANSLATE_NOOP("Engine", "The column that names each step's station."),
         .required = true,
         .onlyIf = {"table"}},
        onlyIf({"table"}, optional(QT_TRANSLATE_NOOP("Engine", "none"), columnAssignments())),
        stream(),
    };
    return {{std::move(keys), {"steps", "table"}},
            Kind::Sequence,
            "sequences",
            QT_TRANSLATE_NOOP("Engine", "Sequence"),
            QT_TRANSLATE_NOOP("Engine", "Sequences"),
            QT_TRANSLATE_NOOP("Engine",
                              "The stations that a job visits. Assign it to Entity.Sequence, and Route by sequence.")};
}

std::vector<TypeSpec> specs::routingModules() {
    return {station(), route(), pickStation(), label(), goToLabel(), store(), unstore()};
}

}  // namespace sojourn
