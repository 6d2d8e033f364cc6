#include "app/cli/command_line.h"

#include "engine/file/files.h"
#include "engine/file/model_file.h"
#include "tests/support/runs.h"

#include <QBuffer>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace sojourn;

namespace {

const QString kExamples = SOJOURN_SOURCE_DIR "/resources/examples/";
const QString kDrillPress = kExamples + "drill-press.sojourn";
const QString kClinic = kExamples + "walk-in-clinic.sojourn";

struct Outcome {
    int status = 0;
    QByteArray results;
    QString messages;

    QJsonObject json() const { return QJsonDocument::fromJson(results).object(); }

    /// By kind/name/statistic[/category], in lower case.
    QHash<QString, QJsonObject> rows() const {
        QHash<QString, QJsonObject> rows;
        for (const auto& entry : json().value("statistics").toArray()) {
            const QJsonObject row = entry.toObject();
            QStringList parts = {row["kind"].toString(), row["name"].toString(), row["statistic"].toString(),
                                 row["category"].toString()};
            parts.removeAll(QString());
            rows.insert(parts.join('/').toCaseFolded(), row);
        }
        return rows;
    }
};

Outcome call(const QStringList& arguments) {
    QBuffer results;
    QBuffer messages;
    results.open(QIODevice::WriteOnly);
    messages.open(QIODevice::WriteOnly);
    const ExitStatus status = runCommandLine(QStringList("sojourn-cli") + arguments, {results, messages});
    return {static_cast<int>(status), results.data(), QString::fromUtf8(messages.data())};
}

QByteArray contents(const QString& path) {
    return readFile(path, 1 << 26);
}

void compareValues(const Outcome& outcome, const QJsonArray& expected) {
    const QHash<QString, QJsonObject> rows = outcome.rows();
    for (const auto& entry : expected) {
        const QJsonObject want = entry.toObject();
        const QStringList rowAndField = want["row"].toString().split(':');
        const QJsonValue got = rows.value(rowAndField[0].toCaseFolded()).value(rowAndField.value(1, "mean"));
        const double within = want["within"].toDouble(1e-9 * std::max(1.0, std::abs(want["is"].toDouble())));
        QVERIFY2(got.isDouble() && std::abs(got.toDouble() - want["is"].toDouble()) <= within,
                 qPrintable(want["row"].toString() + " is " + got.toVariant().toString()));
    }
    const auto sum = [&](const QStringList& names) {
        double total = 0;
        for (const QString& name : names) {
            total += rows.value("system/system/" + name + "_cost").value("mean").toDouble(qQNaN());
        }
        return total;
    };
    const double total = sum({"total"});
    QVERIFY(std::abs(total - sum({"holding", "busy", "idle", "usage"})) <= 1e-9 * total);
    QVERIFY(std::abs(total - sum({"value_added", "non_value_added", "transfer", "wait", "other", "idle"})) <=
            1e-9 * total);
}

void compareMessages(const Outcome& outcome, const QJsonObject& expected) {
    QStringList printed;
    for (const auto& entry : outcome.json().value("output").toArray()) {
        printed += entry.toObject().value("text").toString() + '@' +
                   QString::number(entry.toObject().value("time").toDouble(), 'g', 9);
    }
    QCOMPARE(printed, expected["output"].toVariant().toStringList());
    QStringList codes;
    for (const auto& warning : outcome.json().value("warnings").toArray()) {
        codes += warning.toObject().value("code").toString();
    }
    for (const auto& [key, isWanted] : {std::pair{"warnings", true}, {"no_warnings", false}}) {
        for (const auto& code : expected[key].toArray()) {
            QCOMPARE(codes.contains(code.toString()), isWanted);
        }
    }
}

}  // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCaseGivesItsExpectedResults_data() {
        QTest::addColumn<QString>("model");
        for (QDirIterator file(SOJOURN_SOURCE_DIR "/tests/cases", {"*.sojourn"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void eachCaseGivesItsExpectedResults() {
        QFETCH(const QString, model);
        const QJsonObject expected =
            QJsonDocument::fromJson(contents(model.section('.', 0, -2) + ".expected.json")).object();
        const Outcome outcome = call({"run", model, "--format", "json"});
        QVERIFY2(expected["status"].toArray({0}).contains(outcome.status), qPrintable(outcome.messages));
        for (const auto& word : expected["mentions"].toArray()) {
            QVERIFY2(QString(outcome.messages).remove(model).contains(word.toString()), qPrintable(outcome.messages));
        }
        if (outcome.status == 0) {
            compareValues(outcome, expected["values"].toArray());
            compareMessages(outcome, expected);
        }
    }

    void theExamplesRunWithNothingToWarnOf() {
        for (QDirIterator file(kExamples, {"*.sojourn"}); file.hasNext();) {
            const Outcome outcome = call({"run", file.next()});
            QCOMPARE(outcome.messages.count('\n'), outcome.messages.count("still suspended"));
            QVERIFY(outcome.results.contains("Half width"));
        }
    }

    // Parts come every 5 minutes and pass 1 / 0.9 times. A pass takes 10 / 3 of the drill and 5.5 of two inspectors.
    void theDrillPressHasTheLoadsThatTheoryGives() {
        const auto rows =
            call({"run", kDrillPress, "--format", "json", "--length", "200000", "--replications", "4"}).rows();
        QVERIFY(std::abs(rows["resource/drill/utilization"]["mean"].toDouble() - 10.0 / 3 / 4.5) < 0.008);
        QVERIFY(std::abs(rows["resource/inspector/utilization"]["mean"].toDouble() - 5.5 / 2 / 4.5) < 0.008);
    }

    // With one-for-one ordering the stock is 6 minus the demand in one lead time, which is Poisson with mean 4.
    void theInventoryGivesItsTextbookFigures() {
        const auto rows = call({"run", kExamples + "inventory.sojourn", "--format", "json", "--set", "Order up to=6",
                                "--length", "100000", "--replications", "8"})
                              .rows();
        QVERIFY(std::abs(rows["record/fill rate/value"]["mean"].toDouble() - 0.7851) < 0.002);
        QVERIFY(std::abs(rows["user/stock/value"]["mean"].toDouble() - 2.195) < 0.008);
    }

    // Six tickets come to each desk. At 25, B's count rises from -2 to 0, which wakes nobody.
    void onlyStopuntilSellsTicketsThatAreNotThere() {
        const auto rows = call({"run", kExamples + "waituntil-and-stopuntil.sojourn", "--format", "json"}).rows();
        QCOMPARE(rows["user/tickets a/value"]["min"].toDouble(-9), 0);
        QCOMPARE(rows["user/tickets b/value"]["min"].toDouble(), -2);
        QCOMPARE(rows["entity/buyer at a/total_time"]["max"].toDouble(), 15);
        QCOMPARE(rows["entity/buyer at b/total_time"]["max"].toDouble(), 5);
    }

    void aFailedRunShowsWhatItLastPrinted() {
        const QTemporaryDir folder;
        const QString model = folder.filePath("m.sojourn");
        saveModel(testing::Sketch().method("init", "wait 2; print 7\nprint 1 / (TNOW - 2)").model(), model);
        const Outcome outcome = call({"run", model});
        QCOMPARE(outcome.status, 3);
        QVERIFY2(
            outcome.messages.startsWith("[2] 7\n") && outcome.messages.contains("line 2, column 1: Division by zero"),
            qPrintable(outcome.messages));
    }

    void optionsReplaceTheModelsSettings() {
        const QStringList run = {"run", kClinic, "--format=json", "--length", "14120", "--replications", "3"};
        const Outcome slower = call(run + QStringList{"--set", "time between PATIENTS=2 * 14"});
        QCOMPARE(slower.rows()["system/system/end_time"]["values"].toArray(), (QJsonArray{14120, 14120, 14120}));
        QVERIFY(std::abs(slower.rows()["system/system/number_in"]["mean"].toDouble() - 500) < 4 * 13);
        QCOMPARE(call(run + QStringList{"--threads", "1"}).results, call(run + QStringList{"--threads", "3"}).results);
        QVERIFY(call(run + QStringList{"--seed", "2"}).rows() != call(run).rows());
    }

    void aWrongCallIsRefusedBeforeAnythingRuns() {
        const QList<std::pair<QStringList, QString>> cases = {
            {{}, "command is missing"},
            {{"walk", kClinic}, "walk"},
            {{"run"}, "one model"},
            {{"run", kClinic, "--fast"}, "fast"},
            {{"run", kClinic, "--replications", "1,5"}, "whole number"},
            {{"run", kClinic, "--threads", "0"}, "--threads"},
            {{"run", kClinic, "--length", "nan"}, "--length"},
            {{"run", kClinic, "--format", "xml"}, "xml"},
            {{"run", kClinic, "--set", "Time between patient=3"}, "Did you mean"},
            {{"run", kClinic, "--set", "Acuity"}, "NAME=VALUE"},
            {{"run", kClinic, "--report", "a.doc"}, "a.doc"},
            {{"run", kClinic, "--report", "no/such/a.pdf"}, "no folder"},
            {{"check", kClinic, "--seed", "2"}, "no options"}};
        for (const auto& [arguments, word] : cases) {
            const Outcome outcome = call(arguments);
            QVERIFY2(outcome.status == 1 && outcome.results.isEmpty() && outcome.messages.contains(word),
                     qPrintable(word + ": " + outcome.messages));
        }
    }

    void theReferenceInTheManualIsCurrent() {
        QVERIFY2(call({"reference"}).results == contents(SOJOURN_SOURCE_DIR "/docs/reference.md"),
                 "Run: sojourn-cli reference > docs/reference.md");
    }

    void checkSaysWhetherAModelIsValid() {
        QCOMPARE(call({"check", kClinic}).status, 0);
        QCOMPARE(call({"check", SOJOURN_SOURCE_DIR "/tests/cases/core/error-division-by-zero.sojourn"}).status, 0);
        QCOMPARE(call({"check", SOJOURN_SOURCE_DIR "/tests/cases/core/error-all-at-once.sojourn"})
                     .messages.count(": error: "),
                 2);
        QCOMPARE(call({"check", "no-such-file.sojourn"}).status, 2);
        QCOMPARE(call({"check", SOJOURN_SOURCE_DIR}).status, 2);
    }

    void reportsAreWrittenAndNamesStayText() {
        const QTemporaryDir folder;
        const QString model = folder.filePath("model.json");
        writeFile(model, contents(kDrillPress).replace("\"Part\"", "\"=1+1, \\\"<b>\\\"\""));
        QStringList arguments = {"run", model, "--format", "csv"};
        for (const QString extension : {"csv", "json", "html", "PDF"}) {
            arguments += {"--report", folder.filePath("report." + extension)};
        }
        const Outcome outcome = call(arguments);
        QCOMPARE(outcome.messages, "");
        QVERIFY(outcome.results.contains("\r\nentity,\"'=1+1, \"\"<b>\"\"\",total_time,,minutes,"));
        QVERIFY(contents(folder.filePath("report.csv")).endsWith(outcome.results));
        QCOMPARE(contents(folder.filePath("report.json")), call({"run", model, "--format", "json"}).results);
        QVERIFY(contents(folder.filePath("report.html")).contains("&lt;b&gt;"));
        QVERIFY(contents(folder.filePath("report.PDF")).startsWith("%PDF"));
        QVERIFY(call({"run", model, "--report", model}).messages.contains("would replace the model"));
    }

    void aReportNeverReplacesAFileThatTheModelUses() {
        const QTemporaryDir folder;
        const QString model = folder.filePath("model.sojourn");
        writeFile(folder.filePath("log.csv"), "When\n3\n");
        writeFile(
            model,
            QByteArray("{'format': 1, 'tables': [{'name': 'Log', 'file': 'log.csv'}], 'modules': ["
                       "{'type': 'create', 'name': 'A', 'table': 'Log', 'time_column': 'When', 'next': 'B'}, "
                       "{'type': 'write', 'name': 'B', 'file': 'out.csv', 'values': [{'value': 1}], 'next': 'C'}, "
                       "{'type': 'dispose', 'name': 'C'}]}")
                .replace('\'', '"'));
        for (const char* file : {"log.csv", "./out.csv"}) {
            QCOMPARE(call({"run", model, "--report", folder.filePath(file)}).status, 1);
        }
        QCOMPARE(contents(folder.filePath("log.csv")), "When\n3\n");
        QCOMPARE(call({"run", model, "--report", folder.filePath("report.csv")}).status, 0);
    }
};

QTEST_MAIN(CommandLineTest)
#include "command_line_test.moc"
