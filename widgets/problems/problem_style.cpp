#include "widgets/problems/problem_style.h"

#include "editor/style/colors.h"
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
    return blend(severityColor(severity), QGuiApplication::palette().color(QPalette::WindowText), 0.25F);
}

QIcon severityIcon(Severity severity) {
    return icon(severity == Severity::Error ? "x-circle-fill" : "exclamation-triangle-fill", severityColor(severity));
}

}  // namespace sojourn
