#include "engine/compile/compiler.h"
#include "engine/run/experiment.h"
#include "tests/support/traces.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kOrders =
    "'attributes': [{'name': 'Due'}], 'tables': [{'name': 'Orders', 'columns': [{'name': 'Number'}, {'name': 'Due'}], "
    "'rows': [[1005, 30], [1007, 10], [1007, 20]]}]";

QString readOrder(const QString& keys = {}) {
    return keys + "'type': 'read', 'table': 'Orders', 'columns': [{'to': 'Due', 'column': 'Due'}]";
}

QString writeTo(const QString& file, const QString& value) {
    return "'type': 'write', 'file': '" + file + "', 'values': [{'name': 'x', 'value': '" + value + "'}]";
}

Results runWith(const FileAccess& access, const Sketch& sketch, int threads = 1) {
    const Compilation compilation = compile(sketch.model(), access);
    if (!compilation.program) {
        throw Failure(compilation.problems.front());
    }
    return runAll(compilation.program, {threads});
}

QString refusal(const FileAccess& access, const Sketch& sketch) {
    try {
        runWith(access, sketch);
    } catch (const Failure& failure) {
        return failure.problem().code;
    }
    return {};
}

bool save(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString problemsOfLog(const QString& rows, const QString& holds = {}, const QString& createKeys = {}) {
    return Sketch(
               "'attributes': [{'name': 'Size'}], 'tables': [{'name': 'Log', 'columns': [{'name': 'When'}, {'name': "
               "'Size'" +
               holds + "}], 'rows': " + rows + "}]")
        .flow("A", createKeys + "'table': 'Log', 'time_column': 'When', 'columns': [{'to': 'Size', 'column': 'Size'}]",
              {})
        .problems();
}

}  // namespace

