#include "widgets/problems/problem_style.h"

#include "editor/style/colors.h"
#include "editor/style/icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace sojourn {

bool isRoutine(const Problem& problem) {
    return problem.code == "still_suspended";
}

QString messagesOf(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        const QString message = problem.message.translated();
        const int line = problem.place.span.line;
        lines.append(line < 0 ? message
                              : QGuiApplication::translate("sojourn::ProblemsList", "Line %1: %2")
                                    .arg(QString::number(line + 1), message));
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
