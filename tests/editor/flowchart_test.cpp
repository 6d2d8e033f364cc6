#include "editor/flowchart/flowchart.h"

#include "editor/animation/tokens.h"
#include "editor/canvas/flowchart_picture.h"
#include "editor/layout/obstacles.h"
#include "editor/layout/router.h"
#include "editor/style/icons.h"
#include "tests/support/editor_models.h"

#include <QFile>
#include <QJsonArray>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// Each exit leads to a module less than `back` before its own or less than ten after it, or to nowhere.
Model randomFlows(int count, int back, quint32 seed) {
    QRandomGenerator random(seed);
    Model model;
    const int resources = count / 5;
    for (int i = 0; i < resources; ++i) {
        model.append(Kind::Resource, {{"name", QString::number(i)}});
    }
    for (int i = 0; i < count; ++i) {
        const auto target = [&] { return QString::number(i + random.bounded(1 - back, 10)); };
        QJsonObject fields = {{"name", QString::number(i)}, {"type", "process"}, {"next", target()}};
        fields["resources"] = QJsonArray{QJsonObject{{"resource", QString::number(random.bounded(resources))}}};
        if (random.bounded(4) == 0) {
            fields["type"] = "decide";
            fields["branches"] = QJsonArray{QJsonObject{{"next", target()}}, QJsonObject{{"next", target()}}};
            fields["else"] = target();
        }
        model.append(Kind::Module, fields);
    }
    return model;
}

Flowchart flowchartOf(const Model& model) {
    Flowchart flowchart;
    flowchart.update(model);
    return flowchart;
}

const FlowchartNode& nodeOf(const Flowchart& flowchart, const char* name) {
    return *std::ranges::find(flowchart.nodes(), name, [](const FlowchartNode& node) { return node.object.name(); });
}

}  // namespace

class FlowchartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingOverlaps_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("back");
        QTest::addColumn<int>("seeds");
        QTest::newRow("no loops") << 40 << 0 << 20;
        QTest::newRow("loops") << 40 << 8 << 20;
        QTest::newRow("large") << 2000 << 3 << 1;
    }

    void nothingOverlaps() {
        QFETCH(const int, count);
        QFETCH(const int, back);
        QFETCH(const int, seeds);
        for (int seed = 0; seed < seeds; ++seed) {
            const Flowchart flowchart = flowchartOf(randomFlows(count, back, seed));
            Obstacles nodes;
            for (const FlowchartNode& node : flowchart.nodes()) {
                QVERIFY(nodes.within(node.rect()).empty());
                QCOMPARE(node.position, snapped(node.position));
                nodes.add(node.rect());
            }
            QVERIFY(std::ssize(flowchart.connectors()) > count / 2);
            for (const auto& [exit, connector] : flowchart.connectors()) {
                const QPolygonF& route = connector.route;
                QCOMPARE(route.front(), flowchart.node(exit.module)->exitPort(exit.index));
                QCOMPARE(route.back(), flowchart.node(connector.to)->entryPort());
                QVERIFY(back > 0 || route.front().x() < route.back().x() || route.front().y() < route.back().y());
                for (qsizetype i = 1; i < route.size(); ++i) {
                    const QRectF stretch = QRectF(route[i - 1], route[i]).normalized();
                    QVERIFY(stretch.width() == 0 || stretch.height() == 0);
                    QVERIFY(nodes.within(stretch).empty());
                }
            }
        }
    }

    void aChainIsStraightAndTheLoopOfALowerExitReturnsBelowIt() {
        const Flowchart flowchart = flowchartOf(workshop());
        for (const char* name : {"Arrive", "Take", "Work", "Free"}) {
            const QPolygonF route = flowchart.connector({nodeOf(flowchart, name).id(), 0})->route;
            QCOMPARE(route.back() - route.front(), QPointF(kColumnGap, 0));
        }
        const FlowchartNode& decide = nodeOf(flowchart, "Good?");
        QVERIFY(flowchart.connector({decide.id(), 1})->route.boundingRect().bottom() > decide.rect().bottom());
    }

    void aLowerExitReturnsJustBelowItsModuleWhateverRowItLeadsTo() {
        for (const int targetTop : {-180, 180}) {
            Model model = modelWith(R"("modules": [{"type": "dispose", "name": "Back"},
                {"type": "decide", "name": "Fork", "branches": [{}], "else": "Back", "at": [400, 0]}])");
            model.setFields(named(model, "Back").id,
                            {{"type", "dispose"}, {"name", "Back"}, {"at", QJsonArray{0, targetTop}}});
            const Flowchart flowchart = flowchartOf(model);
            const FlowchartNode& fork = nodeOf(flowchart, "Fork");
            const double lane = flowchart.connector({fork.id(), 1})->route.at(2).y();
            QVERIFY(lane > fork.rect().bottom() && lane < fork.rect().bottom() + kRowGap);
        }
    }

    void aLongChainWrapsIntoRows() {
        Model model;
        for (int i = 0; i < 12; ++i) {
            model.append(Kind::Module,
                         {{"type", "delay"}, {"name", QString::number(i)}, {"next", QString::number(i + 1)}});
        }
        const Flowchart flowchart = flowchartOf(model);
        QCOMPARE(nodeOf(flowchart, "5").position, QPointF(5 * kColumnPitch, 0));
        const QPointF second = nodeOf(flowchart, "6").position;
        QVERIFY(second.x() == 0 && second.y() > nodeOf(flowchart, "0").rect().bottom());
        QCOMPARE(nodeOf(flowchart, "11").position, second + QPointF(5 * kColumnPitch, 0));
    }

    void aChainWithABypassWrapsToo() {
        Model model;
        for (int i = 0; i < 12; ++i) {
            QJsonObject fields{{"type", "seize"}, {"name", QString::number(i)}, {"next", QString::number(i + 1)}};
            if (i == 0) {
                fields.insert("balked", "11");
            }
            model.append(Kind::Module, fields);
        }
        const Flowchart flowchart = flowchartOf(model);
        QCOMPARE(nodeOf(flowchart, "6").position.x(), 6 * kColumnPitch);
        QCOMPARE(nodeOf(flowchart, "7").position.x(), 0.0);
    }

    void aResourceLiesBelowTheMiddleOfItsUsers() {
        const Flowchart flowchart = flowchartOf(workshop());
        QCOMPARE(nodeOf(flowchart, "Drill").position,
                 nodeOf(flowchart, "Work").rect().bottomLeft() + QPointF(0, kRowGap));
    }

    void branchesKeepTheirOrderWhateverTheFileSays() {
        const Flowchart flowchart = flowchartOf(modelWith(R"("modules": [
            {"type": "dispose", "name": "B end"}, {"type": "dispose", "name": "A end"},
            {"type": "delay", "name": "B", "next": "B end"}, {"type": "delay", "name": "A", "next": "A end"},
            {"type": "decide", "name": "Fork", "branches": [{"next": "A"}], "else": "B"}])"));
        QVERIFY(nodeOf(flowchart, "A").position.y() < nodeOf(flowchart, "B").position.y());
        QVERIFY(nodeOf(flowchart, "A end").position.y() < nodeOf(flowchart, "B end").position.y());
    }

    void givenPositionsStayAndTheRestGoesBeside() {
        const Flowchart flowchart = flowchartOf(modelWith(R"("modules": [
            {"type": "create", "name": "In", "next": "Out", "at": [500, 300]}, {"type": "dispose", "name": "Out"}])"));
        QCOMPARE(nodeOf(flowchart, "In").position, QPointF(500, 300));
        QCOMPARE(nodeOf(flowchart, "Out").position, QPointF(500 + kColumnPitch, 300));
    }

    void nodesShowTheirKeySettings() {
        const Flowchart flowchart = flowchartOf(workshop());
        QCOMPARE(nodeOf(flowchart, "Work").text.settings, QStringList("TRIA(1, 3, 6) min"));
        QCOMPARE(nodeOf(flowchart, "Check").text.settings, (QStringList{"Pace * 2 min", "Staff"}));
        QCOMPARE(nodeOf(flowchart, "Good?").text.exitLabels, (QStringList{"90 %", "Else"}));
    }

    void everyTypeHasAnIconOfItsOwn() {
        QSet<QString> icons;
        for (const TypeSpec& type : moduleSpecs()) {
            QVERIFY2(QFile::exists(":/icons/" + iconNameOf(type) + ".svg"), qPrintable(type.type));
            icons.insert(iconNameOf(type));
        }
        QCOMPARE(icons.size(), std::ssize(moduleSpecs()));
        for (const Kind kind : kListedKinds) {
            icons.insert(iconNameOf(specOf(kind)));
        }
        QVERIFY(
            std::ranges::all_of(icons, [](const QString& name) { return QFile::exists(":/icons/" + name + ".svg"); }));
    }

    void theOtherTypesShowTheirSettingsAndExits_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* type, const QByteArray& keys, const char* text) {
            QTest::newRow(type) << "\"type\": \"" + QByteArray(type) + "\", " + keys << text;
        };
        row("create", R"("schedule": "Rush")", "Entity|By Rush");
        row("batch", R"("size": 4, "temporary": true, "timeout": 9)", "Temporary batch of 4|or after 9 min");
        row("separate", R"("copies": 2)", "2 copies|>Copy");
        row("clone", R"("clones": [{}, {"copies": 3}])", ">1 copy|>3 copies|>Original");
        row("match", R"("partners": [{"if": "Entity.Type == Big", "quantity": 2}, {}])", ">2 × Big|>Partner 2");
        row("search", R"("from": "Q", "lowest": "Due")", "In Q|Lowest Due|>Found|>Not found");
        row("remove", R"("from": "Q", "rank": "J")", "Rank J|from Q|>Removed");
        row("route", R"("sequence": true, "time": 2)", "By sequence|2 min|>Done");
        row("pick_station", R"("stations": [{"station": "A"}, {"station": "B"}])", "To A, B");
        row("read", R"("table": "Log", "columns": [{"to": "X", "column": "C"}])", "From Log|X = C|>End");
        row("seize", R"("resources": [{"resource": "R"}], "patience": 3)", "R|>Reneged");
        row("submodel", R"("submodel": "S", "exits": [{"port": "A"}, {"port": "B"}])", "Use of S|>A|>B");
    }

    void theOtherTypesShowTheirSettingsAndExits() {
        QFETCH(const QByteArray, keys);
        const Flowchart flowchart = flowchartOf(modelWith("\"modules\": [{" + keys + "}]"));
        const FlowchartNode& node = flowchart.nodes().front();
        QStringList lines = node.shape.showsSettings ? node.text.settings : QStringList();
        for (int exit = node.shape.firstLabelledExit; exit < std::ssize(node.exits); ++exit) {
            lines << '>' + node.text.exitLabels[exit];
        }
        QTEST(lines.join('|'), "text");
    }

    void flowsThatJumpsJoinAreInTheOrderOfTheirVisits() {
        const Flowchart flowchart = flowchartOf(routedShop());
        std::vector<std::pair<double, double>> places;
        for (const char* name : {"Arrive", "Saw", "Paint", "End"}) {
            places.emplace_back(nodeOf(flowchart, name).position.y(), nodeOf(flowchart, name).position.x());
        }
        QVERIFY(std::ranges::is_sorted(places));
        QCOMPARE(nodeOf(flowchart, "Blade").text.settings, (QStringList{"Shifts", "Jam"}));
    }

    void aPointAlongARouteGoesByLength() {
        const QPolygonF route(QList<QPointF>{{0, 0}, {30, 0}, {30, 10}});
        QCOMPARE(pointAlong(route, 0.5), QPointF(20, 0));
        QCOMPARE(pointAlong(route, 0.875), QPointF(30, 5));
        QCOMPARE(pointAlong(route, 1), QPointF(30, 10));
    }

    void thePictureFillsItsTargetAndStaysInside() {
        const FlowchartPicture picture(workshop());
        QImage image(1000, 600, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        const QRect target(100, 100, 800, 400);
        QPainter painter(&image);
        picture.paint(painter, target);
        painter.end();
        QRect inked;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                inked |= qAlpha(image.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        QVERIFY(target.contains(inked));
        QVERIFY(inked.width() > 0.95 * target.width());
        QVERIFY(FlowchartPicture(Model()).size().isEmpty());
    }

    void theMovesOfAnEntityPlayOneAfterAnother() {
        Tokens tokens;
        tokens.add({{.entity = 7, .exit = 0}, {.entity = 7, .exit = 1}});
        tokens.advance(Tokens::kSecondsPerMove / 4);
        QCOMPARE(tokens.all().at(7).moves.front().exit, 0);
        QCOMPARE(tokens.all().at(7).progress, 0.5);
        tokens.advance(Tokens::kSecondsPerMove / 2);
        QCOMPARE(tokens.all().at(7).moves.front().exit, 1);
        tokens.advance(Tokens::kSecondsPerMove);
        QVERIFY(tokens.all().empty());
    }

    void aFloodOfMovesIsBounded() {
        Tokens tokens;
        for (int i = 0; i < 20'000; ++i) {
            tokens.add({{.entity = 0, .exit = i}, {.entity = 1U + i}});
        }
        QCOMPARE(tokens.all().size(), Tokens::kMostTokens);
        QCOMPARE(tokens.all().at(0).moves.size(), Tokens::kMostPendingMoves);
        QCOMPARE(tokens.all().at(0).moves.back().exit, 19'999);
    }
};

QTEST_MAIN(FlowchartTest)
#include "flowchart_test.moc"
