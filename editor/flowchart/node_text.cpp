#include "editor/flowchart/node_text.h"

#include "editor/flowchart/describer.h"
#include "engine/model/names.h"
#include "engine/script/keywords.h"

#include <QRegularExpression>

namespace sojourn {
namespace {

QString howItStarts(const Object& method) {
    if (foldName(method.name()) == "init") {
        return Describer::tr("First, at the start");
    }
    if (method.fields.value(u"start").toBool()) {
        return Describer::tr("At the start");
    }
    return foldName(method.name()) == "endsim" ? Describer::tr("At the end") : Describer::tr("When called");
}

QStringList resourceSettings(const Describer& describer) {
    const QString schedule = describer.setting("schedule");
    QStringList lines = {schedule.isEmpty() ? Describer::tr("Capacity %1").arg(describer.setting("capacity"))
                                            : schedule};
    if (const QStringList failures = describer.column("failures", "failure"); !failures.isEmpty()) {
        lines << failures.join(", ");
    }
    return lines;
}

}  // namespace

NodeText textOf(const Object& node, const QString& baseUnit) {
    const Describer describer(node, baseUnit);
    NodeText text{node.name().isEmpty() ? Describer::tr("(no name)") : node.name().simplified()};
    if (node.kind == Kind::Resource) {
        text.settings = resourceSettings(describer);
    } else if (node.kind == Kind::Method) {
        text.settings = {howItStarts(node), gistOf(sourceLines(node))};
    } else {
        text.settings = describer.settings();
    }
    for (const ModuleExit& exit : exitsOf(node)) {
        text.exitLabels.append(describer.exitLabel(exit.path));
    }
    return text;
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
