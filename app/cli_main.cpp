#include "app/cli/command_line.h"

#include <QApplication>
#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    QStringList arguments;
    for (int i = 0; i < argc; ++i) {
        arguments.append(QString::fromLocal8Bit(argv[i]));
    }
    // The application is given no arguments, or it would act on those that look like its own.
    int nameOnly = 1;
    std::unique_ptr<QCoreApplication> application;
    if (sojourn::drawsCharts(arguments)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(nameOnly, argv);
    } else {
        application = std::make_unique<QCoreApplication>(nameOnly, argv);
    }
    QFile results;
    QFile messages;
    results.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
    messages.open(fileno(stderr), QIODevice::WriteOnly | QIODevice::Unbuffered);
    return static_cast<int>(sojourn::runCommandLine(arguments, {results, messages, isatty(fileno(stderr)) != 0}));
}
