#include "app/run/run_controller.h"

#include "engine/results/results_text.h"
#include "tests/support/random_models.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// A controller, and what it has last said.
struct Listener {
    Listener() {
        QObject::connect(&controller, &RunController::snapshotTaken,
                         [this](const Snapshot& taken) { snapshot = taken; });
        QObject::connect(&controller, &RunController::finished, [this](auto given) { results = std::move(given); });
        QObject::connect(&controller, &RunController::failed,
                         [this](const Problem& problem) { failure = problem.code; });
    }

    RunController controller;
    Snapshot snapshot;
    std::shared_ptr<const Results> results;
    QString failure;
};

}  // namespace

class RunControllerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepIsOneEventWithItsMoves() {
        const Sketch sketch = Sketch("'resources': [{'name': 'Desk'}]")
                                  .flow("A", "'first': 2, 'per_arrival': 3", {process(units("Desk"), "5")});
        Listener run;
        run.controller.load(compiled(sketch.model()));
        run.controller.step();
        QTRY_COMPARE(run.snapshot.events, 1U);
        QCOMPARE(run.snapshot.time, 2);
        QCOMPARE(run.snapshot.moves.size(), 3U);
        QCOMPARE(run.snapshot.modules[1].waiting, 2);
        QCOMPARE(run.snapshot.modules[1].delayed, 1);
        QCOMPARE(run.snapshot.resources[0].state.name, "Busy");
        run.controller.step();
        QTRY_COMPARE(run.snapshot.time, 7);
        QCOMPARE(run.controller.state(), RunController::State::Paused);
    }

    void anyMixOfOrdersGivesTheResultsOfAPlainRun() {
        const Sketch sketch = randomSketch(1, "'length': 30000, 'replications': 5");
        Listener run;
        run.controller.load(compiled(sketch.model()));
        run.controller.setSpeed(1);
        QRandomGenerator random(1);
        const std::array orders = {&RunController::run, &RunController::pause, &RunController::step};
        for (int i = 0; i < 40; ++i) {
            (run.controller.*orders[random.bounded(3)])();
            QTest::qWait(random.bounded(20));
        }
        run.controller.fastForward();
        QTRY_VERIFY_WITH_TIMEOUT(run.results != nullptr, 60'000);
        QCOMPARE(resultsJson(*run.results), resultsJson(sketch.run()));
        QCOMPARE(run.results->series->ends.back(), 30'000);
        QCOMPARE(run.controller.state(), RunController::State::Idle);
    }

    void aRunThatWouldNeverEndCanBeStoppedAndAnotherBegun() {
        Listener run;
        run.controller.load(
            compiled(Sketch("'run': {'length': 1e14, 'replications': 4}").flow("A", "'interval': 1", {}).model()));
        run.controller.fastForward();
        QTRY_VERIFY(run.snapshot.time > 0);
        run.controller.stop();
        QCOMPARE(run.controller.state(), RunController::State::Idle);
        run.controller.load(compiled(Sketch().flow("A", "'first': 4", {delay("1 / (TNOW - 4)")}).model()));
        run.controller.run();
        QTRY_COMPARE_WITH_TIMEOUT(run.failure, "division_by_zero", 60'000);
        QCOMPARE(run.snapshot.time, 4);
        QVERIFY(run.results == nullptr);
    }
};

QTEST_GUILESS_MAIN(RunControllerTest)
#include "run_controller_test.moc"