// Every expected figure is worked out from docs/tables.md.
class TableUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void expressionsReadATable() {
        QCOMPARE(Sketch(kOrders)
                     .flow("A", {}, {call()})
                     .method("Show",
                             "print Orders(3, 'Due'), Orders(1, 2), ROWS(Orders), LOOKUP(Orders, 'Number', 1007), "
                             "LOOKUP(Orders, 'Number', 1)")
                     .printed(),
                 "20 30 3 2 0@0");
        VERIFY_CONTAINS(Sketch(kOrders).flow("A", at(4), {delay("Orders(TNOW, 2)")}).problems(), "bad_index");
    }

    // A reads at 0, 2 and 4, and B at 1. The table has run out by 4.
    void readsShareOnePlaceWhichStartsAgainInEachReplication() {
        QCOMPARE(Sketch("'run': {'replications': 2}, " + kOrders)
                     .flow("A", every(2, 3), {readOrder("'end': 'A leaves', "), call()})
                     .flow("B", at(1), {readOrder(), call()})
                     .method("Show", "print Due")
                     .printed(),
                 "30@0, 10@1, 20@2, 30@0, 10@1, 20@2");
    }

    void readsGoOnAfterAGivenRow() {
        Sketch sketch = Sketch(kOrders)
                            .flow("A", {}, {readOrder("'row': 2, "), call(), readOrder(), call()})
                            .method("Show", "print Due");
        QCOMPARE(sketch.printed(), "10@0, 20@0");
        QVERIFY_THROWS_EXCEPTION(Failure, sketch.flow("B", at(1), {readOrder()}).run());
    }

    // The start is 08:00, so the row of 07:00 stays away, and the others come after 30 and 24 * 60 + 15 minutes.
    void arrivalsComeFromALogInTheOrderOfTime() {
        QCOMPARE(
            Sketch("'entities': [{'name': 'Nut'}, {'name': 'Bolt'}], 'attributes': [{'name': 'Due'}], 'tables': "
                   "[{'name': 'Log', 'start': '2026-03-02 08:00', 'columns': [{'name': 'When'}, {'name': 'Part'}, "
                   "{'name': 'Lot'}, {'name': 'Due'}], 'rows': [['2026-03-03 08:15', 'Nut', 1, '2026-03-03 09:00'], "
                   "['2026-03-02 07:00', 'Nut', 1, '2026-03-02 09:00'], ['2026-03-02 08:30', 'Bolt', 2, "
                   "'2026-03-02 10:00']]}], 'modules': [{'type': 'create', 'name': 'Arrive', 'table': 'Log', "
                   "'time_column': 'When', 'entity_column': 'Part', 'quantity_column': 'Lot', 'columns': [{'to': "
                   "'Due', 'column': 'Due'}], 'next': 'Look'}, {'type': 'call', 'name': 'Look', 'method': 'Show', "
                   "'next': 'Leave'}, {'type': 'dispose', 'name': 'Leave'}]")
                .method("Show", "print Entity.Type, Due")
                .printed(),
            "Bolt 120@30, Bolt 120@30, Nut 1500@1455");
    }

    void plainNumbersInALogAreInTheCreatesUnits() {
        QCOMPARE(Sketch(kOrders)
                     .flow("A", "'table': 'Orders', 'time_column': 'Due', 'units': 'hours'", {call()})
                     .method("Show", "print IDENT")
                     .printed(),
                 "1@600, 2@1200, 3@1800");
    }

    void writtenRowsAreInOrderForAnyNumberOfThreads() {
        const QTemporaryDir folder;
        QByteArray expected = "replication,time,x\r\n";
        for (int replication = 1; replication <= 20; ++replication) {
            expected += QString("%1,0,%11\r\n%1,1.5,%12\r\n").replace("%1", QString::number(replication)).toUtf8();
        }
        const Sketch sketch =
            Sketch("'run': {'replications': 20}").flow("A", every(1.5, 2), {writeTo("out.csv", "10 * NREP + IDENT")});
        for (const int threads : {1, 4}) {
            runWith({folder.path()}, sketch, threads);
            QCOMPARE(contentsOf(folder.filePath("out.csv")), expected);
        }
        QVERIFY_THROWS_EXCEPTION(
            Failure, runWith({folder.path()}, Sketch().flow("A", every(1, 2), {writeTo("out.csv", "1 / (1 - TNOW)")})));
        QCOMPARE(contentsOf(folder.filePath("out.csv")), expected);
    }

    void aModelUsesOnlyItsOwnFolderUnlessAllowed() {
        const QTemporaryDir top;
        QVERIFY(QDir(top.path()).mkdir("model") && save(top.filePath("log.csv"), "When\n3\n7\n"));
        const FileAccess own = {top.filePath("model")};
        const FileAccess wider = {own.folder, {top.path()}};
        const Sketch reader = Sketch("'tables': [{'name': 'Log', 'file': '../log.csv'}]")
                                  .flow("A", "'table': 'Log', 'time_column': 'When'", {});
        const Sketch writer = Sketch().flow("A", {}, {writeTo("../out.csv", "4")});
        QCOMPARE(refusal(own, reader), "outside_folder");
        QCOMPARE(refusal(own, writer), "outside_folder");
        QVERIFY(!QFile::exists(top.filePath("out.csv")));
        QCOMPARE(mean(runWith(wider, reader), "system/System/end_time"), 7);
        runWith(wider, writer);
        QCOMPARE(contentsOf(top.filePath("out.csv")), "replication,time,x\r\n1,0,4\r\n");
    }

    void aCellThatIsUnlikeItsColumnIsNamed() {
        VERIFY_CONTAINS(problemsOfLog("[['2026-03-02 08:00', 1], ['09:00', 1], ['2026-03-02 10:00', 1]]"),
                        "Row 2 of \"Log\", column \"When\": A time of day is not like");
        VERIFY_CONTAINS(problemsOfLog("[[1, 4], [2, 5], [3, '']]"),
                        "Row 3 of \"Log\", column \"Size\": An empty cell is not like");
        QCOMPARE(problemsOfLog("[[1, 4], [2, 5], [3, '']]", ", 'holds': 'anything'"), "");
    }

    void aSpreadsheetsDatesAreNotTakenForTimes() {
        VERIFY_CONTAINS(problemsOfLog("[[46095.5, 1], [46095.75, 1]]"), "look like a spreadsheet");
        QCOMPARE(problemsOfLog("[[46095.5, 1], [46095.75, 1]]", {}, "'units': 'minutes', "), "");
    }
};

QTEST_GUILESS_MAIN(TableUseTest)
#include "table_use_test.moc"
