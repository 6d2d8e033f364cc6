#include "engine/results/results_text.h"
#include "engine/run/experiment.h"
#include "engine/run/watched_run.h"
#include "tests/support/random_models.h"
#include "tests/support/replications.h"

#include <QJsonArray>
#include <QTest>

#include <cmath>
#include <numeric>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kShortRun = "'length': 300, 'warmup': 20";

double sumOver(const Results& results, const QString& prefix, const QStringList& parts, const QString& suffix) {
    double sum = 0;
    for (const QString& part : parts) {
        sum += mean(results, QString(prefix).append(part).append(suffix));
    }
    return sum;
}

Sketch queueing(const QString& runKeys) {
    return Sketch("'run': {" + runKeys + "}, 'resources': [{'name': 'Server', 'busy_cost': 60}]")
        .flow("Job", "'interval': 'EXPO(1)'", {process(units("Server"), "EXPO(0.5)")});
}

}  // namespace

class ReplicationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBooksBalanceAndTimesAddUp() {
        const QStringList categories = {"value_added", "non_value_added", "transfer", "wait", "other"};
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const Results results =
                randomSketch(seed, kShortRun + (seed % 5 == 0 ? ", 'compatibility': 'arena'" : "")).run();
            const QByteArray which = QByteArray::number(quint64{seed});
            const double total = mean(results, "system/System/total_cost");
            QVERIFY2(total > 0 &&
                         areClose(total, sumOver(results, "system/System/", categories + QStringList("idle"), "_cost")),
                     which);
            QVERIFY2(areClose(mean(results, "system/System/busy_cost"),
                              sumOver(results, "resource/", {"A", "B", "C"}, "/busy_cost")),
                     which);
            QVERIFY2(row(results, "resource/B/number_busy").max <= 2 && row(results, "resource/B/number_busy").min >= 0,
                     which);
            QVERIFY2(areClose(100, sumOver(results, "resource/A/state_percent/", {"Idle", "Busy"}, "")), which);
            if (row(results, "entity/T1/total_time").count > 0) {
                QVERIFY2(areClose(mean(results, "entity/T1/total_time"),
                                  sumOver(results, "entity/T1/", categories, "_time")),
                         which);
            }
        }
    }

    // A state set that nobody uses changes no rule, but keeps every step off the specialised path.
    void theSpecialisedStepsGiveWhatTheGeneralOnesDo() {
        for (std::uint64_t seed = 0; seed < 120; seed += 3) {
            const Model plain = randomSketch(seed, kShortRun).model();
            Model general = plain;
            general.append(Kind::StateSet,
                           {{"name", "S"}, {"states", QJsonArray{QJsonObject{{"name", "Idle"}, {"when", "idle"}}}}});
            for (const Object& resource : plain.objects(Kind::Resource)) {
                general.setFields(resource.id, withValueAt(resource.fields, {"state_set"}, "S"));
            }
            const auto isSpecialised = [](const Step& step) {
                return std::holds_alternative<PlainSeizeStep>(step.action);
            };
            const auto fast = compiled(plain);
            const auto slow = compiled(general);
            QVERIFY(std::ranges::any_of(fast->steps, isSpecialised) &&
                    std::ranges::none_of(slow->steps, isSpecialised));
            QCOMPARE(resultsJson(runAll(fast)), resultsJson(runAll(slow)));
        }
    }

    void resultsDoNotDependOnTheThreads() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Sketch sketch = randomSketch(seed, kShortRun + ", 'replications': 23");
            QCOMPARE(resultsJson(sketch.run(7)), resultsJson(sketch.run(1)));
        }
    }

    void theLowestReplicationThatFailsIsReported() {
        const Sketch sketch = Sketch("'run': {'replications': 50}")
                                  .flow("A", "'interval': 1, 'max_arrivals': 'MX(1, 100000 * (NREP = 3))'",
                                        {delay("1e6"), delay("1 / (NREP < 3)")});
        try {
            sketch.run(8);
            QFAIL("The run did not fail.");
        } catch (const Failure& failure) {
            QVERIFY2(QByteArray(failure.what()).contains("replication 3,"), failure.what());
        }
    }

    void copyingWatchingAndSteppingChangeNoBit() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const auto program = compiled(randomSketch(seed, kShortRun).model());
            const QByteArray expected = bitsOf(finished(Replication(*program, 1)));
            WatchedRun watched(*program);
            watched.setAnimated(true);
            for (int step = 0; step < 100; ++step) {
                watched.step();
            }
            QVERIFY(!watched.takeSnapshot().moves.empty());
            Replication checkpoint = watched.replication();
            checkpoint.setObserver(nullptr);
            while (!watched.replication().isFinished()) {
                std::uint64_t moves = 7;
                watched.advance(watched.time() + 1.3 * program->clock.ticksPerUnit, moves);
            }
            QCOMPARE(bitsOf(watched.replication()), expected);
            QCOMPARE(bitsOf(finished(checkpoint)), expected);
        }
    }

    void aPlaceDrawsTheSameWhateverElseIsInTheModel() {
        const auto drawn = [](Sketch sketch, const QString& keys) {
            return row(sketch.flow("A", "'interval': 'EXPO(1)', 'max_arrivals': 500", {delay("EXPO(2)", keys)}).run(),
                       "entity/A/other_time")
                .values;
        };
        const QString run = "'run': {'replications': 2}";
        const std::vector<double> alone = drawn(Sketch(run), {});
        QVERIFY(alone[0] != alone[1]);
        QCOMPARE(drawn(Sketch(run).flow("B", "'interval': 'EXPO(1)', 'max_arrivals': 9", {delay("EXPO(2)")}), {}),
                 alone);
        QCOMPARE(drawn(Sketch(run), "'name': 'Renamed', 'stream': 'a 1'"), alone);
        QVERIFY(drawn(Sketch(run), "'name': 'Renamed'") != alone);
        QVERIFY(drawn(Sketch("'run': {'replications': 2, 'seed': 2}"), {})[0] != alone[0]);
    }

    void placesThatGiveOneNumberShareThatStream() {
        const Results shared =
            Sketch().flow("A", {}, {record("a", "UNIF(0, 1, 7)"), record("b", "UNIF(0, 1, 7)")}).run();
        const Results alone = Sketch().flow("B", "'per_arrival': 2", {record("both", "UNIF(0, 1, 7)")}).run();
        QCOMPARE(mean(shared, "record/a/value") + mean(shared, "record/b/value"), 2 * mean(alone, "record/both/value"));
    }

    // M/M/1 at load 0.5 waits 0.5 on average. Of 200 intervals of 95%, 190 ± 3.1 should hold that.
    void halfWidthsCoverTheTrueMean() {
        for (const QString run : {"'length': 2000, 'warmup': 50, 'replications': 5", "'length': 10000, 'warmup': 50"}) {
            double given = 0;
            double covering = 0;
            for (int seed = 1; seed <= 200; ++seed) {
                const Results results = queueing(run + ", 'seed': " + QString::number(seed)).run();
                const Statistic& wait = row(results, "queue/Job 1.Queue/waiting_time");
                given += std::isnan(wait.halfWidth) ? 0 : 1;
                covering += std::abs(wait.mean - 0.5) <= wait.halfWidth ? 1 : 0;
            }
            QVERIFY(given > 170 && covering / given > 0.89 && covering < given);
        }
        QVERIFY(std::isnan(row(queueing("'length': 200").run(), "queue/Job 1.Queue/waiting_time").halfWidth));
    }

    void memoryFollowsTheMostAliveAtOnce() {
        const auto program = compiled(queueing("'length': 500000").model());
        const Replication replication = finished(Replication(*program, 1));
        QCOMPARE(static_cast<double>(replication.state().entities.size()),
                 replication.state().entityTypes[0].inside.max());
    }

    // Each asks for under half of the pool, and at most two are ever inside, so nobody waits.
    void requestsOfCountlessSizesDoNotPileUp() {
        const auto program = compiled(Sketch("'resources': [{'name': 'Pool', 'capacity': 2000000}], 'queues': "
                                             "[{'name': 'A 1.Queue', 'overtaking': true}]")
                                          .flow("A", "'interval': 1, 'max_arrivals': 20000",
                                                {process(units("Pool", "Entity.SerialNumber"), "1.5")})
                                          .model());
        const Replication replication = finished(Replication(*program, 1));
        QCOMPARE(replication.state().resources[0].seized, 20'000.0 * 20'001 / 2);
        QCOMPARE(replication.state().queues[0].waits.max(), 0);
        QVERIFY(replication.state().lanes.size() < 100);
    }

    void theSeriesAreBoundedAndAgreeWithTheResults() {
        const Results results = runAll(compiled(queueing("'length': 100000").model()), {.series = true});
        const Series& series = *results.series;
        QVERIFY(series.ends.size() >= 512 && series.ends.size() <= 1024 && series.costs.size() <= 1100);
        QCOMPARE(series.ends.back(), 100'000);
        QCOMPARE(std::ranges::max(series.queues[0].peak), row(results, "queue/Job 1.Queue/number_waiting").max);
        const std::vector<float>& busy = series.resources[0].states[1].share;
        const double busyShare = std::accumulate(busy.begin(), busy.end(), 0.0) / static_cast<double>(busy.size());
        QVERIFY(std::abs(busyShare - mean(results, "resource/Server/utilization")) < 1e-6);
        QCOMPARE(series.costs.back().costs.total(), mean(results, "system/System/total_cost"));
    }
};

QTEST_GUILESS_MAIN(ReplicationTest)
#include "replication_test.moc"
