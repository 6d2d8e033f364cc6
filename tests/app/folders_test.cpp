#include "app/cli/command_line.h"
#include "app/window/main_window.h"
#include "engine/file/files.h"
#include "engine/file/model_file.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"

#include <QBuffer>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// One entity writes the table's second size at time 0.
Model copier(const QByteArray& input, const QByteArray& output) {
    QByteArray keys = R"("run": {"length": 10, "replications": 2},
        "tables": [{"name": "Sizes", "file": "INPUT"}],
        "modules": [{"type": "create", "name": "In", "interval": 100, "next": "Log"},
                    {"type": "write", "name": "Log", "file": "OUTPUT", "next": "Out",
                     "values": [{"name": "Size", "value": "CELL"}]},
                    {"type": "dispose", "name": "Out"}])";
    return modelWith(keys.replace("INPUT", input).replace("OUTPUT", output).replace("CELL", "Sizes(2, 2)"));
}

const QByteArray kWritten = "replication,time,Size\r\n1,0,2.5\r\n2,0,2.5\r\n";

/// The exit status, then all that was printed.
QString call(const QStringList& arguments) {
    QBuffer printed;
    printed.open(QIODevice::WriteOnly);
    const ExitStatus status = runCommandLine(QStringList("sojourn-cli") + arguments, {printed, printed});
    return QString::number(static_cast<int>(status)) + ' ' + QString::fromUtf8(printed.data());
}

}  // namespace

class FoldersTest : public QObject {
    Q_OBJECT

    QString at(const QString& path) const { return QDir(root_->path()).canonicalPath() + '/' + path; }

    std::unique_ptr<QTemporaryDir> root_;
    std::unique_ptr<QSettings> settings_;
    std::unique_ptr<MainWindow> window_;

private Q_SLOTS:
    void init() {
        root_ = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir().mkpath(at("model")) && QDir().mkpath(at("data")) && QDir().mkpath(at("out")));
        writeFile(at("data/sizes.csv"), "Part;Size\r\nA;1,5\r\nB;2,5\r\n");
        saveModel(copier("../data/sizes.csv", "../out/log.csv"), at("model/m.sojourn"));
        settings_ = std::make_unique<QSettings>(at("settings.ini"), QSettings::IniFormat);
        window_ = std::make_unique<MainWindow>(*settings_);
        present(*window_);
    }

    void cleanup() {
        window_.reset();
        settings_.reset();
    }

    void theCommandLineNeedsEachFolder() {
        const QString model = at("model/m.sojourn");
        const QString refused = call({"run", model, "--allow-folder", at("data")});
        QVERIFY2(refused.startsWith("2 ") && refused.contains("--allow-folder"), qPrintable(refused));
        QVERIFY(call({"run", model, "--allow-folder", at("none")}).startsWith("1 "));
        QVERIFY(call({"check", model, "--allow-folder", at("")}).startsWith("0 "));
        QVERIFY(QDir(at("out")).isEmpty());

        const QString done = call({"run", model, "--allow-folder", at("data"), "--allow-folder", at("out")});
        QVERIFY2(done.startsWith("0 ") && done.contains("Written: " + at("out/log.csv")), qPrintable(done));
        QCOMPARE(readFile(at("out/log.csv"), 1000), kWritten);
    }

    void aModelCannotReplaceItsInput() {
        saveModel(copier("sizes.csv", "sizes.csv"), at("data/m.sojourn"));
        QVERIFY(call({"run", at("data/m.sojourn")}).contains("not the output of a run"));
        QVERIFY(readFile(at("data/sizes.csv"), 1000).startsWith("Part;Size"));
    }

    void theWindowAsksUntilTheModelIsClosed() {
        Document& document = window_->document();
        const auto runAndAnswer = [&](QMessageBox::StandardButton button) {
            bool isAnswered = false;
            const DialogAnswers answers({[&](QDialog& dialog) {
                DialogAnswers::button(button, at("data"))(dialog);
                isAnswered = true;
            }});
            press(Qt::CTRL | Qt::Key_F5);
            QTRY_VERIFY(isAnswered);
        };
        document.open(at("model/m.sojourn"));
        runAndAnswer(QMessageBox::No);
        QTRY_VERIFY(hasErrors(document.problems()));
        QVERIFY(QDir(at("out")).isEmpty());

        present(*window_);
        runAndAnswer(QMessageBox::Yes);
        QTRY_VERIFY(window_->runs().results() != nullptr);
        QCOMPARE(readFile(at("out/log.csv"), 1000), kWritten);
        QTRY_VERIFY(!hasErrors(document.problems()));

        document.open(at("model/m.sojourn"));
        QTRY_VERIFY(hasErrors(document.problems()));
    }

    void theCheckFollowsTheModelsFolder() {
        Document& document = window_->document();
        document.reset(copier("sizes.csv", "log.csv"));
        QTRY_VERIFY(hasErrors(document.problems()));
        QVERIFY(document.problems().front().message.english().contains("Save the model first"));
        document.save(at("data/m.sojourn"));
        QTRY_VERIFY(!hasErrors(document.problems()));
        document.save(at("model/m.sojourn"));
        QTRY_VERIFY(hasErrors(document.problems()));
    }
};

QTEST_MAIN(FoldersTest)
#include "folders_test.moc"
