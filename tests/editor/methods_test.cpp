#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/style/colors.h"
#include "engine/compile/compiler.h"
#include "engine/script/keywords.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"

#include <QJsonArray>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace sojourn;
using namespace sojourn::testing;

class MethodsTest : public QObject {
    Q_OBJECT

    const Model& model() const { return document_.model(); }
    const Object& method(const QString& name) const { return named(model(), name, Kind::Method); }
    const Object& module(const QString& name) const { return named(model(), name); }
    QString line(const QString& name, int index) const { return sourceLines(method(name)).value(index).trimmed(); }
    CanvasScene& scene() const { return *static_cast<CanvasScene*>(view_.scene()); }
    const FlowchartNode& node(const Object& object) const { return *scene().flowchart().node(object.id); }
    QPoint center(const Object& object) const { return view_.nodeCenter(object.id); }
    void select(const Object& object, Qt::KeyboardModifiers keys = {}) {
        click(*view_.viewport(), center(object), keys);
    }
    void rename(Kind kind, const QString& from, const QString& to) {
        document_.setValue(named(model(), from, kind).id, {"name"}, to);
    }
    QString errors() const {
        QStringList lines;
        for (const Problem& problem : compile(model()).problems) {
            if (problem.severity == Severity::Error) {
                lines << problem.describe().english();
            }
        }
        return lines.join('\n');
    }

    Document document_;
    CanvasView view_{document_};

private Q_SLOTS:
    void initTestCase() {
        view_.resize(1200, 700);
        present(view_);
    }

    void init() {
        document_.reset(shop());
        QCOMPARE(errors(), "");
    }

