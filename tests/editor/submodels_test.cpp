#include "editor/animation/scope_view.h"
#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "editor/canvas/flowchart_picture.h"
#include "editor/document/document.h"
#include "editor/document/references.h"
#include "engine/compile/compiler.h"
#include "engine/file/model_file.h"
#include "engine/run/experiment.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QJsonArray>
#include <QMenu>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

#include <algorithm>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// Arrive → A → B → Leave. A and B are uses of Cell, where In → Mill → Check leads to the ports Good and Bad.
Model cells() {
    return modelWith(R"json(
        "run": {"length": 100},
        "submodels": [{"name": "Cell"}],
        "expressions": [{"name": "Pace", "value": 1, "in": "Cell"}],
        "resources": [{"name": "Machine", "in": "Cell"}, {"name": "Fitter"}],
        "queues": [{"name": "Mill.Queue", "order": "lifo"}],
        "modules": [
            {"type": "create", "name": "Arrive", "interval": 5, "next": "A"},
            {"type": "submodel", "name": "A", "submodel": "Cell", "arguments": [{"parameter": "Pace", "value": 2}],
             "exits": [{"port": "Good", "next": "B"}, {"port": "Bad", "next": "Scrap"}]},
            {"type": "submodel", "name": "B", "submodel": "Cell",
             "exits": [{"port": "Good", "next": "Leave"}, {"port": "Bad", "next": "Scrap"}]},
            {"type": "dispose", "name": "Leave"}, {"type": "dispose", "name": "Scrap"},
            {"type": "entry", "name": "In", "in": "Cell", "next": "Mill"},
            {"type": "process", "name": "Mill", "in": "Cell", "time": "Pace", "next": "Check",
             "resources": [{"resource": "Machine"}, {"resource": "Fitter"}]},
            {"type": "decide", "name": "Check", "in": "Cell", "branches": [{"if": "TNOW < 50", "next": "Good"}],
             "else": "Bad"},
            {"type": "exit", "name": "Good", "in": "Cell"}, {"type": "exit", "name": "Bad", "in": "Cell"}
        ])json");
}

}  // namespace

class SubmodelsTest : public QObject {
    Q_OBJECT

