#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/style/colors.h"
#include "engine/file/model_file.h"
#include "tests/support/editor_models.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QToolTip>
#include <QUndoStack>

using namespace sojourn;
using namespace sojourn::testing;

class CanvasTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<ObjectId>;
    static constexpr QPoint kEmptySpot{700, 620};

    const Object& object(const QString& name) const {
        const Object* resource = document_.model().find(Kind::Resource, name);
        return resource != nullptr ? *resource : named(document_.model(), name);
    }
    ObjectId id(const QString& name) const { return object(name).id; }
    QJsonValue value(const QString& name, const FieldPath& path) const { return valueAt(object(name).fields, path); }
    CanvasScene& scene() const { return *static_cast<CanvasScene*>(view_.scene()); }
    const FlowchartNode& node(const QString& name) const { return *scene().flowchart().node(id(name)); }
    QPoint center(const QString& name) const { return view_.nodeCenter(id(name)); }
    QPoint global(QPoint point) const { return view_.viewport()->mapToGlobal(point); }
    int steps() const { return document_.undoStack()->count(); }
    QColor colorAt(QPointF point) { return view_.viewport()->grab().toImage().pixelColor(view_.mapFromScene(point)); }

    void click(QPoint point, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(view_.viewport(), Qt::LeftButton, keys, point);
    }
    void hold(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(view_.viewport(), button, {}, from);
        QTest::mouseMove(view_.viewport(), (from + to) / 2);
        QTest::mouseMove(view_.viewport(), to);
    }
    void letGo(QPoint at, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseRelease(view_.viewport(), button, {}, at);
    }
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
        hold(from, to, button);
        letGo(to, button);
    }
    void press(Qt::Key key, Qt::KeyboardModifiers keys = {}) { QTest::keyClick(&view_, key, keys); }
    void turnWheel(QPoint at, int notches, Qt::KeyboardModifiers keys = {}) {
        QWheelEvent event(at, global(at), {}, {0, 120 * notches}, {}, keys, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view_.viewport(), &event);
    }
    QMenu* menuAt(QPoint at) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, global(at));
        QApplication::sendEvent(view_.viewport(), &event);
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

    Document document_;
    CanvasView view_{document_};

