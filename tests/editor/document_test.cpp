#include "editor/document/document.h"

#include "editor/document/references.h"
#include "engine/compile/compiler.h"
#include "engine/file/files.h"
#include "engine/file/model_file.h"
#include "engine/run/experiment.h"
#include "tests/support/document_edits.h"
#include "tests/support/editor_models.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <csignal>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// While it lives, a write of this process fails after a file's first hundred bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{100, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

/// Sorted, so that the order of the rows does not count.
std::vector<double> sortedMeans(const Model& model) {
    std::vector<double> means;
    if (const auto program = compile(model).program) {
        for (const Statistic& row : runAll(program).statistics) {
            means.push_back(std::isnan(row.mean) ? -1 : row.mean);
        }
    }
    std::ranges::sort(means);
    return means;
}

}  // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    ObjectId id(const QString& name, Kind kind = Kind::Module) const { return named(document_.model(), name, kind).id; }
    QJsonValue value(const QString& name, const FieldPath& path, Kind kind = Kind::Module) const {
        return valueAt(named(document_.model(), name, kind).fields, path);
    }
    void rename(const QString& from, const QString& to, Kind kind = Kind::Module) {
        document_.setValue(id(from, kind), {"name"}, to);
    }
    void renameEverythingAndCompare() {
        const std::vector<double> before = sortedMeans(document_.model());
        QVERIFY(before.size() > 10);
        for (const Object& object : allObjects(document_.model())) {
            if (object.kind != Kind::Run && object.name() != "Jam.Queue") {
                document_.setValue(object.id, {"name"}, QString("New %1").arg(static_cast<int>(object.id)));
            }
        }
        QCOMPARE(sortedMeans(document_.model()), before);
    }

    Document document_;