    const Model& model() const { return document_.model(); }
    ObjectId id(const QString& name, Kind kind = Kind::Module) const { return named(model(), name, kind).id; }
    QJsonValue value(const QString& name, const FieldPath& path, Kind kind = Kind::Module) const {
        return valueAt(named(model(), name, kind).fields, path);
    }
    CanvasScene& scene() const { return *static_cast<CanvasScene*>(view_.scene()); }
    QString instance() const { return instanceNameOf(model(), document_.scope()); }
    QString shownNames() const {
        QStringList names;
        for (const FlowchartNode& node : scene().flowchart().nodes()) {
            names << node.object.name();
        }
        return names.join(',');
    }
    /// "Good>B,Bad>Scrap"
    QString wiring(const QString& use) const {
        QStringList rows;
        for (const auto& row : value(use, {"exits"}).toArray()) {
            rows << row.toObject().value("port").toString() + '>' + row.toObject().value("next").toString();
        }
        return rows.join(',');
    }
    /// NaN if the model has errors.
    double meanOf(const QString& statistic) const {
        const auto program = compile(model()).program;
        for (const Statistic& row : program != nullptr ? runAll(program).statistics : std::vector<Statistic>()) {
            if (row.name == statistic) {
                return row.mean;
            }
        }
        return qQNaN();
    }
    void open(const QString& use) { doubleClick(*view_.viewport(), view_.nodeCenter(id(use))); }
    void drop(const TypeSpec& type) { view_.dropNew(type, view_.viewport()->mapToGlobal(QPoint(700, 600))); }
    void choose(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        QVERIFY(found != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    }
    void chooseFrom(const char* button, const QString& text) {
        auto& opener = shown<QToolButton>(view_, button);
        // The click does not return until the menu has closed.
        const auto answer = connect(
            opener.defaultAction()->menu(), &QMenu::aboutToShow, this, [this, text] { choose(text); },
            Qt::QueuedConnection);
        click(opener);
        disconnect(answer);
        present(view_);
    }

    Document document_;
    CanvasView view_{document_};

private Q_SLOTS:
    void initTestCase() { view_.resize(1400, 700); }

    void init() {
        document_.reset(cells());
        present(view_);
    }

    void aDoubleClickOpensAUseAndTheBarLeadsBack() {
        QCOMPARE(shownNames(), "Arrive,A,B,Leave,Scrap,Fitter");
        view_.zoomOut();
        const QPoint before = view_.nodeCenter(id("B"));
        open("B");
        QCOMPARE(shownNames(), "In,Mill,Check,Good,Bad,Machine");
        QCOMPARE(instance(), "B");
        click(shown(view_, "step0"));
        QCOMPARE(document_.selection(), std::vector{id("B")});
        QVERIFY((view_.nodeCenter(id("B")) - before).manhattanLength() <= 2);
        press(Qt::Key_Return);
        chooseFrom("otherUses", "A");
        QCOMPARE(instance(), "A");
        view_.leaveSubmodel();
        QCOMPARE(document_.scope(), ModelScope());
        QVERIFY(!document_.isModified());
    }

    void revealingGoesToTheNodesFlowchart() {
        view_.reveal(id("Mill"));
        QCOMPARE(instance(), "A");
        view_.reveal(id("Pace", Kind::Expression));
        QCOMPARE(instance(), "A");
        view_.reveal(id("Fitter", Kind::Resource));
        QCOMPARE(document_.scope(), ModelScope());
    }

    void whatIsAddedOrPastedJoinsTheScope() {
        open("A");
        drop(*moduleSpec("delay"));
        document_.add(specOf(Kind::Variable));
        document_.add(specOf(Kind::Attribute));
        document_.add(specOf(Kind::Queue), {{"name", "Other.Queue"}});
        QCOMPARE(value("Delay 1", {"in"}), "Cell");
        QCOMPARE(value("Variable 1", {"in"}, Kind::Variable), "Cell");
        QVERIFY(value("Attribute 1", {"in"}, Kind::Attribute).isUndefined());
        QVERIFY(value("Other.Queue", {"in"}, Kind::Queue).isUndefined());

        document_.select({id("Delay 1"), id("Good")});
        view_.copy();
        view_.paste();
        QCOMPARE(value("Delay 2", {"in"}), "Cell");
        QCOMPARE(wiring("B"), "Good>Leave,Bad>Scrap,Good 2>");
        view_.leaveSubmodel();
        view_.paste();
        QCOMPARE(document_.selection(), std::vector{id("Delay 3")});
        QVERIFY(value("Delay 3", {"in"}).isUndefined());
    }

    void theExitsOfAllUsesFollowThePorts() {
        open("A");
        drop(*moduleSpec("exit"));
        document_.setValue(id("Bad"), {"name"}, "Faulty");
        document_.remove({id("Good")});
        QCOMPARE(wiring("A"), "Faulty>Scrap,Exit 1>");
        QCOMPARE(wiring("B"), "Faulty>Scrap,Exit 1>");
        QCOMPARE(document_.undoStack()->count(), 3);
        document_.undoStack()->setIndex(0);
        QCOMPARE(wiring("A"), "Good>B,Bad>Scrap");
    }

    void aUseThatChangesItsSubmodelKeepsItsFirstConnector() {
        chooseFrom("submodels", "New submodel");
        QCOMPARE(shownNames(), "Exit 1,Entry 1");
        QCOMPARE(value("Entry 1", {"next"}), "Exit 1");
        document_.setValue(id("A"), {"submodel"}, "Submodel 1");
        QCOMPARE(wiring("A"), "Exit 1>B");
        QCOMPARE(value("A", {"arguments"}), QJsonArray());
        QCOMPARE(instance(), "A");
        document_.undoStack()->setIndex(0);
        QCOMPARE(shownNames(), "Arrive,A,B,Leave,Scrap,Fitter");
    }

    void aSubmodelFromThePaletteIsAskedForOnlyIfThereIsAChoice() {
        drop(*moduleSpec("submodel"));
        choose("Use of Cell");
        QCOMPARE(wiring("Cell 1"), "Good>,Bad>");
        present(view_);
        open("A");
        drop(*moduleSpec("submodel"));
        QCOMPARE(value("Submodel 1", {"in"}), "Cell");
        QCOMPARE(wiring("Submodel 1"), "Exit 1>");
        open("Submodel 1");
        QCOMPARE(instance(), "A.Submodel 1");
        QCOMPARE(document_.undoStack()->count(), 2);
    }

    void renamingAndDeletingASubmodelReachItsContents() {
        document_.setValue(id("Cell", Kind::Submodel), {"name"}, "Shop");
        QCOMPARE(value("Machine", {"in"}, Kind::Resource), "Shop");
        QCOMPARE(value("B", {"submodel"}), "Shop");
        QCOMPARE(wiring("A"), "Good>B,Bad>Scrap");
        const QByteArray before = modelText(model());
        open("A");
        document_.remove({id("Shop", Kind::Submodel)});
        QCOMPARE(shownNames(), "Arrive,A,B,Leave,Scrap,Fitter");
        QCOMPARE(allObjects(model()).size(), 7U);
        document_.undoStack()->undo();
        QCOMPARE(modelText(model()), before);
    }

    void aUseTakesItsSubmodelIntoAnotherModel() {
        document_.select({id("A")});
        view_.copy();
        view_.paste();
        QCOMPARE(wiring("A 2"), "Good>,Bad>");
        QCOMPARE(model().objects(Kind::Module).size(), 11U);
        document_.reset(modelWith(R"("resources": [{"name": "Machine"}, {"name": "Fitter"}],
            "modules": [{"type": "dispose", "name": "Good"}, {"type": "hold", "name": "Mill"}])"));
        view_.paste();
        QCOMPARE(wiring("A"), "Good 2>,Bad>");
        QCOMPARE(value("Machine 2", {"in"}, Kind::Resource), "Cell");
        QCOMPARE(value("Mill 2", {"resources", 0, "resource"}), "Machine 2");
        QCOMPARE(value("Mill 2", {"resources", 1, "resource"}), "Fitter");
        QCOMPARE(value("In", {"next"}), "Mill 2");
        QCOMPARE(model().names(Kind::Queue), QStringList("Mill 2.Queue"));
        QCOMPARE(value("A", {"arguments", 0, "parameter"}), "Pace");
    }

    void aSelectionBecomesASubmodelThatIsWiredAsBefore() {
        document_.reset(workshop());
        document_.setValue(id("Check"), {"next"}, "Work");
        document_.add(specOf(Kind::Statistic), {{"time_average", "NQ(Take.Queue) + NR(Drill)"}});
        const QByteArray before = modelText(model());
        document_.select({id("Drill", Kind::Resource), id("Free"), id("Work"), id("Take")});
        view_.makeSubmodel();
        QCOMPARE(shownNames(), "Arrive,Good?,Leave,Check,Submodel 1,Go to Entry 1,Ann,Bob");
        QCOMPARE(value("Arrive", {"next"}), "Submodel 1");
        QCOMPARE(value("Good?", {"else"}), "Submodel 1");
        QCOMPARE(value("Entry 1", {"next"}), "Take");
        QCOMPARE(value("Check", {"next"}), "Go to Entry 1");
        QCOMPARE(value("Go to Entry 1", {"entry"}), "Entry 2");
        QCOMPARE(value("Entry 2", {"next"}), "Work");
        QCOMPARE(value("Free", {"next"}), "Exit 1");
        QCOMPARE(wiring("Submodel 1"), "Exit 1>Good?");
        QCOMPARE(value("Take", {"resources", 0, "resource"}), "Drill");
        QCOMPARE(value("Statistic 1", {"time_average"}, Kind::Statistic),
                 "NQ(Submodel 1.Take.Queue) + NR(Submodel 1.Drill)");
        document_.undoStack()->undo();
        QCOMPARE(modelText(model()), before);
    }

    void makingASubmodelNeitherCrossesNorBendsConnectors() {
        document_.reset(modelWith(R"("resources": [{"name": "Clerk", "at": [0, 200]}], "modules": [
            {"type": "create", "name": "Arrive", "next": "Wait", "at": [0, 0]},
            {"type": "seize", "name": "Wait", "patience": 5, "next": "Serve", "reneged": "Lost", "at": [210, 0]},
            {"type": "delay", "name": "Serve", "next": "Done", "at": [420, 0]},
            {"type": "dispose", "name": "Done", "at": [630, 0]},
            {"type": "dispose", "name": "Lost", "at": [630, 110]}])"));
        document_.select({id("Wait"), id("Serve"), id("Clerk", Kind::Resource)});
        view_.makeSubmodel();
        QCOMPARE(value("Submodel 1", {"exits", 0, "next"}), "Done");
        QCOMPARE(value("Submodel 1", {"exits", 1, "next"}), "Lost");
        const Flowchart& flowchart = scene().flowchart();
        QCOMPARE(flowchart.node(id("Submodel 1"))->entryPort().y(), flowchart.node(id("Arrive"))->exitPort(0).y());
        QCOMPARE(value("Entry 1", {"at"}), (QJsonArray{0, 0}));
        QCOMPARE(value("To Done", {"at"}), (QJsonArray{630, 0}));
    }

    void makingSubmodelsKeepsTheResultsOfAModelWithoutChance() {
        document_.add(specOf(Kind::Statistic), {{"name", "Load"}, {"time_average", "NR(A.Machine) + NR(B.Machine)"}});
        // In 100 minutes, twenty parts take 2 minutes in A, and the first ten of them 1 minute in B.
        QCOMPARE(meanOf("Load"), 0.5);
        document_.select({id("A"), id("B"), id("Fitter", Kind::Resource)});
        view_.makeSubmodel();
        QCOMPARE(meanOf("Load"), 0.5);
        view_.reveal(id("Mill"));
        document_.select({id("Mill"), id("Machine", Kind::Resource)});
        view_.makeSubmodel();
        QCOMPARE(value("Load", {"time_average"}, Kind::Statistic),
                 "NR(Submodel 1.A.Submodel 2.Machine) + NR(Submodel 1.B.Submodel 2.Machine)");
        QCOMPARE(meanOf("Load"), 0.5);
    }

    void theNamesOfCopiesFollowARename() {
        document_.add(specOf(Kind::Set), {{"members", QJsonArray{"A.Machine", "B.Machine"}}});
        document_.add(*moduleSpec("remove"), {{"from", "B.Mill.Queue"}, {"rank", "NQ(B.Mill.Queue)"}});
        const ObjectId entry = document_.add(specOf(Kind::Queue), {{"name", "A.Mill.Queue"}});
        document_.setValue(id("Machine", Kind::Resource), {"name"}, "Lathe");
        document_.setValue(id("B"), {"name"}, "Second");
        document_.setValue(id("Mill"), {"name"}, "Turn");
        QCOMPARE(value("Set 1", {"members"}, Kind::Set), (QJsonArray{"A.Lathe", "Second.Lathe"}));
        QCOMPARE(value("Remove 1", {"from"}), "Second.Turn.Queue");
        QCOMPARE(model().find(entry)->name(), "A.Turn.Queue");
        QCOMPARE(value("Remove 1", {"rank"}), "NQ(Second.Turn.Queue)");
        document_.setValue(id("Turn.Queue", Kind::Queue), {"name"}, "Shelf");
        QCOMPARE(value("Shelf", {"in"}, Kind::Queue), "Cell");
        QCOMPARE(value("Remove 1", {"from"}), "Second.Shelf");
    }

    void aUseShowsTheTotalsInsideIt() {
        const ObjectId machine = id("Machine", Kind::Resource);
        const Snapshot snapshot{
            .travels = {{.from = id("Arrive"), .to = id("Mill"), .toInstance = "B"}},
            .modules = {{id("Mill"), 3, 1, {}, "A"}, {id("Check"), 4, 0, {}, "A"}, {id("Mill"), 9, 0, {}, "B"}},
            .resources = {{machine, {}, 1, 1, "A"}, {machine, {}, 0, 2, "B", 2}}};
        const Snapshot outside = seenOn(scene().flowchart(), {}, snapshot);
        QCOMPARE(outside.modules.size(), 2U);
        QCOMPARE(outside.modules[0].id, id("A"));
        QCOMPARE(outside.modules[0].waiting, 7);
        QCOMPARE(outside.resources.at(1).failed, 2);
        QCOMPARE(outside.travels.at(0).to, id("B"));
        view_.showSnapshot(snapshot);
        open("B");
        QCOMPARE(scene().lookOf(*scene().flowchart().node(machine)).state.value_or(NodeLook::State()).load, "0/2");
    }

    void aProblemInsideMarksEachUse() {
        document_.setValue(id("Mill"), {"time"}, "1 +");
        QTRY_COMPARE(scene().lookOf(*scene().flowchart().node(id("B"))).problem, Severity::Error);
        QVERIFY(!scene().lookOf(*scene().flowchart().node(id("Leave"))).problem);
    }

    void aSubmodelInsideItselfCanBeOpenedAndPutRight() {
        document_.add(*moduleSpec("submodel"), {{"name", "Again"}, {"submodel", "Cell"}, {"in", "Cell"}});
        document_.remove({id("A"), id("B")});
        view_.reveal(id("Again"));
        document_.select({id("Again")});
        view_.setFocus();
        press(Qt::Key_Return);
        QCOMPARE(document_.scope(), ModelScope{id("Cell", Kind::Submodel)});
        document_.select({id("Again")});
        press(Qt::Key_Delete);
        QCOMPARE(shownNames(), "In,Mill,Check,Good,Bad,Machine");
    }

    void eachSubmodelHasOnePicture() {
        const std::vector<FlowchartPicture> pictures = FlowchartPicture::allOf(model());
        QCOMPARE(pictures.size(), 2U);
        QCOMPARE(pictures[1].title(), "Submodel: Cell");
    }
};

QTEST_MAIN(SubmodelsTest)
#include "submodels_test.moc"