    void aNodeSaysHowItStartsOrWhatItWaitsFor_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* list, const QByteArray& fields, const char* text) {
            QTest::newRow(text) << '"' + QByteArray(list) + "\": [{" + fields + "}]" << text;
        };
        add("methods", R"("name": "M", "source": ["-- Why", "param a", "while true", " wait 1 -- so"])",
            "When called|wait 1");
        add("methods", R"("name": "M", "start": true, "source": ["", "-- Why"])", "At the start|-- Why");
        add("methods", R"("name": "Init")", "First, at the start|");
        add("methods", R"("name": "endSim")", "At the end|");
        add("modules", R"("type": "hold", "waituntil": "Open = 1", "prio": 2)", "waituntil Open = 1|prio 2");
        add("modules", R"("type": "hold", "signal": 7)", "signal 7");
        add("modules", R"("type": "hold")", "until released");
        add("modules", R"("type": "signal", "value": 7, "limit": 2)", "signal 7|limit 2");
        add("modules", R"("type": "call", "method": "Buy")", "Buy");
    }
    void aNodeSaysHowItStartsOrWhatItWaitsFor() {
        QFETCH(QByteArray, keys);
        document_.reset(modelWith(keys));
        QTEST(scene().flowchart().nodes().at(0).text.settings.join('|'), "text");
    }

    void methodsAloneAreLaidOutInRows() {
        Model methods;
        for (int i = 0; i < 12; ++i) {
            methods.append(Kind::Method, {{"name", QString("M%1").arg(i)}});
        }
        document_.reset(methods);
        QCOMPARE(scene().flowchart().nodes().size(), 12U);
        for (const FlowchartNode& each : scene().flowchart().nodes()) {
            QVERIFY(each.object.position());
            QCOMPARE(scene().flowchart().nodeAt(each.rect().center(), kGrid), &each);
        }
        QVERIFY(scene().flowchart().bounds().width() > scene().flowchart().bounds().height());
    }

    void aMethodIsSelectedMovedAndOpened() {
        select(method("Buy"));
        QCOMPARE(scene().lookOf(node(module("Shop"))).emphasis, NodeLook::Emphasis::Related);
        QCOMPARE(scene().links().size(), 1U);
        const QPointF before = node(method("Open")).position;
        drag(*view_.viewport(), center(method("Open")), *view_.viewport(), center(method("Open")) + QPoint(0, 100));
        QCOMPARE(method("Open").position(), before + QPointF(0, 100));
        const QSignalSpy asked(&view_, &CanvasView::editRequested);
        doubleClick(*view_.viewport(), center(method("Restock")));
        QCOMPARE(asked.size(), 1);
        QCOMPARE(asked[0][0].value<ObjectId>(), method("Restock").id);
    }

    void aCallTakesTheMethodThatIsDroppedOnIt() {
        const Object before = method("Open");
        drag(*view_.viewport(), center(before), *view_.viewport(), center(module("Shop")));
        QCOMPARE(module("Shop").fields["method"], "Open");
        QCOMPARE(method("Open"), before);
        view_.dropNew(specOf(Kind::Method), view_.viewport()->mapToGlobal(center(module("Shop"))));
        QCOMPARE(module("Shop").fields["method"], "Method1");
        QVERIFY(line("Method1", 0).startsWith("-- "));
        QCOMPARE(errors(), "");
        QCOMPARE(document_.undoStack()->count(), 2);
        QCOMPARE(model().find(document_.add(specOf(Kind::Method)))->name(), "Method2");
    }

    void aDeletedMethodLeavesItsCallWithAProblem() {
        select(method("Buy"));
        press(Qt::Key_Delete);
        QCOMPARE(module("Shop").fields["method"], "Buy");
        QVERIFY(model().objects(Kind::Queue).empty());
        QTRY_COMPARE(scene().lookOf(node(module("Shop"))).problem, Severity::Error);
    }

    void copiesNameEachOther() {
        select(method("Buy"));
        for (const Object& other : {method("Open"), module("Shop"), module("Gate")}) {
            select(other, Qt::ControlModifier);
        }
        press(QKeySequence::Copy);
        press(QKeySequence::Paste);
        QCOMPARE(model().names(Kind::Method), (QStringList{"Buy", "Restock", "Open", "Buy2", "Open2"}));
        QCOMPARE(module("Shop 2").fields["method"], "Buy2");
        QCOMPARE(line("Open2", 2), "release from Gate 2");
        QCOMPARE(line("Open", 2), "release from Gate");
        QCOMPARE(named(model(), "Buy2.Queue", Kind::Queue).fields["order"], "lifo");
    }

    void aCallPastedElsewhereBringsWhatItsMethodNames() {
        select(module("Shop"));
        press(QKeySequence::Copy);
        document_.reset(modelWith(R"("run": {"units": "hours"})"));
        press(QKeySequence::Paste);
        QCOMPARE(model().names(Kind::Method), (QStringList{"Buy", "Restock"}));
        QCOMPARE(model().names(Kind::Variable), QStringList("Stock"));
        QCOMPARE(model().names(Kind::Resource), QStringList("Till"));
        QCOMPARE(model().names(Kind::Queue), QStringList("Buy.Queue"));
        QVERIFY(line("Buy", 0).startsWith("-- ") && line("Buy", 0).contains("minutes"));
    }

    void everythingFollowsARename() {
        rename(Kind::Method, "Buy", "Pay");
        rename(Kind::Method, "Restock", "Fill up");
        rename(Kind::Variable, "Stock", "Shelf");
        rename(Kind::Resource, "Till", "Desk");
        rename(Kind::Module, "Gate", "Door");
        document_.setValue(named(model(), "Modes", Kind::StateSet).id, {"states", 0, "name"}, "Closing");
        QCOMPARE(errors(), "");
        QCOMPARE(module("Shop").fields["method"], "Pay");
        QCOMPARE(method("Pay").streamKey(), "Buy");
        QCOMPARE(model().names(Kind::Queue), QStringList("Pay.Queue"));
        QCOMPARE(sourceLines(method("Pay")).join(';'), "seize Desk;wait EXPO(2);release Desk;Fill up(1)");
        QCOMPARE(sourceLines(method("Fill up")).join(';'), "param amount;-- Stock grows.;Shelf += amount");
        QCOMPARE(line("Open", 4), "print STATE(Desk) = Closing");
    }

    void aHoldThatKeepsItsQueueIsStillRenamedInMethods() {
        rename(Kind::Module, "Gate", "Buy");
        QCOMPARE(line("Open", 1), "waituntil NQ(Gate.Queue) > 1");
        QCOMPARE(line("Open", 2), "release from Buy");
        QCOMPARE(errors(), "");
    }

    void aNameThatWouldChangeAMethodIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Failure, rename(Kind::Variable, "Stock", "Amount"));
        QVERIFY_THROWS_EXCEPTION(Failure, rename(Kind::Method, "Buy", "Gate"));
        QVERIFY(!document_.isModified());
    }

    void theHeldQueueUpAndThoseInACallAreCounted() {
        view_.showSnapshot({.modules = {{module("Gate").id, 1, 0, {1}}, {module("Shop").id, 2, 0, {}}}});
        const QImage image = view_.viewport()->grab().toImage();
        const auto colorAt = [&](QPointF point) { return image.pixelColor(view_.mapFromScene(point)); };
        QCOMPARE(colorAt(node(module("Gate")).position + QPointF(10, -11)), seriesColor(1));
        QCOMPARE(colorAt(node(module("Shop")).rect().bottomRight() + QPointF(-26, 9)), typeColor(*moduleSpec("call")));
    }
};

QTEST_MAIN(MethodsTest)
#include "methods_test.moc"