private Q_SLOTS:
    void initTestCase() {
        view_.resize(1400, 700);
        view_.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view_));
    }

    void init() {
        document_.reset(workshop());
        QCOMPARE(view_.zoom(), 1);
    }

    void aDropFromThePaletteAddsANodeUnderThePointer() {
        view_.previewNew(*moduleSpec("dispose"), global(kEmptySpot));
        const QColor previewed = colorAt(view_.mapToScene(kEmptySpot));
        view_.cancelNew();
        QVERIFY(previewed != colorAt(view_.mapToScene(kEmptySpot)));
        view_.dropNew(*moduleSpec("dispose"), global({-20, 20}));
        QCOMPARE(steps(), 0);
        view_.dropNew(*moduleSpec("dispose"), global(kEmptySpot));
        QVERIFY((center("Dispose 1") - kEmptySpot).manhattanLength() <= kGrid);
        QCOMPARE(document_.selection(), Ids{id("Dispose 1")});
    }

    void aNewNodeNeverCoversAnother() {
        view_.dropNew(*moduleSpec("delay"), global(center("Work")));
        view_.addAtFreePlace(*moduleSpec("delay"));
        for (const FlowchartNode& other : scene().flowchart().nodes()) {
            for (const char* name : {"Delay 1", "Delay 2"}) {
                QVERIFY(other.id() == id(name) || !other.rect().intersects(node(name).rect()));
            }
        }
    }

    void draggingFromAPortConnectsIt() {
        drag(view_.exitPort(id("Good?"), 1), center("Work"));
        QCOMPARE(value("Good?", {"else"}), "Work");
        drag(view_.exitPort(id("Good?"), 0), view_.entryPort(id("Check")));
        QCOMPARE(value("Good?", {"branches", 0, "next"}), "Check");
        drag(view_.entryPort(id("Leave")), view_.exitPort(id("Arrive"), 0));
        QCOMPARE(value("Arrive", {"next"}), "Leave");
        QCOMPARE(steps(), 3);
    }

    void aConnectorDroppedWhereItCannotEndChangesNothing() {
        for (const QPoint end : {kEmptySpot, center("Arrive"), center("Drill"), center("Work")}) {
            drag(view_.exitPort(id("Work"), 0), end);
        }
        QCOMPARE(steps(), 0);
    }

    void aDragAtTheEdgeScrollsAndTakesTheNodeAlong() {
        const QPoint edge(view_.width() - 1, kEmptySpot.y());
        const int before = center("Arrive").x();
        hold(center("Work"), edge);
        QTRY_VERIFY(center("Arrive").x() < before - 50);
        QVERIFY((center("Work") - edge).manhattanLength() <= kGrid + 1);
        letGo(edge);
        QCOMPARE(steps(), 1);
    }

    void aNewBranchGetsAPort() {
        document_.setValue(id("Good?"), {"branches", 1}, QJsonObject{{"chance", 5}});
        drag(view_.exitPort(id("Good?"), 1), center("Work"));
        QCOMPARE(value("Good?", {"branches", 1, "next"}), "Work");
        QCOMPARE(value("Good?", {"else"}), "take");
    }

    void theBalkedPortIsThereOnlyWhileItIsNeededOrConnected() {
        const ObjectId queue = named(document_.model(), "Take.Queue", Kind::Queue).id;
        QCOMPARE(node("Take").exits.size(), 1U);
        document_.setValue(queue, {"capacity"}, 3);
        drag(view_.exitPort(id("Take"), 1), center("Leave"));
        QCOMPARE(value("Take", {"balked"}), "Leave");
        document_.setValue(queue, {"capacity"}, QJsonValue::Undefined);
        QCOMPARE(node("Take").exits.size(), 2U);
    }

    void draggingARoutesArrowOntoAStationSendsItThere() {
        document_.reset(modelWith(R"("modules": [
            {"type": "route", "name": "Go", "at": [0, 0]},
            {"type": "route", "name": "Follow", "sequence": true, "at": [0, 200]},
            {"type": "station", "name": "Saw", "at": [400, 0]},
            {"type": "label", "name": "Mark", "at": [400, 200]}])"));
        const auto arrow = [&](const char* name) { return view_.mapFromScene(node(name).jumpPort() + QPointF(15, 0)); };
        drag(arrow("Go"), center("Mark"));
        drag(arrow("Follow"), center("Saw"));
        QCOMPARE(steps(), 0);
        drag(arrow("Go"), center("Saw"));
        QCOMPARE(value("Go", {"station"}), "Saw");
        QCOMPARE(steps(), 1);
    }

    void aJumpIsShownWhileEitherEndIsSelectedOrPointedAt() {
        using Jumps = std::vector<CanvasScene::Jump>;
        document_.reset(routedShop());
        click(center("Go"));
        QCOMPARE(scene().shownJumps(), (Jumps{{id("Go"), id("Saw")}, {id("Go"), id("Paint")}}));
        click(center("Leave"));
        QTest::mouseMove(view_.viewport(), center("End"));
        QCOMPARE(scene().shownJumps(), (Jumps{{id("Out"), id("End")}}));
        QTest::mouseMove(view_.viewport(), center("Sawing"));
        QCOMPARE(scene().shownJumps(), Jumps());
    }

    void aSnapshotShowsTravelsBatchesAndCounters() {
        document_.reset(routedShop());
        const auto corner = [&](const QString& name) { return node(name).rect().bottomRight() + QPointF(-13, 3); };
        const QPointF halfway = pointAlong(scene().flowchart().jumpRoute(id("Go"), id("Paint")), 0.5);
        view_.showSnapshot({.moves = {{1, 3, id("Out"), Snapshot::kJump, id("End"), {}, 4}},
                            .travels = {{2, 1, id("Go"), id("Paint"), {}, {}, 0.5}},
                            .modules = {{.id = id("Sawing"), .interrupted = 1}},
                            .resources = {{id("Blade"), {"Off", StateRole::Inactive}}}});
        QCOMPARE(colorAt(halfway), seriesColor(1));
        QCOMPARE(colorAt(node("Out").jumpPort() + QPointF(-6, -6)), seriesColor(3));
        QCOMPARE(colorAt(corner("Sawing")), severityColor(Severity::Warning));
        QCOMPARE(scene().lookOf(node("Blade")).state.value_or(NodeLook::State()).icon, "moon-fill");
    }

    void clicksAndTheRubberBandSelect() {
        click(center("Take"));
        click(center("Work"), Qt::ControlModifier);
        click(center("Free"), Qt::ShiftModifier);
        click(center("Take"), Qt::ControlModifier);
        QCOMPARE(document_.selection(), (Ids{id("Work"), id("Free")}));
        click(center("Free"));
        QCOMPARE(document_.selection(), Ids{id("Free")});
        drag(center("Arrive") - QPoint(0, 80), center("Take"));
        QCOMPARE(document_.selection(), (Ids{id("Arrive"), id("Take")}));
        click(kEmptySpot);
        QVERIFY(document_.selection().empty());
        QCOMPARE(steps(), 0);
    }

    void aDragMovesTheSelectionOnTheGridInOneStep() {
        const QPointF before = node("Work").position;
        document_.select({id("Take"), id("Work")});
        drag(center("Take"), center("Take") + QPoint(23, -98));
        QCOMPARE(object("Work").position(), before + QPointF(20, -100));
        QCOMPARE(scene().flowchart().connector({id("Work"), 0})->route.front(), node("Work").exitPort(0));
        QCOMPARE(steps(), 1);
        document_.undoStack()->undo();
        QCOMPARE(node("Work").position, before);
    }

    void escapeCancelsADrag() {
        const QPoint before = center("Work");
        hold(before, kEmptySpot);
        QVERIFY(center("Work") != before);
        press(Qt::Key_Escape);
        letGo(kEmptySpot);
        QCOMPARE(center("Work"), before);
        QCOMPARE(steps(), 0);
    }

    void anEditDuringADragEndsTheDrag() {
        hold(center("Work"), kEmptySpot);
        press(Qt::Key_Delete);
        QTest::mouseMove(view_.viewport(), center("Take"));
        letGo(center("Take"));
        QCOMPARE(steps(), 1);
    }

    void arrowKeysNudgeInOneStep() {
        const QPointF before = node("Work").position;
        click(center("Work"));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Right}) {
            press(key);
        }
        QCOMPARE(object("Work").position(), before + QPointF(kGrid, -2 * kGrid));
        QCOMPARE(steps(), 1);
    }

    void deleteRemovesAConnectorOrNodes() {
        click((view_.exitPort(id("Work"), 0) + view_.entryPort(id("Free"))) / 2);
        press(Qt::Key_Delete);
        QVERIFY(value("Work", {"next"}).isUndefined());
        QCOMPARE(document_.model().objects(Kind::Module).size(), 7U);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QVERIFY(scene().flowchart().nodes().empty());
        QCOMPARE(document_.model().names(Kind::Set), QStringList("Staff"));
    }

    void theClipboardCarriesNodes() {
        drag(center("Take") - QPoint(0, 80), center("Work"));
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(document_.selection(), (Ids{id("Take 2"), id("Work 2")}));
        QCOMPARE(center("Work 2") - center("Take 2"), center("Work") - center("Take"));
        QVERIFY(!node("Take 2").rect().intersects(node("Take").rect()));
        press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(document_.model().objects(Kind::Module).size(), 7U);
        document_.reset({});
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(value("Take 2", {"next"}), "Work 2");
        QCOMPARE(document_.model().names(Kind::Resource), QStringList("Drill"));
        QApplication::clipboard()->setText("Some other text");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(steps(), 1);
    }

    void aResourceDroppedOnAModuleIsAddedAndGoesBack() {
        const QPoint home = center("Ann");
        hold(home, center("Take"));
        QCOMPARE(scene().lookOf(node("Take")).emphasis, NodeLook::Emphasis::Target);
        letGo(center("Take"));
        QCOMPARE(value("Take", {"resources", 1, "resource"}), "Ann");
        drag(home, center("Take"));
        QCOMPARE(center("Ann"), home);
        QCOMPARE(steps(), 1);
    }

    void aNewResourceMakesADelayingProcessSeize() {
        document_.setValue(id("Check"), {"action"}, "delay");
        document_.setValue(id("Check"), {"resources"}, QJsonValue::Undefined);
        view_.dropNew(specOf(Kind::Resource), global(center("Check")));
        QCOMPARE(object("Check").valueOrDefault({"action"}), "seize_delay_release");
        QCOMPARE(value("Check", {"resources", 0, "resource"}), "Resource 1");
        QVERIFY(!node("Resource 1").rect().intersects(node("Check").rect()));
        QCOMPARE(steps(), 3);
    }

    void selectingShowsWhoUsesWhat() {
        const auto related = [&] {
            QStringList names;
            for (const FlowchartNode& each : scene().flowchart().nodes()) {
                if (scene().lookOf(each).emphasis == NodeLook::Emphasis::Related) {
                    names << each.object.name();
                }
            }
            return names.join(' ');
        };
        click(center("Drill"));
        QCOMPARE(related(), "Take Free");
        click(center("Bob"));
        QCOMPARE(related(), "Check");
        click(center("Check"));
        QCOMPARE(related(), "Ann Bob");
        QCOMPARE(scene().links().size(), 2U);
    }

    void theWheelZoomsAboutThePointerWithinLimits() {
        const QPoint fixed = center("Free");
        turnWheel(fixed, 3, Qt::ControlModifier);
        QVERIFY(view_.zoom() > 1);
        QVERIFY((center("Free") - fixed).manhattanLength() <= 2);
        turnWheel(fixed, 100, Qt::ControlModifier);
        QCOMPARE(view_.zoom(), CanvasView::kMostZoom);
        turnWheel(fixed, -100, Qt::ControlModifier);
        QCOMPARE(view_.zoom(), CanvasView::kLeastZoom);
        view_.zoomToFit();
        QCOMPARE(center("Free"), fixed);
    }

    void theMiddleButtonSpaceAndTheWheelPan() {
        const QPoint start = center("Work");
        drag(start, start + QPoint(40, 20), Qt::MiddleButton);
        QTest::keyPress(&view_, Qt::Key_Space);
        drag(center("Work"), center("Work") + QPoint(10, 30));
        QTest::keyRelease(&view_, Qt::Key_Space);
        QCOMPARE(center("Work"), start + QPoint(50, 50));
        turnWheel(start, -30);
        QVERIFY(center("Work").y() < 0);
        view_.reveal(id("Work"));
        QVERIFY(view_.viewport()->rect().contains(center("Work")));
        QCOMPARE(steps(), 0);
    }

    void aDoubleClickAsksToEdit() {
        const QSignalSpy asked(&view_, &CanvasView::editRequested);
        QTest::mouseDClick(view_.viewport(), Qt::LeftButton, {}, center("Work"));
        letGo(center("Work"));
        QCOMPARE(asked.size(), 1);
        QCOMPARE(asked[0][0].value<ObjectId>(), id("Work"));
    }

    void theContextMenuActsOnWhatIsUnderThePointer() {
        QTest::keyClick(menuAt(center("Work")), Qt::Key_D);
        QVERIFY(document_.model().find(Kind::Module, "Work") == nullptr);
        const QPointF pointed = view_.mapToScene(kEmptySpot);
        QTest::keyClick(menuAt(kEmptySpot), Qt::Key_A);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(node("Create 1").position, snapped(pointed));
    }

    void aProblemGivesABadgeWhoseTipIsPlainText() {
        document_.setValue(id("Work"), {"next"}, "<b>Nowhere");
        QTRY_COMPARE(scene().lookOf(node("Work")).problem, Severity::Error);
        QHelpEvent event(QEvent::ToolTip, center("Work"), global(center("Work")));
        QApplication::sendEvent(view_.viewport(), &event);
        QVERIFY(QToolTip::text().contains("&lt;b&gt;Nowhere"));
        QToolTip::hideText();
    }

    void aSnapshotShowsQueuesStatesAndMoves() {
        const StateName busy{"Busy", StateRole::Busy};
        const QPointF head = node("Take").position + QPointF(10, -kQueueHeight / 2);
        view_.showSnapshot({.moves = {{1, 3, id("Arrive"), 0, id("Take")}},
                            .modules = {{id("Take"), 30, 0, {1, 0}}},
                            .resources = {{id("Drill"), busy, 2, 3}}});
        QCOMPARE(colorAt(head), seriesColor(1));
        QCOMPARE(colorAt(node("Arrive").exitPort(0)), seriesColor(3));
        const NodeLook::State state = scene().lookOf(node("Drill")).state.value_or(NodeLook::State());
        QCOMPARE(state.color, stateColor(busy));
        QCOMPARE(state.label + ' ' + state.load, "Busy 2/3");
        QTRY_VERIFY(colorAt(node("Arrive").exitPort(0)) != seriesColor(3));
        view_.clearAnimation();
        QVERIFY(colorAt(head) != seriesColor(1));
    }

    void aSnapshotMayNameWhatIsGone() {
        const Snapshot snapshot{.moves = {{1, 0, id("Take"), 0, id("Work")}, {2, 0, id("Free"), 5, id("Leave")}},
                                .modules = {{id("Take"), 3, 1, {0}}},
                                .resources = {{id("Drill")}}};
        document_.remove({id("Take"), id("Drill")});
        const QImage idle = view_.grab().toImage();
        view_.showSnapshot(snapshot);
        QCOMPARE(view_.grab().toImage(), idle);
    }

    void aBrokenModelCanBeEditedAndLosesNothing() {
        document_.reset(modelWith(R"("resources": [{"capacity": []}, {"name": 5, "at": [1e300, 0]}],
            "sets": [{"name": "S", "members": 3}], "modules": [
            {"type": "create", "name": "In", "next": "Nowhere", "colour": "red", "at": "here"},
            {"type": "teleport", "name": "Twin", "next": "In"}, {"type": "dispose", "name": "Twin"}, {},
            {"type": "decide", "name": "Fork", "branches": [1, {"next": 2}], "else": "In"},
            {"type": "seize", "name": "Take", "resources": {"set": "S"}, "next": "Take"}])"));
        const QByteArray opened = modelText(document_.model());
        QVERIFY(opened.contains(R"("at": "here", "colour": "red")"));
        view_.tidyLayout();
        const ObjectId secondTwin = document_.model().objects(Kind::Module)[2].id;
        drag(view_.exitPort(id("In"), 0), view_.nodeCenter(secondTwin));
        QCOMPARE(scene().flowchart().connector({id("In"), 0})->to, secondTwin);
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_V}) {
            press(key, Qt::ControlModifier);
        }
        QCOMPARE(scene().flowchart().nodes().size(), 16U);
        QVERIFY(!view_.grab().isNull());
        document_.undoStack()->setIndex(0);
        QCOMPARE(modelText(document_.model()), opened);
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
