#include "editor/flowchart/node_text.h"

#include "engine/model/names.h"
#include "engine/script/keywords.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace sojourn {
namespace {

/// Puts an object's key settings in a few words. It goes by keys, so it serves any type that has them.
class Describer {
    Q_DECLARE_TR_FUNCTIONS(sojourn::NodeText)

public:
    Describer(const Object& node, const QString& baseUnit)
        : node_(node), unit_(node.fields.value(u"units").toString(baseUnit)) {}

    NodeText text() const {
        NodeText text{node_.name().isEmpty() ? tr("(no name)") : node_.name().simplified(), settings()};
        for (const ModuleExit& exit : exitsOf(node_)) {
            text.exitLabels.append(exitLabel(exit.path));
        }
        return text;
    }

private:
    static QString shown(const QJsonValue& value) { return expressionText(value).simplified(); }
    QString setting(const QString& key) const { return shown(node_.valueOrDefault({key})); }

    QStringList settings() const {
        constexpr qsizetype kLines = 2;
        if (node_.kind == Kind::Resource) {
            return {tr("Capacity %1").arg(setting("capacity"))};
        }
        if (node_.kind == Kind::Method) {
            return {howItStarts(), gistOf(sourceLines(node_))};
        }
        if (moduleSpec(node_.type()) == nullptr) {
            return {tr("Unknown type \"%1\"").arg(node_.type().simplified())};
        }
        QStringList lines;
        if (node_.uses("interval")) {
            lines << setting("entity")
                  << (node_.fields.contains(u"interval") ? duration("interval") : tr("One arrival"));
        }
        if (node_.uses("time")) {
            lines << duration("time");
        }
        if (node_.uses("resources")) {
            lines << resources();
        }
        if (node_.uses("method")) {
            lines << (setting("method").isEmpty() ? tr("Drop a method here") : setting("method"));
        }
        if (node_.type() == "signal") {
            lines << "signal " + setting("value") << clause("limit");
        }
        lines << assignments();
        const bool holds = node_.uses("waituntil");
        for (const QString& key : node_.spec().oneOf) {
            if (node_.fields.contains(key)) {
                lines << (holds ? clause(key) : labelled(key));
            }
        }
        if (holds) {
            lines << (lines.isEmpty() ? tr("until released") : clause("prio"));
        }
        lines.removeAll(QString());
        if (lines.size() > kLines) {
            lines = {lines.front(), tr("and %1 more").arg(lines.size() - 1)};
        }
        return lines.isEmpty() ? QStringList(node_.spec().label.translated()) : lines;
    }

    QString howItStarts() const {
        if (foldName(node_.name()) == "init") {
            return tr("First, at the start");
        }
        if (node_.fields.value(u"start").toBool()) {
            return tr("At the start");
        }
        return foldName(node_.name()) == "endsim" ? tr("At the end") : tr("When called");
    }

    /// A key and its value as a method would say them; empty if the key is left out.
    QString clause(const QString& key) const {
        return node_.fields.contains(key) ? key + ' ' + setting(key) : QString();
    }

    QString duration(const QString& key) const {
        const QHash<QString, QString> symbols = {{"seconds", tr("s", "seconds")},
                                                 {"minutes", tr("min", "minutes")},
                                                 {"hours", tr("h", "hours")},
                                                 {"days", tr("d", "days")}};
        return setting(key).isEmpty() ? QString() : setting(key) + ' ' + symbols.value(unit_, unit_);
    }

    QString labelled(const QString& key) const {
        const FieldSpec& field = *node_.fieldAt({key});
        return field.type == FieldType::Flag ? field.label.translated()
                                             : tr("%1: %2").arg(field.label.translated(), setting(key));
    }

    QString resources() const {
        QStringList names;
        for (const auto& row : node_.fields.value(u"resources").toArray()) {
            const QJsonObject line = row.toObject();
            const QString quantity = line.contains(u"quantity") ? shown(line.value(u"quantity")) : QString("1");
            for (const QString& key : node_.fieldAt({"resources"})->record->oneOf) {
                if (const QString name = shown(line.value(key)); !name.isEmpty()) {
                    names << (quantity == "1" ? name : tr("%1 × %2").arg(quantity, name));
                }
            }
        }
        return names.isEmpty() ? tr("Drop a resource here") : names.join(", ");
    }

    QStringList assignments() const {
        QStringList lines;
        for (const auto& row : node_.fields.value(u"assignments").toArray()) {
            const QJsonObject assignment = row.toObject();
            lines << shown(assignment.value(u"to")) + " = " + shown(assignment.value(u"value"));
        }
        return lines;
    }

    QString exitLabel(const FieldPath& path) const {
        if (path.size() == 1) {
            return node_.fieldAt(path)->label.translated();
        }
        const QJsonObject branch = valueAt(node_.fields, FieldPath(path.begin(), path.end() - 1)).toObject();
        return branch.contains(u"chance") ? tr("%1 %").arg(shown(branch.value(u"chance"))) : shown(branch.value(u"if"));
    }

    const Object& node_;
    QString unit_;
};

}  // namespace

NodeText textOf(const Object& node, const QString& baseUnit) {
    return Describer(node, baseUnit).text();
}

QString gistOf(const QStringList& sourceLines) {
    static const QRegularExpression kPreamble(R"(^((param|var) .*|while true|repeat|)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    QString first;
    for (const QString& line : sourceLines) {
        if (QString code = line.left(commentStart(line)).simplified(); !code.contains(kPreamble)) {
            return code;
        }
        first = first.isEmpty() ? line.simplified() : first;
    }
    return first;
}

}  // namespace sojourn
