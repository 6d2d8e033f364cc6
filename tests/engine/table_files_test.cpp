#include "engine/file/files.h"
#include "engine/model/problem.h"
#include "engine/table/output_files.h"
#include "engine/table/table_source.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace sojourn;

namespace {

QString cellText(const SheetCell& cell) {
    switch (cell.type) {
    case SheetCell::Type::Number:
        return QString::number(cell.number, 'g', 15);
    case SheetCell::Type::Text:
        return '\'' + cell.text + '\'';
    case SheetCell::Type::Moment:
        return QDateTime::fromMSecsSinceEpoch(qRound64(cell.number * 1000), Qt::UTC).toString("yyyy-MM-dd HH:mm:ss");
    case SheetCell::Type::Duration:
        return QString::number(cell.number) + 's';
    case SheetCell::Type::Empty:
        break;
    }
    return "_";
}

/// Such as: a: 1, 2 | b: 'x', _
QString described(const Sheet& sheet) {
    QStringList columns;
    for (int column = 0; column < sheet.header.size(); ++column) {
        QStringList cells;
        for (const SheetCell& cell : sheet.columns[column]) {
            cells.append(cellText(cell));
        }
        columns.append(sheet.header[column] + ": " + cells.join(", "));
    }
    return columns.join(" | ");
}

/// The code and the message; empty if nothing is thrown.
QString refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.problem().code + ": " + failure.what();
    }
    return {};
}

Object table(const QByteArray& json) {
    return {.kind = Kind::Table, .fields = QJsonDocument::fromJson(R"({"name": "T", )" + json + '}').object()};
}

void addCases(std::initializer_list<std::tuple<const char*, QByteArray, QString>> cases) {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, bytes, expected] : cases) {
        QTest::newRow(name) << bytes << expected;
    }
}

}  // namespace

class TableFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savedFormsReadAlike_data() {
        const QByteArray clean = "At,Size,Kind\n2026-03-02 08:00,1234.5,A b\n2026-03-13 17:30,2,C\n";
        const QString same = "At: 2026-03-02 08:00:00, 2026-03-13 17:30:00 | Size: 1234.5, 2 | Kind: 'A b', 'C'";
        const auto with = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        const auto dates = [&](const char* first, const char* second) {
            return with("2026-03-02 08:00", first).replace("2026-03-13 17:30", second);
        };
        const auto encoded = [&](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        };
        addCases({{"clean", clean, same},
                  {"CRLF", with("\n", "\r\n"), same},
                  {"CR", with("\n", "\r"), same},
                  {"no last break", clean.trimmed(), same},
                  {"BOM", encoded(QStringEncoder::Utf8), same},
                  {"UTF-16", encoded(QStringEncoder::Utf16LE), same},
                  {"UTF-16 BE", encoded(QStringEncoder::Utf16BE), same},
                  {"tabs", with(",", "\t"), same},
                  {"semicolons", with(",", ";"), same},
                  {"decimal comma", with(",", ";").replace("1234.5", "1.234,5"), same},
                  {"quoted decimal comma", with("1234.5", "\"1234,5\""), same},
                  {"thousands", with("1234.5", "\"1,234.5\""), same},
                  {"spaced thousands", with("1234.5", "1\u202f234.5"), same},
                  {"sep line", "sep=;\r\n" + with(",", ";"), same},
                  {"spaces", with(",", " ,\u00a0 "), same},
                  {"trailing separators", with("\n", ",,\n"), same},
                  {"blank rows", '\n' + with("\n", "\n\n,,\n \n"), same},
                  {"empty first column", ',' + with("\n", "\n,"), same},
                  {"total row", clean + "Total,1236.5,\n", same},
                  {"title", "Calls\n" + clean, same},
                  {"padded titles", "Calls,,\nExported,2026-04-01,\n,,\n" + clean, same},
                  {"title as wide as the table", "Calls, March, North\n" + clean, same},
                  {"commas in the title", "Calls, March\nNorth, all\n" + with(",", ";").replace('.', ','), same},
                  {"day first", dates("02/03/2026 8:00", "13/03/2026 17:30"), same},
                  {"month first", dates("3/2/26 8:00 AM", "3/13/26 5:30 pm"), same},
                  {"dots", dates("02.03.2026 08:00:00", "13.3.2026 17:30:00"), same},
                  {"ISO", dates("2026-03-02T08:00:00.000Z", "2026-03-13T17:30:00+00:00"), same},
                  {"month names", dates("2-Mar-26 08:00", "\"Fri, March 13th, 2026, 5:30 PM\""), same}});
    }

    void savedFormsReadAlike() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(described(readSheet(bytes)), expected);
        QCOMPARE(described(readSheet(bytes, {"At", "Size"})), expected);
    }

    void cellsGetTheirTypes_data() {
        addCases({{"one column of decimal commas", "Wait\n1,5\n2,25\n", "Wait: 1.5, 2.25"},
                  {"title over one column", "Waits, March\nWait\n1,5\n2\n", "Wait: 1.5, 2"},
                  {"three decimals", "a\n1.234\n2.500\n", "a: 1.234, 2.5"},
                  {"three decimals by semicolons", "a;b\n1,234;x\n", "a: 1.234 | b: 'x'"},
                  {"settled by a zero", "a\n1,234\n0,500\n", "a: 1.234, 0.5"},
                  {"settled by millions", "a\n1,234\n1,000,000\n", "a: 1234, 1000000"},
                  {"settled by a neighbour", "a;b\n1.234;0,5\n", "a: 1234 | b: 0.5"},
                  {"dates settled by a neighbour", "a,b\n03/04/2026,13/04/2026\n",
                   "a: 2026-04-03 00:00:00 | b: 2026-04-13 00:00:00"},
                  {"dots are day first", "a\n03.04.2026\n", "a: 2026-04-03 00:00:00"},
                  {"day equals month", "a\n03/03/2026\n", "a: 2026-03-03 00:00:00"},
                  {"durations", "a\n08:30\n1:02:03\n26:00:00.5\n12:15 AM\n", "a: 30600s, 3723s, 93600.5s, 900s"},
                  {"signs", "a\n-1e3\n+.5\n\u22122\n", "a: -1000, 0.5, -2"},
                  {"look-alikes", "a,b\n1,1.2.10\n2,2026-02-30\n3,8:75\n4,inf\n5,12 34\n6,1e\n7,-\n8,May\n",
                   "a: 1, 2, 3, 4, 5, 6, 7, 8 | b: '1.2.10', '2026-02-30', '8:75', 'inf', '12 34', '1e', '-', 'May'"},
                  {"quotes", "a,b\n\"x, \"\"y\"\"\nz\",5\" pipe\n", "a: 'x, \"y\"\nz' | b: '5\" pipe'"},
                  {"short rows", "a,b,c\n1\n2,,3\n4,5\n", "a: 1, 2, 4 | b: _, _, 5 | c: _, 3, _"},
                  {"gaps in the first row", "a,b\nx,n/a\ny,1\nz,2\n", "a: 'x', 'y', 'z' | b: 'n/a', 1, 2"},
                  {"words in the first row", "a,b\n1,late\n2,5\n3,6\n", "a: 1, 2, 3 | b: 'late', 5, 6"},
                  {"numbers as headings", "From,1,2\n1,0,5\n2,6,0\n", "From: 1, 2 | 1: 0, 6 | 2: 5, 0"},
                  {"only text", "Routes\nPart,Step\nA,Saw\nB,Drill\n", "Part: 'A', 'B' | Step: 'Saw', 'Drill'"},
                  {"lists in cells", "a,b\n1,x;y\n2,p;q\n", "a: 1, 2 | b: 'x;y', 'p;q'"},
                  {"a total that is no sum", "a,b\nx,1\ny,2\nTotal,9\n", "a: 'x', 'y', 'Total' | b: 1, 2, 9"},
                  {"an error in the first row", "a\n#DIV/0!\n1\n2\n", "a: '#DIV/0!', 1, 2"},
                  {"only a header", "a,b\n", "a:  | b: "}});
    }

    void cellsGetTheirTypes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(described(readSheet(bytes)), expected);
    }

    void doubtIsRefusedWithItsCause_data() {
        addCases({{"day or month", "n,At\n\n1,03/04/2026\n", "\"At\", line 3: \"03/04/2026\" is ambiguous: the day"},
                  {"both orders", "At\n13/04/2026\n04/13/2026\n", "line 2: \"13/04/2026\" has the day first"},
                  {"comma", "Size\n1,234\n", "\"Size\", line 2: \"1,234\" is ambiguous"},
                  {"comma beside hundreds", "a;b\n987;x\n1,234;y\n", "line 3: \"1,234\" is ambiguous"},
                  {"point by semicolons", "a;b\n1.234;x\n", "\"1.234\" is ambiguous"},
                  {"both marks", "a;b\n1.5;x\n2,5;x\n1,234;x\n", "line 4"},
                  {"zones", "a\n2026-03-02 08:00Z\n2026-03-02 08:00-05:00\n", "another time zone"},
                  {"long row", "a,b\n1,2\n1,5,2\n", "Line 3 has 3 cells"},
                  {"all rows long", "a,b\n1,5,2,5\n1,5,2,5\n", "Line 2 has 4 cells"},
                  {"open quote", "a,b\n1,\"x\n2,y\n", "on line 2 is not closed"},
                  {"stray quote", "a,b\n1,\"x\n2,y\n3,\"z\"\n", "on line 2 is not closed"},
                  {"no header", "1,2\n3,4.5\n", "Line 1 holds values"},
                  {"twice", "a,A\n1,2\n", "\"A\" twice"},
                  {"code page", "a\ncaf\xe9\n", "not Unicode"},
                  {"empty", "\n \n", "empty"},
                  {"too wide", "a" + QByteArray(",b").repeated(kMaxSheetColumns), "too_large"}});
    }

    void doubtIsRefusedWithItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const QString message = refusal([&] { readSheet(bytes); });
        QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void expectedColumnsFindTheHeader() {
        const Sheet sheet = readSheet("Staff\r\n\r\n NAME \r\n\"Doe,\r\nJ\"\r\n\r\nRoe, K\r\n", {"Name"});
        QCOMPARE(described(sheet), "Name: 'Doe,\r\nJ', 'Roe, K'");
        QCOMPARE(sheet.lines, (std::vector{4, 7}));
    }

    void pastedCellsHaveNoHeader() {
        QCOMPARE(described(readPastedSheet("08:00\t1,5\r\n09:00\t\r\n")), ": 28800s, 32400s | : 1.5, _");
        QCOMPARE(described(readPastedSheet("1,5\n2,5\n")), ": 1.5, 2.5");
        QCOMPARE(described(readPastedSheet("1,2,3")), ": 1 | : 2 | : 3");
        QCOMPARE(described(readPastedSheet("")), "");
    }

    void aMomentCountsFrom1970() {
        QCOMPARE(readMoment("1970-01-02 00:01"), 86460);
        QCOMPARE(readMoment("1/13/1970"), 12 * 86400);
        QVERIFY(!readMoment("01/02/1970") && !readMoment("08:00") && !readMoment(""));
    }

    void rowsInTheModel() {
        const QByteArray columns = R"("columns": [{"name": "a"}, {"name": "b", "holds": "text"}], )";
        const Sheet sheet = loadTable(table(columns + R"("rows": [[1.234, "007"], [], ["0:30", 5], ["1,5"]])"), {});
        QCOMPARE(described(sheet), "a: 1.234, _, 1800s, '1,5' | b: '007', _, '5', _");
        QCOMPARE(sheet.lines, (std::vector{1, 2, 3, 4}));
        QCOMPARE(refusal([&] { loadTable(table(columns + R"("rows": [[1, 2, 3]])"), {}); }),
                 "bad_table: Table \"T\", rows: Row 1 has 3 cells, but there are 2 columns.");
    }

    void aTextColumnOfAFileStaysAsWritten() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.csv"), "ID,n\n007,007\n03/04/2026,1\n");
        const Object object = table(R"("file": "t.csv", "columns": [{"name": "Id", "holds": "stations"}])");
        QCOMPARE(described(loadTable(object, {folder.path()})), "Id: '007', '03/04/2026' | n: 7, 1");
    }

    void pathsStayInTheirFolders() {
        const QTemporaryDir temporary;
        const QDir root(QDir(temporary.path()).canonicalPath());
        QVERIFY(root.mkpath("model/data") && root.mkpath("model2"));
        writeFile(root.filePath("model2/a.csv"), "a");
        QVERIFY(QFile::link(root.filePath("model2"), root.filePath("model/link")));
        QVERIFY(QFile::link(root.filePath("model2/new.csv"), root.filePath("model/dangling.csv")));
        const FileAccess own = {root.filePath("model")};
        const FileAccess wider = {own.folder, {root.filePath("model2")}};

        QCOMPARE(resolvedPath(own, "data\\..\\data\\a.csv"), root.filePath("model/data/a.csv"));
        QCOMPARE(folderToAllow(own, "data/a.csv"), QString());
        for (const QString& path : QStringList{"../model2/a.csv", "link/a.csv", "none/../link/a.csv",
                                               "link/../model2/a.csv", root.filePath("model2/a.csv")}) {
            QVERIFY2(refusal([&] { resolvedPath(own, path); }).startsWith("outside_folder"), qPrintable(path));
            QCOMPARE(folderToAllow(own, path), root.filePath("model2"));
            QCOMPARE(resolvedPath(wider, path), root.filePath("model2/a.csv"));
        }
        for (const char* path : {"data", "dangling.csv", ""}) {
            QVERIFY2(refusal([&] { resolvedPath(own, path); }).startsWith("not_a_file"), path);
        }
        QVERIFY(refusal([] { resolvedPath({}, "a.csv"); }).contains("Save the model first"));
    }

    void onlyOurOwnOutputIsReplaced() {
        const QTemporaryDir folder;
        const auto isWritable = [&](const QString& name) {
            return refusal([&] { requireWritable({folder.filePath(name)}); }).isEmpty();
        };
        writeFile(folder.filePath("ours.csv"), "replication,time,x\r\n");
        writeFile(folder.filePath("theirs.csv"), "replication,times\r\n");
        QVERIFY(isWritable("new.CSV") && isWritable("ours.csv"));
        QVERIFY(!isWritable("theirs.csv") && !isWritable("run.sh") && !isWritable("none/new.csv"));

        OutputFiles files({{folder.filePath("ours.csv")}, {folder.filePath("new.csv")}});
        writeFile(folder.filePath("new.csv"), "saved during the run");
        QVERIFY(refusal([&] { files.commit(); }).contains("not the output of a run"));
        QCOMPARE(readFile(folder.filePath("ours.csv"), 100), "replication,time,x\r\n");
    }

    void outputIsInTheOrderOfTheReplications() {
        constexpr int kReplications = 8;
        constexpr int kRows = 10000;
        const QTemporaryDir folder;
        const QStringList paths = {folder.filePath("a.csv"), folder.filePath("b.csv")};
        OutputFiles files({{paths[0], {"Twice"}}, {paths[1], {"=x", "y", "z"}}});
        std::vector<std::thread> threads;
        for (int replication = kReplications; replication >= 1; --replication) {
            threads.emplace_back([&, replication] {
                for (int row = 0; row < kRows; ++row) {
                    files.write(replication, 0, row, {2 * row});
                }
                files.finish(replication);
            });
        }
        std::ranges::for_each(threads, &std::thread::join);
        files.write(1, 1, 0.5, {QString("=1,\"2\""), QVariant(), -0.25});
        QVERIFY(QDir(folder.path()).isEmpty());
        QCOMPARE(files.commit(), paths);

        QByteArray expected = "replication,time,Twice\r\n";
        for (int i = 0; i < kReplications * kRows; ++i) {
            expected += QString("%1,%2,%3\r\n").arg(i / kRows + 1).arg(i % kRows).arg(i % kRows * 2).toUtf8();
        }
        QVERIFY(readFile(paths[0], kMaxSheetBytes) == expected);
        QCOMPARE(readFile(paths[1], 100), "replication,time,'=x,y,z\r\n1,0.5,\"'=1,\"\"2\"\"\",,-0.25\r\n");
    }

    void outputHasALimit() {
        OutputFiles files({{"unused.csv"}}, 10);
        files.write(1, 0, 1, {1});
        QVERIFY(refusal([&] { files.write(1, 0, 2, {2}); }).startsWith("too_large"));
    }
};

QTEST_GUILESS_MAIN(TableFilesTest)
#include "table_files_test.moc"
