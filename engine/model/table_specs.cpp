#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

using namespace fields;

TypeSpec read() {
    std::vector<FieldSpec> keys = {
        required(table(QT_TRANSLATE_NOOP("Engine", "The table to read a row of."))),
        {.key = "row",
         .label = QT_TRANSLATE_NOOP("Engine", "Row"),
         .help = QT_TRANSLATE_NOOP("Engine", "Its number, from 1. Later reads go on after it."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the next one")},
        required(columnAssignments()),
        next(),
        {.key = "end",
         .type = Exit,
         .label = QT_TRANSLATE_NOOP("Engine", "End"),
         .help = QT_TRANSLATE_NOOP("Engine", "Where the entity goes if no row is left. Without it that is an error.")},
    };
    return module("read", QT_TRANSLATE_NOOP("Engine", "Read"),
                  QT_TRANSLATE_NOOP("Engine", "Copies a row of a table into attributes and variables."),
                  std::move(keys));
}

TypeSpec write() {
    static const RecordSpec kColumn = {{
        {.key = "name",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Heading"),
         .help = QT_TRANSLATE_NOOP("Engine", "The column's heading."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the expression")},
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "What is written."),
         .required = true},
    }};
    std::vector<FieldSpec> keys = {
        {.key = "file",
         .type = Path,
         .label = QT_TRANSLATE_NOOP("Engine", "File"),
         .help = QT_TRANSLATE_NOOP("Engine", "A .csv file in the model's folder. Each run writes it anew."),
         .required = true},
        {.key = "values",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Values"),
         .help = QT_TRANSLATE_NOOP("Engine", "They follow the columns replication and time."),
         .required = true,
         .record = &kColumn},
        next(),
    };
    return module("write", QT_TRANSLATE_NOOP("Engine", "Write"),
                  QT_TRANSLATE_NOOP("Engine", "Adds a row to a CSV file."), std::move(keys),
                  {{"file", "output.csv"}, {"values", QJsonArray{QJsonObject{{"value", "Entity.SerialNumber"}}}}});
}

}  // namespace

TypeSpec specs::table() {
    static const RecordSpec kColumn = {{
        {.key = "name",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Column"),
         .help = QT_TRANSLATE_NOOP("Engine", "Its heading."),
         .required = true},
        {.key = "holds",
         .type = FieldType::Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Holds"),
         .help = QT_TRANSLATE_NOOP("Engine", "What its cells must be."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "cells of one kind"),
         .choices = {{"numbers", QT_TRANSLATE_NOOP("Engine", "Numbers or times")},
                     {"text", QT_TRANSLATE_NOOP("Engine", "Text")},
                     {"resources", QT_TRANSLATE_NOOP("Engine", "Resources")},
                     {"entity_types", QT_TRANSLATE_NOOP("Engine", "Entity types")},
                     {"stations", QT_TRANSLATE_NOOP("Engine", "Stations")},
                     {"sequences", QT_TRANSLATE_NOOP("Engine", "Sequences")},
                     {"anything", QT_TRANSLATE_NOOP("Engine", "Numbers and text, mixed")}}},
    }};
    std::vector<FieldSpec> keys = {
        name(),
        {.key = "columns",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Columns"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "For rows in the model, all of them in order. For a file, only those that need a setting."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the file's"),
         .record = &kColumn},
        {.key = "rows",
         .type = Cells,
         .label = QT_TRANSLATE_NOOP("Engine", "Rows"),
         .help = QT_TRANSLATE_NOOP("Engine", "The cells, kept in the model.")},
        {.key = "file",
         .type = Path,
         .label = QT_TRANSLATE_NOOP("Engine", "File"),
         .help = QT_TRANSLATE_NOOP("Engine", "A CSV file in the model's folder, read before each run.")},
        {.key = "start",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Start"),
         .help = QT_TRANSLATE_NOOP("Engine", "The date and time that is time 0, such as 2026-03-02 08:00."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "midnight of the earliest date"),
         .advanced = true},
    };
    return {{std::move(keys), {"rows", "file"}},
            Kind::Table,
            "tables",
            QT_TRANSLATE_NOOP("Engine", "Table"),
            QT_TRANSLATE_NOOP("Engine", "Tables"),
            QT_TRANSLATE_NOOP("Engine",
                              "Data such as a log of arrivals, orders or routings. Orders(3, \"Due\") reads a cell."),
            false,
            {{"columns", QJsonArray{QJsonObject{{"name", "A"}}, QJsonObject{{"name", "B"}}}},
             {"rows", QJsonArray{QJsonValue(QJsonArray{0, 0})}}}};
}

std::vector<TypeSpec> specs::dataModules() {
    return {read(), write()};
}

}  // namespace sojourn
