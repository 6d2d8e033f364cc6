#include "tests/support/form_fixtures.h"

#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QByteArray kPlant = R"(
    "resources": [{"name": "Mill", "capacity": 2, "state_set": "Modes"}, {"name": "Arm", "in": "Cell"}],
    "state_sets": [{"name": "Modes", "states": [{"name": "Cutting"}]}, {"name": "Other", "states": [{"name": "Hot"}]}],
    "failures": [{"name": "Jam", "up": 10, "down": 1}],
    "expressions": [{"name": "Pace", "value": 1, "in": "Cell"}, {"name": "Global", "value": 1}],
    "sequences": [{"name": "Path"}],
    "statistics": [{"name": "S", "time_average": 1, "percentiles": [50]}],
    "submodels": [{"name": "Cell"}, {"name": "Line"}],
    "modules": [
        {"type": "create", "name": "Arrive", "entity": "Part"},
        {"type": "process", "name": "Cut", "resources": [{"resource": "Mill"}], "time": 1, "patience": 5,
         "reneged": "Dock"},
        {"type": "station", "name": "Dock"}, {"type": "route", "name": "Go"}, {"type": "search", "name": "Look"},
        {"type": "submodel", "name": "Cell A", "submodel": "Cell", "arguments": [{}]},
        {"type": "go_to_entry", "name": "Jump", "into": "Cell A"},
        {"type": "entry", "name": "In", "in": "Cell"}, {"type": "exit", "name": "Out", "in": "Cell"},
        {"type": "entry", "name": "Start", "in": "Line"}, {"type": "exit", "name": "End", "in": "Line"}])";

}  // namespace

class FormKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewScheduleDisplacesTheCapacityInOneStep() {
        const Form form(kPlant, "Mill", Kind::Resource);
        const QSignalSpy asked(&form.widget, &PropertyForm::dataRequested);
        form.choose("schedule", "New Schedule…");
        QCOMPARE(form.json("schedule"), R"("Schedule 1")");
        QCOMPARE(form.json("capacity"), "absent");
        QCOMPARE(asked.size(), 1);
        QVERIFY(form.shows("rows"));
        form.document.undoStack()->undo();
        QCOMPARE(form.json("capacity"), "2");
        QVERIFY(form.document.model().objects(Kind::Schedule).empty());
    }

    void arrowKeysAddNothing() {
        const Form form(kPlant, "Mill", Kind::Resource);
        click(form["schedule"]);
        press(Qt::Key_Down);
        press(Qt::Key_Tab);
        QVERIFY(!form.document.isModified());
    }

    void aRowLeadsToTheFailureThatItNames() {
        const Form form(kPlant, "Mill", Kind::Resource);
        click(form["failures"]);
        form.choose("failures[1].failure", "Jam");
        click(form["failures[1].failure:open"]);
        QCOMPARE(form.offers("up_in_state"), QStringList({"busy", "Cutting", "Hot"}));
    }

    void anOptionalGroupIsSwitchedOnAndOff() {
        const Form form(kPlant, "Cut");
        click(form[":advanced"]);
        QVERIFY(!form.shows("setup.time"));
        click(form["setup"]);
        form.enter("setup.time", "4");
        QCOMPARE(form.json("setup"), R"({"time": 4})");
        QCOMPARE(form.offers("setup.state"), QStringList("Cutting"));
        form.enter("setup.time", "");
        QCOMPARE(form.json("setup"), "{}");
        click(form["setup"]);
        QCOMPARE(form.json("setup"), "absent");
    }

    void anExitGoesWithTheKeyThatNeededIt() {
        const Form form(kPlant, "Cut");
        QVERIFY(form.shows("reneged") && form.shows("queue.capacity"));
        form.choose("action", "Delay");
        QCOMPARE(form.json("patience") + form.json("reneged"), "absentabsent");
    }

    void rowsNestAndOfferOnlyStations() {
        const Form form(kPlant, "Path", Kind::Sequence);
        click(form["steps"]);
        QCOMPARE(form.offers("steps[1].station"), QStringList({"Dock", "New Station…"}));
        form.choose("steps[1].station", "Dock");
        click(form["steps[1].assignments"]);
        type("Due");
        form.enter("steps[1].assignments[1].value", "3");
        QCOMPARE(form.json("steps"), R"([{"assignments": [{"to": "Due", "value": 3}], "station": "Dock"}])");
        click(form["steps[1].assignments[1]:remove"]);
        QCOMPARE(form.json("steps"), R"([{"station": "Dock"}])");
    }

    void aFlagIsSetByChoosingIt() {
        const Form route(kPlant, "Go");
        route.choose(":type", "By sequence");
        QVERIFY(route.json("sequence") == "true" && route.shows("done"));
        const Form search(kPlant, "Look");
        search.choose(":type", "Its members");
        QCOMPARE(search.json("members"), "true");
    }

    void aStatisticShowsWhatSuitsItsType() {
        const Form form(kPlant, "S", Kind::Statistic);
        form.enter("percentiles", "50, 99.5");
        QCOMPARE(form.json("percentiles"), "[50, 99.5]");
        QCOMPARE(shown<QLineEdit>(form.widget, "percentiles").text(), "50, 99.5");
        form.choose(":type", "Queue");
        QVERIFY(form.shows("measure"));
        QTRY_VERIFY(form.shows("queue:problems"));
        QCOMPARE(shown<QLabel>(form.widget, "queue:problems").text(), "\"Queue\" needs a value.");
        QCOMPARE(form.offers("queue"), QStringList("Cut.Queue"));
        form.choose(":type", "Entity type");
        QCOMPARE(form.offers("entity"), QStringList("Part"));
        form.choose(":type", "Frequencies");
        QVERIFY(form.shows("categories") && !form.shows("measure"));
        QCOMPARE(form.json("percentiles"), "absent");
    }

    void aStateMayStandForAFailure() {
        const Form form(kPlant, "Modes", Kind::StateSet);
        form.choose("states[1].when", "Jam");
        QCOMPARE(form.json("states"), R"([{"name": "Cutting", "when": "Jam"}])");
        QCOMPARE(shown<QComboBox>(form.widget, "states[1].when").currentText(), "Jam");
    }

    void namesKeepToTheirSubmodel() {
        const Form use(kPlant, "Cell A");
        QCOMPARE(use.offers("arguments[1].parameter"), QStringList({"Pace", "New Expression…"}));
        QCOMPARE(use.offers("entry") + use.offers("exits[1].port"), QStringList({"In", "Out"}));
        QCOMPARE(Form(kPlant, "Jump").offers("entry"), QStringList("In"));
        QCOMPARE(Form(kPlant, "In").offers("next"), QStringList("Out"));
        const Form outside(kPlant, "Cut");
        outside.choose("resources[1].resource", "Cell A.Arm");
        QVERIFY(!outside.shows("resources[1].resource:new:resources"));
        QCOMPARE(outside.offers("resources[1].resource"), QStringList({"Mill", "Cell A.Arm", "New Resource…"}));
    }

    void aNewParameterGoesIntoTheSubmodel() {
        const Form form(kPlant, "Cell A");
        form.choose("arguments[1].parameter", "New Expression…");
        QCOMPARE(submodelOf(named(form.document.model(), "Expression 1", Kind::Expression)), "Cell");
    }
};

QTEST_MAIN(FormKeysTest)
#include "form_keys_test.moc"
