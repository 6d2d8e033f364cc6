#include "tests/support/form_fixtures.h"
#include "widgets/tables/object_table.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

// The moc cannot read an escaped quotation mark in a raw string, so ^ stands for one.
const QByteArray kOrders = QByteArray(R"json(
    "tables": [{"name": "Orders", "columns": [{"name": "Due"}, {"name": "Code", "holds": "text"}],
                "rows": [[5, "a"], [7, "b"]]},
               {"name": "Old orders", "columns": [{"name": "Due"}], "rows": [[1]]},
               {"name": "Log", "file": "log.csv"}],
    "methods": [{"name": "M", "source": ["print Orders(1, ^Due^), ^Due^"]}],
    "modules": [{"type": "create", "name": "Arrive", "table": "Orders", "time_column": "Due",
                 "per_arrival": "Orders(MN(1, 2), ^due^) + Old orders(1, ^Due^)"},
                {"type": "create", "name": "Other", "table": "Old orders", "time_column": "Due"},
                {"type": "create", "name": "Logged", "table": "Log"}])json")
                               .replace('^', "\\\"");

struct Grid : DataPane {
    Grid() : DataPane(kOrders, "Orders", Kind::Table) {}

    QTableView& cells() const { return shown<QTableView>(widget, "cells"); }
    void paste(int row, int column, const QString& text) const {
        QApplication::clipboard()->setText(text);
        clickCell(cells(), row, column);
        press(QKeySequence::Paste);
    }
    void rename(int column, const QString& name) const {
        clickCell(cells(), 0, column);
        QHeaderView& header = *cells().horizontalHeader();
        doubleClick(*header.viewport(), {header.sectionViewportPosition(column) + 20, 8});
        type(name);
        press(Qt::Key_Return);
    }
};

