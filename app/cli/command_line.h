#pragma once

#include <QStringList>

class QIODevice;

namespace sojourn {

enum class ExitStatus { Done = 0, WrongCall = 1, BadInput = 2, RunFailed = 3 };

struct Terminal {
    QIODevice& results;
    QIODevice& messages;
    bool showsProgress = false;
};

/// Does what `sojourn-cli` does with these arguments, the first of which is the program's name.
ExitStatus runCommandLine(const QStringList& arguments, const Terminal& terminal);

/// Whether the call draws charts, and so needs a QApplication where any other needs only a QCoreApplication.
bool drawsCharts(const QStringList& arguments);

}  // namespace sojourn
