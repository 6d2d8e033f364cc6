#include "widgets/problems/problem_style.h"

#include "editor/style/icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace sojourn {

QString messagesOf(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines.append(problem.message.translated());
    }
    return lines.join('\n');
}

Severity worstSeverity(const std::vector<Problem>& problems) {
    return hasErrors(problems) ? Severity::Error : Severity::Warning;
}

QColor severityTextColor(Severity severity) {
    const QColor onLight = severity == Severity::Error ? QColor(0xB3, 0x26, 0x1E) : QColor(0x96, 0x60, 0x00);
    return QGuiApplication::palette().color(QPalette::Window).lightnessF() > 0.5 ? onLight : onLight.lighter(170);
}

QIcon severityIcon(Severity severity) {
    return icon(severity == Severity::Error ? "x-circle-fill" : "exclamation-triangle-fill",
                severityTextColor(severity));
}

}  // namespace sojourn
