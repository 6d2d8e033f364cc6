#include "editor/flowchart/describer.h"

#include "editor/document/jumps.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sojourn {
namespace {

QString shown(const QJsonValue& value) {
    return value.isArray() ? QString("[…]") : expressionText(value).simplified();
}

QString times(const QJsonValue& quantity, const QString& thing) {
    const QString count = shown(quantity);
    return count.isEmpty() || count == "1" ? thing : Describer::tr("%1 × %2").arg(count, thing);
}

QString copiesText(const QString& count) {
    return count == "1" ? Describer::tr("1 copy") : Describer::tr("%1 copies").arg(count);
}

}  // namespace

Describer::Describer(const Object& node, const QString& baseUnit)
    : node_(node), unit_(node.fields.value(u"units").toString(baseUnit)) {}

QStringList Describer::settings() const {
    constexpr qsizetype kLines = 2;
    if (moduleSpec(node_.type()) == nullptr) {
        return {tr("Unknown type \"%1\"").arg(node_.type().simplified())};
    }
    QStringList lines;
    if (node_.uses("interval")) {
        lines = arrivals();
    } else if (jumps(node_)) {
        lines = destination();
    } else if (node_.type() == "search") {
        lines = searching();
    } else {
        lines << duration("time") << resources() << grouping() << taking() << choice() << phrase(tr("From %1"), "table")
              << phrase(tr("To %1"), "file") << setting("storage") << phrase(tr("Use of %1"), "submodel")
              << pairs("arguments", "parameter", "value").join(", ") << pairs("assignments", "to", "value")
              << pairs("columns", "to", "column").join(", ") << column("values", "value").join(", ");
    }
    if (node_.uses("method")) {
        lines << (setting("method").isEmpty() ? tr("Drop a method here") : setting("method"));
    }
    if (node_.type() == "signal") {
        lines << "signal " + setting("value") << clause("limit");
    }
    lines.removeAll(QString());
    if (lines.size() > kLines) {
        lines = {lines.front(), tr("and %1 more").arg(lines.size() - 1)};
    }
    return lines.isEmpty() ? QStringList(node_.spec().label.translated()) : lines;
}

QString Describer::exitLabel(const FieldPath& path) const {
    if (path.size() == 1) {
        return node_.fieldAt(path)->label.translated();
    }
    const FieldPath rowPath(path.begin(), path.end() - 1);
    const QJsonValue row = valueAt(node_.fields, rowPath);
    if (node_.uses("clones")) {
        return copiesText(shown(node_.valueOrDefault(rowPath / "copies")));
    }
    if (node_.uses("partners")) {
        static const QRegularExpression kTypeTest(R"(^Entity\.Type ?==? ?)", QRegularExpression::CaseInsensitiveOption);
        const QString partner = shown(row[u"if"]).remove(kTypeTest);
        return times(row[u"quantity"], partner.isEmpty() ? tr("Partner %1").arg(std::get<int>(path[1]) + 1) : partner);
    }
    if (node_.uses("exits")) {
        return shown(row[u"port"]);
    }
    return row[u"chance"].isUndefined() ? shown(row[u"if"]) : tr("%1 %").arg(shown(row[u"chance"]));
}

QString Describer::setting(const QString& key) const {
    return node_.uses(key) ? shown(node_.valueOrDefault({key})) : QString();
}

QStringList Describer::column(const QString& list, const QString& key) const {
    QStringList values;
    for (const auto& row : has(list) ? node_.fields.value(list).toArray() : QJsonArray()) {
        values << shown(row.toObject().value(key));
    }
    return values;
}

bool Describer::has(const QString& key) const {
    return node_.fields.contains(key) && node_.fields.value(key) != false && node_.uses(key);
}

QString Describer::phrase(const QString& text, const QString& key) const {
    return has(key) ? text.arg(setting(key)) : QString();
}

// As a method would say it.
QString Describer::clause(const QString& key) const {
    return phrase(key + " %1", key);
}

