#include "editor/document/document.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"
#include "widgets/palette/module_palette.h"
#include "widgets/problems/problems_list.h"
#include "widgets/tables/data_tables.h"
#include "widgets/tables/object_table.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListWidget>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

struct Tables {
    explicit Tables(Model model) {
        document.reset(std::move(model));
        widget.resize(1000, 300);
        present(widget);
    }

    ObjectTable& table() const { return widget.currentTable(); }
    QJsonValue value(Kind kind, int row, const QString& key) const {
        return document.model().objects(kind).at(row).fields.value(key);
    }

    Document document;
    DataTables widget{document};
};

}  // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaletteReportsGestures() {
        ModulePalette palette;
        palette.resize(200, 400);
        present(palette);
        QStringList gestures;
        const auto note = [&](const QString& verb) {
            return [&gestures, verb](const TypeSpec& type) { gestures.append(verb + ' ' + type.type); };
        };
        connect(&palette, &ModulePalette::addRequested, note("add"));
        connect(&palette, &ModulePalette::dropped, note("drop"));
        connect(&palette, &ModulePalette::dragCancelled, [&] { gestures.append("cancel"); });

        QWidget& list = *palette.viewport();
        const QPoint seize = palette.itemCenter(*moduleSpec("seize"));
        click(list, seize);
        press(Qt::Key_Return);
        doubleClick(list, palette.itemCenter(specOf(Kind::Resource)));
        drag(list, seize, list, {190, 390});
        drag(list, seize, list, {190, 390}, [] { press(Qt::Key_Escape); });
        QCOMPARE(gestures, QStringList({"add seize", "add resources", "drop seize", "cancel"}));
    }

    void thePaletteFoldsFiltersAndOffersPortsOnlyInASubmodel() {
        ModulePalette palette;
        palette.resize(200, 900);
        present(palette);
        const auto rows = [&] {
            QStringList texts;
            for (QTreeWidgetItem* item = palette.itemAt(5, 5); item != nullptr; item = palette.itemBelow(item)) {
                texts << item->text(0);
            }
            return texts;
        };
        const auto clickFamily = [&](const QString& name) {
            click(*palette.viewport(), palette.visualItemRect(palette.findItems(name, {}).at(0)).center());
        };
        QVERIFY(rows().contains("Resource") && !rows().contains("Route"));
        clickFamily("Basic");
        clickFamily("Submodels");
        const QStringList folded = {"Basic", "Waiting",   "Batches and copies", "Routing",
                                    "Data",  "Submodels", "Submodel",           "Go to Entry"};
        QCOMPARE(rows(), folded);
        palette.setFilter("label");
        QCOMPARE(rows(), QStringList({"Routing", "Label", "Go to Label"}));
        palette.setFilter("station");
        QCOMPARE(palette.currentItem()->text(0), "Station");
        palette.setFilter({});
        QCOMPARE(rows(), folded);
        palette.setOffersPorts(true);
        QCOMPARE(rows().mid(6), QStringList({"Submodel", "Entry", "Exit", "Go to Entry"}));
    }

    void rowsAreAddedEditedDeletedAndUndone() {
        const Tables tables{Model()};
        const QAbstractItemModelTester tester(tables.table().model());
        click(shown(tables.widget, "addRow"));
        type("Lathe");
        press(Qt::Key_Tab);
        type("3");
        press(Qt::Key_Return);
        QTRY_COMPARE(tables.value(Kind::Resource, 0, "capacity"), QJsonValue(3));
        QCOMPARE(tables.value(Kind::Resource, 0, "name"), "Lathe");
        press(Qt::Key_Delete);
        QCOMPARE(tables.table().model()->rowCount(), 0);
        tables.document.undoStack()->undo();
        QCOMPARE(tables.table().model()->index(0, 0).data(), "Lathe");
    }

    void aCheckThatEndsLeavesTypingAlone() {
        Tables tables(workshop());
        QSignalSpy checked(&tables.document, &Document::problemsChanged);
        tables.document.setValue(tables.document.model().run().id, {"seed"}, 5);
        doubleClickCell(tables.table(), 0, 1);
        type("1");
        checked.clear();
        tables.document.setValue(tables.document.model().run().id, {"seed"}, 6);
        QVERIFY(checked.wait());
        type("2");
        tables.widget.commitTyping();
        QCOMPARE(tables.value(Kind::Resource, 0, "capacity"), QJsonValue(12));
    }

    void aTakenNameIsRefused() {
        const Tables tables(modelWith(R"("resources": [{"name": "A"}, {"name": "B"}])"));
        const QSignalSpy refused(&tables.widget, &DataTables::editRefused);
        doubleClickCell(tables.table(), 0, 0);
        type("b");
        tables.widget.commitTyping();
        QVERIFY(!refused.isEmpty());
        QVERIFY(!tables.document.isModified());
    }

    void aCellReplacesTheKeysThatItRulesOut() {
        Tables tables(modelWith(R"("statistics": [{"name": "S", "time_average": 1}],
                                   "queues": [{"name": "Q", "order": "lowest", "by": 1}])"));
        tables.document.select({named(tables.document.model(), "S", Kind::Statistic).id});
        doubleClickCell(tables.table(), 0, 1);
        pick(shown<QComboBox>(tables.table()), "Value at the end");
        doubleClickCell(tables.table(), 0, 2);
        type("TNOW");
        tables.widget.commitTyping();
        QCOMPARE(tables.value(Kind::Statistic, 0, "output"), "TNOW");
        QVERIFY(tables.value(Kind::Statistic, 0, "time_average").isUndefined());

        tables.document.select({named(tables.document.model(), "Q", Kind::Queue).id});
        doubleClickCell(tables.table(), 0, 1);
        pick(shown<QComboBox>(tables.table()), "Last in, first out");
        QCOMPARE(tables.value(Kind::Queue, 0, "order"), "lifo");
        QVERIFY(tables.value(Kind::Queue, 0, "by").isUndefined());
    }

    void nestedValuesAreHandedToTheForm() {
        Tables tables(workshop());
        const ObjectId staff = named(tables.document.model(), "Staff", Kind::Set).id;
        Place asked;
        connect(&tables.widget, &DataTables::formRequested, [&](const Place& place) { asked = place; });
        auto& kinds = shown<QListWidget>(tables.widget, "kinds");
        clickCell(kinds, kinds.row(kinds.findItems("Sets (1)", Qt::MatchExactly).value(0)));
        QCOMPARE(tables.table().model()->index(0, 1).data(), "Ann, Bob");
        doubleClickCell(tables.table(), 0, 1);
        QCOMPARE(tables.document.selection(), std::vector{staff});
        QCOMPARE(asked.object, staff);
        QCOMPARE(pathText(asked.field), "members");
    }

    void aProblemMarksItsCell() {
        const Tables tables(modelWith(R"("resources": [{"name": "A", "busy_cost": "Nothing"}])"));
        const QAbstractItemModel& cells = *tables.table().model();
        QTRY_VERIFY(cells.index(0, 4).data(Qt::ToolTipRole).toString().contains("Nothing"));
        QVERIFY(cells.index(0, 4).data(Qt::BackgroundRole).isValid());
        QVERIFY(!cells.index(0, 1).data(Qt::BackgroundRole).isValid());
    }

    void thousandsOfRowsAreSelectedAndDeletedAtOnce() {
        constexpr int kRows = 5000;
        Model model;
        for (int row = 0; row < kRows; ++row) {
            model.append(Kind::Variable, {{"name", QString("V%1").arg(row)}});
        }
        Tables tables(model);
        tables.document.select({model.objects(Kind::Variable).back().id});
        QCOMPARE(tables.table().currentIndex().row(), kRows - 1);
        clickCell(tables.table(), 1, 0, Qt::ShiftModifier);
        QCOMPARE(std::ssize(tables.document.selection()), kRows - 1);
        click(shown(tables.widget, "deleteRows"));
        QCOMPARE(tables.document.model().names(Kind::Variable), QStringList("V0"));
        QVERIFY(tables.document.selection().empty());
    }

    void aRunsProblemsAreListedWithErrorsFirst() {
        Document document;
        document.reset(workshop());
        ProblemsList list(document);
        list.resize(800, 300);
        present(list);
        const Object work = named(document.model(), "Work");
        list.setRunProblems({{Severity::Warning, "odd", {}, QString("Odd.")},
                             {Severity::Error, "bad", {work, {"time"}}, QString("<b>Bad.</b>")}});
        QCOMPARE(list.model()->index(0, 0).data(), "Delay \"Work\", time");
        QVERIFY(list.model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        clickCell(list, 0, 1);
        QCOMPARE(document.selection(), std::vector{work.id});
        document.reset(Model());
        QVERIFY(list.problems().empty());
    }

    void aMethodsSourceIsNotEditedInACell() {
        Tables tables(shop());
        tables.document.select({named(tables.document.model(), "Buy", Kind::Method).id});
        Place asked;
        connect(&tables.widget, &DataTables::formRequested, [&](const Place& place) { asked = place; });
        QCOMPARE(tables.table().model()->index(0, 2).data(), "seize Till");
        doubleClickCell(tables.table(), 0, 2);
        type("x");
        tables.widget.commitTyping();
        QCOMPARE(pathText(asked.field), "source");
        QVERIFY(!tables.document.isModified());
    }

    void aProblemInAMethodGivesItsLineAndColumn() {
        Document document;
        document.reset(modelWith(R"("methods": [{"name": "init", "source": ["wait 1", "print Nothing"]}])"));
        ProblemsList list(document);
        list.resize(800, 300);
        present(list);
        Place chosen;
        connect(&list, &ProblemsList::placeChosen, [&](const Place& place) { chosen = place; });
        QTRY_COMPARE(list.model()->index(0, 0).data(), "Method \"init\", line 2, column 7");
        clickCell(list, 0, 1);
        QCOMPARE(chosen.span.line, 1);
        QCOMPARE(chosen.span.start, 6);
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
