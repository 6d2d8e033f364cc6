#include "editor/document/document.h"
#include "engine/file/json_text.h"
#include "tests/support/editor_models.h"
#include "tests/support/form_fixtures.h"
#include "tests/support/user.h"
#include "widgets/form/field_text.h"
#include "widgets/form/property_form.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

#include <algorithm>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QByteArray kDelays = R"("modules": [{"type": "delay", "name": "A", "time": 1, "next": "B"},)"
                           R"({"type": "delay", "name": "B", "time": 2}])";
const QByteArray kProcess = R"("resources": [{"name": "Ann"}, {"name": "Bob"}], "attributes": [{"name": "Who"}],)"
                            R"("sets": [{"name": "Staff", "members": ["Ann", "Bob"]}],)"
                            R"("modules": [{"type": "process", "name": "P", "time": 1, "priority": 1,)"
                            R"("resources": [{"set": "Staff", "rule": "random", "save": "Who", "quantity": 2}]}])";

}  // namespace

class FormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typedTextBecomesJson_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("json");
        QTest::newRow("number") << " 2.50 " << "2.5";
        QTest::newRow("exponent") << "-1e3" << "-1000";
        QTest::newRow("too large") << "1e999" << R"("1e999")";
        QTest::newRow("decimal comma") << "1,5" << R"("1,5")";
        QTest::newRow("not a number") << "nan" << R"("nan")";
        QTest::newRow("list") << "[1,2, 3]" << "[1, 2, 3]";
        QTest::newRow("rows") << "[[1, 2], [3, 4]]" << "[[1, 2], [3, 4]]";
        QTest::newRow("expressions") << "[UNIF(1, 2), 3]" << "[\"UNIF(1, 2)\", 3]";
        QTest::newRow("quoted comma") << "[\"a,]\", 1]" << "[\"\\\"a,]\\\"\", 1]";
        QTest::newRow("unclosed") << "[1, 2" << "\"[1, 2\"";
        QTest::newRow("gap") << "[1,, 2]" << R"("[1,, 2]")";
        QTest::newRow("two lists") << "[1], [2]" << R"("[1], [2]")";
    }

    void typedTextBecomesJson() {
        QFETCH(QString, typed);
        QFETCH(QString, json);
        const FieldSpec field{.type = FieldType::Values};
        const QJsonValue value = fieldValue(field, typed);
        QCOMPARE(jsonLine(value), json);
        QCOMPARE(fieldValue(field, fieldText(field, value)), value);
    }

    void everyFieldOfEveryTypeHasAnEditor() {
        Form form(kDelays, "A");
        std::vector<TypeSpec> types = moduleSpecs();
        std::ranges::transform(kListedKinds.begin(), kListedKinds.end() - 1, std::back_inserter(types), specOf);
        for (const TypeSpec& type : types) {
            form.document.select({form.document.add(type)});
            for (const FieldSpec& field : type.fields) {
                const QString name =
                    field.type == FieldType::Group ? field.key + '.' + field.record->fields[0].key : field.key;
                QVERIFY2(field.type == FieldType::Position || form.widget.findChild<QWidget*>(name), qPrintable(name));
            }
        }
    }

    void storesNumbersAndTextAndRemovesBlanks() {
        const Form form(kDelays, "A");
        form.enter("time", "4.5");
        QCOMPARE(form.json("time"), "4.5");
        form.enter("time", "EXPO(2)");
        QCOMPARE(form.json("time"), "\"EXPO(2)\"");
        form.enter("time", "");
        QCOMPARE(form.json("time"), "absent");
        form.choose("units", "hours");
        QCOMPARE(form.json("units"), "\"hours\"");
        form.choose("units", "base unit");
        QCOMPARE(form.json("units"), "absent");
    }

    void typingGoesToItsOwnObjectWhenTheSelectionMoves() {
        Form form(kDelays, "A");
        typeInto(form["time"], "7");
        form.document.select({named(form.document.model(), "B").id});
        QCOMPARE(form.json("time"), "7");
        QCOMPARE(named(form.document.model(), "B").fields["time"].toInt(), 2);
        QCOMPARE(shown<QLineEdit>(form.widget, "time").text(), "2");
    }

    void typingNeverReachesAnotherModel() {
        Form form(kDelays, "A");
        typeInto(form["time"], "7");
        form.document.reset(modelWith(kDelays));
        QTest::qWait(0);
        QCOMPARE(form.json("time"), "1");
    }

    void focusAndCaretSurviveOtherChanges() {
        Form form(kDelays, "A");
        typeInto(form["time"], "13");
        press(Qt::Key_Left);
        form.document.setValue(form.id, {"units"}, "days");
        form.document.add(*moduleSpec("dispose"));
        type("2");
        press(Qt::Key_Tab);
        QCOMPARE(form.json("time"), "123");
        QCOMPARE(QApplication::focusWidget(), &form["units"]);
    }

    void escapeTakesTypingBack() {
        const Form form(kDelays, "A");
        typeInto(form["time"], "7");
        press(Qt::Key_Escape);
        press(Qt::Key_Tab);
        QVERIFY(!form.document.isModified());
    }

    void aTakenNameIsRefusedWithTheReason() {
        const Form form(kDelays, "A");
        form.enter("name", "b");
        QCOMPARE(shown<QLineEdit>(form.widget, "name").text(), "A");
        QVERIFY(!shown<QLabel>(form.widget, "name:refusal").text().isEmpty());
        QVERIFY(!form.document.isModified());
    }

    void aChoiceRemovesWhatNoLongerAppliesInOneStep() {
        const Form form(kProcess, "P");
        const QJsonObject before = form.document.model().find(form.id)->fields;
        form.choose("action", "Delay, release");
        QCOMPARE(form.json("priority"), "absent");
        QCOMPARE(form.json("resources"), R"([{"quantity": 2, "set": "Staff"}])");
        QVERIFY(!form.shows("priority") && !form.shows("queue.order"));
        form.document.undoStack()->undo();
        QCOMPARE(form.document.model().find(form.id)->fields, before);
        QVERIFY(form.shows("priority"));
    }

    void theTypeOfALineChoosesItsKey() {
        const Form form(kProcess, "P");
        form.choose("resources[1]:type", "Resource");
        QVERIFY(!form.shows("resources[1].rule"));
        form.choose("resources[1].resource", "Bob");
        QCOMPARE(form.json("resources"), R"([{"quantity": 2, "resource": "Bob"}])");
    }

    void timeBetweenIsSetByChoosingIt() {
        const Form form(R"("modules": [{"type": "record", "name": "R", "count": 1}])", "R");
        form.choose(":type", "Time between entities");
        QCOMPARE(form.json("between"), "true");
        QCOMPARE(form.json("count"), "absent");
    }

    void rowsAreAddedMovedAndRemoved() {
        const Form form(R"("modules": [{"type": "decide", "name": "D", "branches": [{"if": "a"}]}])", "D");
        click(form["branches"]);
        type("b");
        click(form["branches[2]:up"]);
        QCOMPARE(form.json("branches"), R"([{"if": "b"}, {"if": "a"}])");
        click(form["branches[1]:remove"]);
        QCOMPARE(form.json("branches"), R"([{"if": "a"}])");
        QVERIFY(!form.shows("branches[2].if"));
    }

    void aNewNameIsCreatedInOneClick() {
        const Form form(kProcess, "Staff", Kind::Set);
        click(form["members"]);
        type("An");
        click(form["members[3]:new:resources"]);
        QCOMPARE(form.json("members"), R"(["Ann", "Bob", "An"])");
        QCOMPARE(form.document.model().names(Kind::Resource), QStringList({"Ann", "Bob", "An"}));
        QVERIFY(!form.shows("members[3]:new:resources"));
    }

    void aPathLeadsToItsInput() {
        Form form(kProcess, "Staff", Kind::Set);
        form.widget.focusField(form.id, {"members", 1});
        QCOMPARE(QApplication::focusWidget(), &form["members[2]"]);
    }

    void aModuleOffersItsQueue() {
        const Form form(kProcess, "P");
        form.choose("queue.order", "Lowest value first");
        form.enter("queue.by", "Who");
        QCOMPARE(jsonLine(named(form.document.model(), "P.Queue", Kind::Queue).fields),
                 R"({"by": "Who", "name": "P.Queue", "order": "lowest"})");
    }

    void onlyAQueueForResourcesOffersOvertaking() {
        QVERIFY(Form(kProcess, "P").shows("queue.overtaking"));
        const Form hold(R"("modules": [{"type": "hold", "name": "H"}])", "H");
        QVERIFY(hold.shows("queue.order") && !hold.shows("queue.overtaking"));
    }

    void priorityExplainsItself() {
        const Form form(kProcess, "P");
        QCOMPARE(shown<QLineEdit>(form.widget, "priority").placeholderText(), "2");
        QVERIFY(std::ranges::any_of(form.widget.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("smallest number wins");
        }));
    }

    void strayKeysStayUntilTheyAreRemoved() {
        const Form form(R"("modules": [{"type": "delay", "name": "A", "tiem": 3, "time": {"x": 1}}])", "A");
        form.choose("units", "hours");
        QCOMPARE(shown<QLineEdit>(form.widget, "time:stray").text(), R"({"x": 1})");
        QCOMPARE(form.json("tiem"), "3");
        click(form["tiem:remove"]);
        click(form["time:remove"]);
        form.enter("time", "3");
        QCOMPARE(form.json("tiem"), "absent");
        QCOMPARE(form.json("time"), "3");
    }

    void aProblemShowsAtItsField() {
        const Form form(kProcess, "P");
        form.enter("resources[1].quantity", "Nothing + 1");
        QTRY_VERIFY(form.shows("resources[1].quantity:problems"));
        QVERIFY(shown<QLabel>(form.widget, "resources[1].quantity:problems").text().contains("Nothing"));
        form.enter("resources[1].quantity", "1");
        QTRY_VERIFY(!form.shows("resources[1].quantity:problems"));
    }

    void withNoSelectionItEditsTheModelAndItsRun() {
        Form form(kDelays, "A");
        form.document.select({});
        form.enter("name", "Shop");
        QVERIFY(!form.shows("hours_per_day"));
        click(form[":advanced"]);
        form.enter("hours_per_day", "8");
        QCOMPARE(form.document.model().header().name(), "Shop");
        QCOMPARE(form.document.model().run().fields["hours_per_day"].toInt(), 8);
    }

    void aMethodShowsAButtonForItsSource() {
        const Form form(R"("methods": [{"name": "M", "source": ["wait 1", "Nothing := 1"]}])", "M", Kind::Method);
        const QSignalSpy asked(&form.widget, &PropertyForm::sourceRequested);
        QVERIFY(!form.shows("source:stray"));
        click(form["source"]);
        QCOMPARE(asked.size(), 1);
        QCOMPARE(asked[0][0].value<ObjectId>(), form.id);
        QTRY_VERIFY(form.shows("source:problems"));
        QVERIFY(shown<QLabel>(form.widget, "source:problems").text().startsWith("Line 2: "));
    }

    void aHoldsChooserAlwaysSaysWhatTheModelDoes() {
        const Form form(R"("modules": [{"type": "hold", "name": "H", "waituntil": "Open = 1", "prio": 2}])", "H");
        const auto& chooser = shown<QComboBox>(form.widget, ":type");
        form.choose(":type", "Stop until");
        QCOMPARE(form.json("stopuntil"), R"("Open = 1")");
        QCOMPARE(form.json("waituntil"), "absent");
        QCOMPARE(form.json("prio"), "2");
        typeInto(form["stopuntil"], " ");
        press(Qt::Key_Return);
        QCOMPARE(chooser.currentText(), "Stop until");
        QCOMPARE(form.json("stopuntil"), R"("")");
        QTRY_VERIFY(form.shows("stopuntil:problems"));
        form.choose(":type", "Until it is removed or released");
        QCOMPARE(form.json("stopuntil"), "absent");
        QCOMPARE(form.json("prio"), "absent");
        QVERIFY(!form.shows("signal") && !form.shows("prio"));
        form.choose(":type", "Signal");
        QVERIFY(form.shows("signal"));
        form.document.undoStack()->undo();
        QCOMPARE(chooser.currentText(), "Until it is removed or released");
    }
};

QTEST_MAIN(FormTest)
#include "form_test.moc"