QString Describer::duration(const QString& key) const {
    if (!has(key)) {
        return {};
    }
    const QHash<QString, QString> symbols = {{"seconds", tr("s", "seconds")},
                                             {"minutes", tr("min", "minutes")},
                                             {"hours", tr("h", "hours")},
                                             {"days", tr("d", "days")}};
    return setting(key) + ' ' + symbols.value(unit_, unit_);
}

QString Describer::labelled(const QString& key) const {
    const FieldSpec& field = *node_.fieldAt({key});
    return field.type == FieldType::Flag ? field.label.translated()
                                         : tr("%1: %2").arg(field.label.translated(), setting(key));
}

QStringList Describer::pairs(const QString& list, const QString& left, const QString& right) const {
    QStringList lines = column(list, left);
    const QStringList values = column(list, right);
    for (qsizetype row = 0; row < lines.size(); ++row) {
        lines[row] += " = " + values[row];
    }
    return lines;
}

QStringList Describer::arrivals() const {
    const QString when = duration("interval") + phrase(tr("By %1"), "schedule") + phrase(tr("From %1"), "table");
    return {setting("entity"), when.isEmpty() ? tr("One arrival") : when};
}

QStringList Describer::destination() const {
    QStringList targets = column("stations", "station");
    for (const char* key : {"station", "expression", "label", "into"}) {
        targets << setting(key);
    }
    targets.removeAll(QString());
    const QString where = targets.isEmpty() ? tr("To nowhere yet") : tr("To %1").arg(targets.join(", "));
    return {has("sequence") ? tr("By sequence") : where, duration("time"), phrase(tr("By %1"), "entry")};
}

QStringList Describer::searching() const {
    QString where = has("members") ? tr("In its members") : phrase(tr("In %1"), "from");
    if (where.isEmpty() && has("last")) {
        where = tr("From %1 to %2").arg(setting("first"), setting("last"));
    }
    QStringList what = {phrase(tr("Lowest %1"), "lowest"), phrase(tr("Highest %1"), "highest"), clause("if")};
    what.removeAll(QString());
    return {where, what.join(' ')};
}

QStringList Describer::grouping() const {
    if (node_.uses("split")) {
        return {has("split") ? tr("Split a batch") : copiesText(setting("copies"))};
    }
    QStringList details = {clause("by"), has("timeout") ? tr("or after %1").arg(duration("timeout")) : QString()};
    details.removeAll(QString());
    return {phrase(has("temporary") ? tr("Temporary batch of %1") : tr("Batch of %1"), "size"), details.join(", ")};
}

QStringList Describer::taking() const {
    if (!node_.uses("rank")) {
        return {};
    }
    QString which = tr("Rank %1").arg(setting("rank"));
    if (node_.uses("quantity")) {
        which = has("quantity") ? setting("quantity") : tr("All");
    }
    return {which, node_.uses("from") ? phrase(tr("from %1"), "from") : tr("of its members")};
}

QStringList Describer::choice() const {
    const bool holds = node_.uses("waituntil");
    QStringList lines;
    for (const QString& key : node_.spec().oneOf) {
        if (node_.fields.contains(key)) {
            lines << (holds ? clause(key) : labelled(key));
        }
    }
    if (holds) {
        lines << (lines.isEmpty() ? tr("until released") : clause("prio"));
    }
    return lines;
}

QString Describer::resources() const {
    if (!node_.uses("resources")) {
        return {};
    }
    QStringList names;
    for (const auto& row : node_.fields.value(u"resources").toArray()) {
        const QJsonObject line = row.toObject();
        for (const QString& key : node_.fieldAt({"resources"})->record->oneOf) {
            if (const QString name = shown(line.value(key)); !name.isEmpty()) {
                names << times(line.value(u"quantity"), name);
            }
        }
    }
    return names.isEmpty() ? tr("Drop a resource here") : names.join(", ");
}

}  // namespace sojourn