private Q_SLOTS:
    void init() { document_.reset(workshop()); }

    void aNewObjectAvoidsNamesAndStreamKeys() {
        const TypeSpec& delay = *moduleSpec("delay");
        document_.add(delay);
        rename("Delay 1", "Rest");
        const ObjectId second = document_.add(delay);
        QCOMPARE(second, id("Delay 2"));
        QCOMPARE(value("Delay 2", {"time"}), delay.starter["time"]);
        QVERIFY(document_.model().find(second)->position().has_value());
    }

    void anIdIsNotReusedAfterUndo() {
        const ObjectId first = document_.add(specOf(Kind::Variable));
        document_.undoStack()->undo();
        QVERIFY(document_.add(specOf(Kind::Variable)) != first);
    }

    void noChangeMakesNoCommand() {
        document_.setValue(id("Work"), {"time"}, "TRIA(1, 3, 6)");
        document_.setValue(id("Work"), {"branches", 3, "next"}, QJsonValue::Undefined);
        document_.remove({document_.model().run().id});
        rename("Work", "Work");
        QCOMPARE(document_.undoStack()->count(), 0);
    }

    void renamingAModuleTakesItsExitsQueueAndStreamAlong() {
        document_.setValue(id("Check"), {"queue"}, "take.queue");
        rename("Take", "Grab");
        QCOMPARE(value("Arrive", {"next"}), "Grab");
        QCOMPARE(value("Good?", {"else"}), "Grab");
        QCOMPARE(value("Check", {"queue"}), "Grab.Queue");
        QCOMPARE(value("Grab.Queue", {"order"}, Kind::Queue), "lifo");
        QCOMPARE(value("Grab", {"stream"}), "Take");
        rename("Grab", "Take");
        QVERIFY(value("Take", {"stream"}).isUndefined());
        QVERIFY(value("Take.Queue", {"stream"}, Kind::Queue).isUndefined());
    }

    void aRenamedModuleDoesNotJoinAnotherQueue() {
        document_.setValue(id("Check"), {"queue"}, "Grab.Queue");
        rename("Take", "Grab");
        QCOMPARE(queueNameOf(named(document_.model(), "Grab")), "Take.Queue");
    }

    void renamingDataUpdatesWhatNamesIt() {
        rename("Drill", "Lathe", Kind::Resource);
        rename("Bob", "Rob", Kind::Resource);
        rename("Entity", "Part", Kind::Entity);
        rename("Take.Queue", "Shelf", Kind::Queue);
        QCOMPARE(value("Free", {"resources", 0, "resource"}), "Lathe");
        QCOMPARE(value("Staff", {"members"}, Kind::Set), (QJsonArray{"Ann", "Rob"}));
        QCOMPARE(value("Arrive", {"entity"}), "Part");
        QCOMPARE(value("Take", {"queue"}), "Shelf");
    }

    void renamingUpdatesExpressionsAndTargets() {
        document_.add(
            *moduleSpec("assign"),
            {{"assignments", QJsonArray{QJsonObject{{"to", "MR(Drill)"}, {"value", "NQ(Take.Queue) + pace"}}}}});
        rename("Drill", "Lathe", Kind::Resource);
        rename("Pace", "Work rate", Kind::Variable);
        rename("Take", "Grab");
        QCOMPARE(value("Assign 1", {"assignments", 0, "to"}), "MR(Lathe)");
        QCOMPARE(value("Assign 1", {"assignments", 0, "value"}), "NQ(Grab.Queue) + Work rate");
    }

    void renamingAStateUpdatesWhatNamesIt() {
        document_.reset(modelWith(R"json("entities": [{"name": "Cut"}], "variables": [{"name": "Cut more"}],
            "state_sets": [{"name": "Modes", "states": [{"name": "Cut"}, {"name": "Clean"}, {"name": "Off"}]},
                           {"name": "Others", "states": [{"name": "Off"}]}],
            "resources": [{"name": "Saw", "state_set": "Modes"}],
            "modules": [{"type": "seize", "name": "Take", "resources": [{"resource": "Saw", "state": "cut"}]},
                        {"type": "assign", "name": "Set", "assignments": [
                            {"to": "STATE(Saw)", "value": "Cut"}, {"to": "STATE(Saw)", "value": "Off"},
                            {"to": "Cut more", "value": "Cut more + (STATE(Saw) == Clean)"}]}])json"));
        const auto renameState = [&](int row, const char* name) {
            document_.setValue(id("Modes", Kind::StateSet), {"states", row, "name"}, name);
        };
        QVERIFY_THROWS_EXCEPTION(Failure, renameState(0, "clean"));
        renameState(0, "Sawing");
        renameState(1, "Washing");
        renameState(2, "Down");
        QCOMPARE(value("Take", {"resources", 0, "state"}), "Sawing");
        QCOMPARE(value("Set", {"assignments", 0, "value"}), "Sawing");
        QCOMPARE(value("Set", {"assignments", 1, "value"}), "Off");
        QCOMPARE(value("Set", {"assignments", 2, "value"}), "Cut more + (STATE(Saw) == Washing)");
        QCOMPARE(document_.undoStack()->count(), 3);
    }

    void renamingEverythingKeepsTheResults() {
        document_.remove({id("Check")});
        document_.setValue(id("Work"), {"time"}, "EXPO(Pace + NQ(Take.Queue) / 10)");
        renameEverythingAndCompare();
    }

    void renamingEverythingKeepsTheResultsWithRoutesAndDowntime() {
        document_.reset(routedShop());
        renameEverythingAndCompare();
    }

    void renamingReachesSchedulesFailuresRoutesAndCells() {
        document_.reset(routedShop());
        rename("Shifts", "Days", Kind::Schedule);
        rename("Jam", "Snag", Kind::Failure);
        rename("Saw", "Cut");
        rename("End", "Finish");
        rename("Rush", "Hurry", Kind::Sequence);
        rename("Jobs", "Steps", Kind::Table);
        document_.setValue(id("Modes", Kind::StateSet), {"states", 1, "name"}, "Adjusting");
        document_.setValue(id("Modes", Kind::StateSet), {"states", 2, "name"}, "Running");
        QCOMPARE(value("Blade", {"schedule"}, Kind::Resource), "Days");
        QCOMPARE(value("Blade", {"failures", 0, "failure"}, Kind::Resource), "Snag");
        QCOMPARE(value("Modes", {"states", 0, "when"}, Kind::StateSet), "Snag");
        QCOMPARE(value("Snag", {"up_in_state"}, Kind::Failure), "Running");
        QCOMPARE(value("Snag.Queue", {"order"}, Kind::Queue), "lifo");
        QCOMPARE(value("Repairs", {"queue"}, Kind::Statistic), "Snag.Queue");
        QCOMPARE(value("Sawing", {"setup", "state"}), "Adjusting");
        QCOMPARE(value("Plan", {"steps", 0, "station"}, Kind::Sequence), "Cut");
        QCOMPARE(value("Out", {"label"}), "Finish");
        QCOMPARE(value("Hurry", {"table"}, Kind::Sequence), "Steps");
        QCOMPARE(value("Steps", {"rows", 0}, Kind::Table), (QJsonArray{"Hurry", "Cut", 2, "Saw"}));
        QVERIFY_THROWS_EXCEPTION(Failure, rename("Snag", "busy", Kind::Failure));
        QVERIFY_THROWS_EXCEPTION(Failure, rename("Snag.Queue", "Repair line", Kind::Queue));
    }

    void renamingAColumnUpdatesWhatReadsIt() {
        document_.reset(routedShop());
        const auto renameColumn = [&](const char* name) {
            document_.setValue(id("Jobs", Kind::Table), {"columns", 2, "name"}, name);
        };
        QVERIFY_THROWS_EXCEPTION(Failure, renameColumn("where"));
        renameColumn("Work");
        QCOMPARE(value("Rush", {"columns", 0, "column"}, Kind::Sequence), "Work");
        QCOMPARE(value("Sawing", {"time"}), R"x(Jobs(MAX(1, Jobs(1, "Work") - 1), "Work"))x");
    }

    void removingLeavesTheNamesWhoseLossWouldChangeTheModelUnnoticed() {
        document_.reset(routedShop());
        const QJsonArray choices = {QJsonObject{{"station", "Paint"}, {"resource", "Brush"}}};
        document_.add(*moduleSpec("pick_station"), {{"stations", choices}});
        document_.remove(
            {id("Shifts", Kind::Schedule), id("Jam", Kind::Failure), id("Paint"), id("Brush", Kind::Resource)});
        QCOMPARE(value("Blade", {"failures"}, Kind::Resource), QJsonArray());
        QVERIFY(document_.model().objects(Kind::Queue).empty());
        QCOMPARE(value("Blade", {"schedule"}, Kind::Resource), "Shifts");
        QCOMPARE(value("Plan", {"steps", 1, "station"}, Kind::Sequence), "Paint");
        QCOMPARE(value("PickStation 1", {"stations"}), choices);
    }

    void copiesJumpToEachOtherAndBringTheirDowntime() {
        const Model source = routedShop();
        document_.reset(source);
        paste(document_, source, {id("Out"), id("End")});
        QCOMPARE(value("Out 2", {"label"}), "End 2");
        document_.reset({});
        paste(document_, source, {named(source, "Sawing").id});
        QCOMPARE(document_.model().names(Kind::Resource), (QStringList{"Blade", "Fitter"}));
        QCOMPARE(document_.model().names(Kind::Schedule), QStringList("Shifts"));
        QCOMPARE(document_.model().names(Kind::Queue), QStringList("Jam.Queue"));
    }

    void aRenamedRecordKeepsAStatisticThatItShares() {
        document_.add(*moduleSpec("record"), {{"name", "Done"}});
        document_.add(*moduleSpec("record"), {{"statistic", "Done"}});
        rename("Done", "Count here");
        QCOMPARE(value("Count here", {"statistic"}), "Done");
    }

    void copiedExpressionsNameTheCopiedQueue() {
        document_.setValue(id("Work"), {"time"}, "NQ(Take.Queue) * Pace");
        paste(document_, document_.model(), {id("Take"), id("Work")});
        QCOMPARE(value("Work 2", {"time"}), "NQ(Take 2.Queue) * Pace");
        QCOMPARE(value("Work", {"time"}), "NQ(Take.Queue) * Pace");
    }

    void anEmptyOrTakenNameIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Failure, rename("Take", " "));
        QVERIFY_THROWS_EXCEPTION(Failure, rename("Take", "WORK"));
        QVERIFY(!document_.isModified());
    }

    void renamingADuplicateLeavesTheFirstItsExitsAndStream() {
        document_.reset(modelWith(R"("modules": [{"type": "create", "name": "In", "next": "Out"},
            {"type": "dispose", "name": "Out"}, {"type": "dispose", "name": "Out"}])"));
        document_.setValue(document_.model().objects(Kind::Module).back().id, {"name"}, "Other");
        QCOMPARE(value("In", {"next"}), "Out");
        QCOMPARE(named(document_.model(), "Other").streamKey(), "Other");
    }

    void removingCleansUpWhatNamedIt() {
        document_.select({id("Take"), id("Work")});
        document_.remove({id("Take"), id("Drill", Kind::Resource), id("Ann", Kind::Resource)});
        QVERIFY(value("Arrive", {"next"}).isUndefined());
        QVERIFY(value("Good?", {"else"}).isUndefined());
        QCOMPARE(value("Free", {"resources"}), QJsonArray());
        QCOMPARE(value("Staff", {"members"}, Kind::Set), QJsonArray{"Bob"});
        QVERIFY(document_.model().objects(Kind::Queue).empty());
        QCOMPARE(document_.selection(), std::vector{id("Work")});
        QCOMPARE(document_.undoStack()->count(), 1);
    }

    void copiesAreIndependentAndKeepTheirInnerConnections() {
        rename("Work", "Toil");
        QCOMPARE(paste(document_, document_.model(), {id("Take"), id("Toil")}).size(), 2U);
        QCOMPARE(value("Take 2", {"next"}), "Toil 2");
        QVERIFY(value("Toil 2", {"next"}).isUndefined());
        QVERIFY(value("Toil 2", {"stream"}).isUndefined());
        QCOMPARE(value("Take 2.Queue", {"order"}, Kind::Queue), "lifo");
        QCOMPARE(value("Arrive", {"next"}), "Take");
        QCOMPARE(document_.model().objects(Kind::Resource).size(), 3U);
    }

    void pastingElsewhereBringsWhatIsMissingAndKeepsTheUnit() {
        const Model source = workshop();
        document_.reset(modelWith(R"("run": {"units": "hours"}, "resources": [{"name": "Ann", "capacity": 3}])"));
        paste(document_, source, {named(source, "Check").id});
        QCOMPARE(document_.model().names(Kind::Resource), (QStringList{"Ann", "Bob"}));
        QCOMPARE(value("Ann", {"capacity"}, Kind::Resource), 3);
        QCOMPARE(document_.model().names(Kind::Set), QStringList("Staff"));
        QCOMPARE(document_.model().names(Kind::Attribute), QStringList("Who"));
        QCOMPARE(value("Pace", {"initial"}, Kind::Variable), 2);
        QCOMPARE(value("Check", {"units"}), "minutes");
    }

    void anyEditsCanBeUndoneAndRedone() {
        for (quint32 seed = 1; seed <= 30; ++seed) {
            QRandomGenerator random(seed);
            document_.reset(std::array{workshop, shop, routedShop}[seed % 3]());
            QUndoStack& stack = *document_.undoStack();
            QByteArrayList texts = {modelText(document_.model())};
            for (int i = 0; i < 30; ++i) {
                editAtRandom(document_, random);
                texts.resize(stack.index());
                texts.append(modelText(document_.model()));
            }
            QVERIFY(stack.count() > 10);
            while (stack.canUndo()) {
                stack.undo();
                QCOMPARE(modelText(document_.model()), texts[stack.index()]);
            }
            QVERIFY(!document_.isModified());
            while (stack.canRedo()) {
                stack.redo();
                QCOMPARE(modelText(document_.model()), texts[stack.index()]);
            }
        }
    }

    void savingAndOpeningGiveTheSameModel() {
        const QTemporaryDir folder;
        rename("Take", "Взять");
        document_.save(folder.filePath("a.sojourn"));
        QVERIFY(!document_.isModified());
        Document other;
        other.open(document_.filePath());
        QCOMPARE(modelText(other.model()), modelText(document_.model()));
    }

    void aFailedSaveOrOpenChangesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sojourn");
        document_.save(path);
        const QByteArray saved = modelText(document_.model());
        rename("Take", "Grab");
        writeFile(folder.filePath("broken.sojourn"), "{");
        QVERIFY_THROWS_EXCEPTION(Failure, document_.save(folder.filePath("missing/b.sojourn")));
        QVERIFY_THROWS_EXCEPTION(Failure, document_.open(folder.filePath("broken.sojourn")));
        {
            const FullDisk fullDisk;
            QVERIFY_THROWS_EXCEPTION(Failure, document_.save(path));
        }
        QVERIFY(document_.isModified());
        QCOMPARE(document_.filePath(), path);
        QCOMPARE(value("Arrive", {"next"}), "Grab");
        QCOMPARE(readFile(path, saved.size()), saved);
    }

    void onlyTheLatestModelIsReportedOn() {
        QSignalSpy checked(&document_, &Document::problemsChanged);
        document_.setValue(id("Work"), {"next"}, "Nowhere");
        document_.undoStack()->undo();
        document_.setValue(id("Free"), {"next"}, "Nowhere");
        QVERIFY(checked.wait());
        const auto isAt = [&](const QString& name) {
            return std::ranges::any_of(document_.problems(), [&](const Problem& problem) {
                return problem.severity == Severity::Error && problem.place.object == id(name);
            });
        };
        QVERIFY(isAt("Free"));
        QVERIFY(!isAt("Work"));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
