#include "engine/file/json_text.h"
#include "engine/results/results_text.h"
#include "engine/version.h"

#include <QJsonArray>

namespace sojourn {
namespace {

QString member(const char* key, const QJsonValue& value) {
    return QString("\"%1\": ").arg(QLatin1String(key)) + jsonLine(value);
}

QString rowLine(const Statistic& row) {
    QStringList members = {member("kind", rowKindKey(row.kind)), member("name", row.name),
                           member("statistic", row.statistic)};
    if (!row.category.isEmpty()) {
        members += member("category", row.category);
    }
    if (row.axis == Axis::Period || row.axis == Axis::Bin) {
        members += {member("from", row.from), member("to", row.to)};
    }
    members += {member("mean", row.mean), member("half_width", row.halfWidth)};
    if (row.measure != Measure::Final) {
        members += {member("min", row.min), member("max", row.max)};
    }
    if (row.measure == Measure::Observed) {
        members += member("count", qint64{row.count});
    }
    QString values;
    for (const double value : row.values) {
        values += (values.isEmpty() ? "" : ", ") + jsonLine(value);
    }
    members += "\"values\": [" + values + ']';
    return '{' + members.join(", ") + '}';
}

QString outputLine(const OutputLine& line) {
    return '{' +
           QStringList{member("replication", line.replication), member("time", line.time), member("text", line.text)}
               .join(", ") +
           '}';
}

QString warningLine(const Problem& warning) {
    return '{' + member("code", warning.code) + ", " + member("message", warning.describe().english()) + '}';
}

template <class Item>
QByteArray list(const char* key, const std::vector<Item>& items, QString (*lineOf)(const Item&)) {
    QByteArray text = '"' + QByteArray(key) + "\": [";
    for (const Item& item : items) {
        text += (&item == items.data() ? "\n    " : ",\n    ") + lineOf(item).toUtf8();
    }
    return text + (items.empty() ? "]" : "\n  ]");
}

}  // namespace

QByteArray resultsJson(const Results& results) {
    QByteArrayList members = {
        member("version", version()).toUtf8(),         member("model", results.model.header().name()).toUtf8(),
        member("units", results.units).toUtf8(),       member("replications", results.replications).toUtf8(),
        member("seed", qint64{results.seed}).toUtf8(), list("statistics", results.statistics, rowLine),
        list("output", results.output, outputLine),    list("warnings", results.warnings, warningLine),
    };
    if (!results.writtenFiles.isEmpty()) {
        members += member("written_files", QJsonArray::fromStringList(results.writtenFiles)).toUtf8();
    }
    return "{\n  " + members.join(",\n  ") + "\n}\n";
}

}  // namespace sojourn
