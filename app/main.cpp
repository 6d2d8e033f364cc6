#include "app/window/main_window.h"
#include "engine/version.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTimer>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    QApplication::setOrganizationName("sojourn");
    QApplication::setApplicationName("sojourn");
    QApplication::setApplicationVersion(sojourn::version());

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Discrete-event simulation."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("MODEL", QApplication::translate("main", "The model to open."), "[MODEL]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        parser.showHelp(EXIT_FAILURE);
    }

    QSettings settings;
    sojourn::MainWindow window(settings);
    window.show();
    // Once the window is up, so that a message about the file has something to stand in front of.
    QTimer::singleShot(0, &window, [&] { window.files().openAtStart(parser.positionalArguments().value(0)); });
    return QApplication::exec();
}