/// Saves the model beside a file of two rows, and gives the folder.
QDir saveWithLog(Document& document, const QTemporaryDir& folder) {
    QFile log(folder.filePath("log.csv"));
    if (log.open(QIODevice::WriteOnly)) {
        log.write("Arrived;Weight\n31.01.2026 08:15;1,5\n31.01.2026 09:00;2\n");
    }
    document.save(folder.filePath("model.sojourn"));
    return folder.path();
}

}  // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellsRowsAndColumnsAreEdited() {
        const Grid grid;
        const QAbstractItemModelTester tester(grid.cells().model());
        clickCell(grid.cells(), 0, 0);
        click(grid["addCells"]);
        type("6");
        press(Qt::Key_Tab);
        type("007");
        click(grid["addColumn"]);
        type("Size");
        press(Qt::Key_Return);
        QCOMPARE(grid.json("rows"), R"([[5, "a", ""], [6, "007", ""], [7, "b", ""]])");
        clickCell(grid.cells(), 0, 1);
        click(grid["removeCells"]);
        click(grid["removeColumns"]);
        QCOMPARE(grid.json("columns"), R"([{"name": "Due"}, {"name": "Size"}])");
        clickCell(grid.cells(), 1, 0);
        press(Qt::Key_Delete);
        QCOMPARE(grid.json("rows"), R"([[6, ""], ["", ""]])");
    }

    void aPasteWithHeadingsReplacesTheTable() {
        const Grid grid;
        grid.paste(0, 0, "Code\tAt\tWeight\n007\t31.01.2026 08:15\t1,5\n\n008\t01.02.2026 09:00:30\t2\n");
        QCOMPARE(grid.json("columns"), R"([{"holds": "text", "name": "Code"}, {"name": "At"}, {"name": "Weight"}])");
        QCOMPARE(grid.json("rows"), R"([["007", "2026-01-31 08:15", 1.5], ["008", "2026-02-01 09:00:30", 2]])");
        QCOMPARE(grid.document.undoStack()->count(), 1);
    }

    void aPasteGrowsTheTableAndKeepsGaps() {
        const Grid grid;
        grid.paste(1, 0, "Due\tCode\n8\tc\n9\td");
        QCOMPARE(grid.json("rows"), R"([[5, "a"], [8, "c"], [9, "d"]])");
        grid.paste(0, 0, "1\n\n3\n");
        QCOMPARE(grid.json("rows"), R"([[1, "a"], ["", "c"], [3, "d"]])");
        grid.paste(2, 1, "x\t8:30");
        QCOMPARE(grid.json("rows"), R"([[1, "a", ""], ["", "c", ""], [3, "x", "08:30"]])");
    }

    void aDoubtfulPasteChangesNothing() {
        const Grid grid;
        grid.paste(0, 0, "01/02/2026\n03/04/2026");
        QVERIFY(shown<QLabel>(grid.widget, "message").text().contains("the day or the month"));
        QVERIFY(!grid.document.isModified());
    }

    void fiftyThousandRowsGoRoundTheClipboard() {
        constexpr int kRows = 50'000;
        const Grid grid;
        QString text = "N\tNote\n";
        for (int row = 0; row < kRows; ++row) {
            text += QString::number(row) + "\tok\n";
        }
        grid.paste(0, 0, text);
        clickCell(grid.cells(), kRows - 1, 1);
        type("last");
        grid.widget.commitTyping();
        grid.cells().setFocus();
        press(QKeySequence::SelectAll);
        press(QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->text() == text.chopped(3) + "last\n");
    }

    void whatNamesAColumnFollowsItsRename() {
        const Grid grid;
        const Model& model = grid.document.model();
        grid.rename(0, "code");
        QVERIFY(grid.shows("message") && !grid.document.isModified());
        grid.rename(0, "When");
        QCOMPARE(named(model, "Arrive").fields["time_column"], "When");
        QCOMPARE(named(model, "Arrive").fields["per_arrival"], R"x(Orders(MN(1, 2), "When") + Old orders(1, "Due"))x");
        QCOMPARE(named(model, "Other").fields["time_column"], "Due");
        QCOMPARE(named(model, "M", Kind::Method).fields["source"][0], R"x(print Orders(1, "When"), "Due")x");
    }

    void cellsMoveWithTheirColumnsInTheForm() {
        const Form form(kOrders, "Orders", Kind::Table);
        click(form["columns[2]:up"]);
        QCOMPARE(form.json("rows"), R"([["a", 5], ["b", 7]])");
        click(form["columns[1]:remove"]);
        QCOMPARE(form.json("rows"), "[[5], [7]]");
        form.enter("columns[1].name", "At");
        QCOMPARE(named(form.document.model(), "Arrive").fields["time_column"], "At");
    }

    void aFileIsShownAsARunReadsIt() {
        const QTemporaryDir folder;
        DataPane pane(kOrders, "Log", Kind::Table);
        QTRY_VERIFY(pane.shows("message"));
        saveWithLog(pane.document, folder);
        const QAbstractItemModel& cells = *shown<QTableView>(pane.widget, "cells").model();
        QTRY_COMPARE(cells.rowCount(), 2);
        QVERIFY(!pane.shows("message") && !pane.shows("pasteCells"));
        QCOMPARE(cells.index(0, 0).data(), "2026-01-31 08:15");
        QCOMPARE(cells.index(0, 1).data(), "1.5");
        QVERIFY(!cells.flags(cells.index(0, 0)).testFlag(Qt::ItemIsEditable));
    }

    void browsingStoresAPathFromTheModelsFolder() {
        const QTemporaryDir folder;
        Form form(kOrders, "Orders", Kind::Table);
        form.choose(":type", "File");
        QCOMPARE(form.json("columns"), R"([{"holds": "text", "name": "Code"}])");
        click(form["file:browse"]);
        QVERIFY(form.shows("file:refusal"));
        const QDir saved = saveWithLog(form.document, folder);
        {
            const DialogAnswers answers({DialogAnswers::file(saved.filePath("log.csv"))});
            click(form["file:browse"]);
        }
        QCOMPARE(form.json("file"), R"("log.csv")");
    }

    void aColumnFieldOffersItsTablesColumns() {
        const QTemporaryDir folder;
        Form form(kOrders, "Logged");
        saveWithLog(form.document, folder);
        QCOMPARE(form.offers("time_column"), QStringList({"Arrived", "Weight"}));
        form.choose("table", "Orders");
        QCOMPARE(form.offers("time_column"), QStringList({"Due", "Code"}));
    }

    void aQueueWithNoEntryIsListedAndGetsOne() {
        const DataPane pane(R"("queues": [{"name": "B.Queue"}], "submodels": [{"name": "Cell"}],
            "modules": [{"type": "hold", "name": "A", "in": "Cell"}, {"type": "hold", "name": "B"}])",
                            "B.Queue", Kind::Queue);
        ObjectTable& table = pane.widget.currentTable();
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(table.model()->index(0, 0).data(), "A.Queue");
        clickCell(table, 0, 4);
        press(Qt::Key_Delete);
        QVERIFY(!pane.document.isModified());
        type("3");
        pane.widget.commitTyping();
        QCOMPARE(jsonLine(named(pane.document.model(), "A.Queue", Kind::Queue).fields),
                 R"({"capacity": 3, "name": "A.Queue"})");
        click(pane["deleteRows"]);
        QCOMPARE(pane.document.model().names(Kind::Queue), QStringList("B.Queue"));
        QCOMPARE(table.model()->rowCount(), 2);
    }
};

QTEST_MAIN(GridTest)
#include "grid_test.moc"
