#include "engine/file/model_file.h"
#include "tests/support/features.h"
#include "tests/support/laws.h"
#include "tests/support/replications.h"
#include "tests/support/runs.h"

#include <QFile>
#include <QScopeGuard>
#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

std::vector<Feature> allFeatures() {
    std::vector<Feature> features;
    for (const std::vector<Feature>& some : {downtimeFeatures(), seizingFeatures(), flowFeatures()}) {
        features.insert(features.end(), some.begin(), some.end());
    }
    return features;
}

/// SOJOURN_PAIR_MODELS asks for a longer search.
int modelsOfEachPair() {
    return std::max(2, qEnvironmentVariableIntValue("SOJOURN_PAIR_MODELS"));
}

using Pair = std::array<const Feature*, 2>;

QByteArray modelOf(const Pair& pair, quint32 seed) {
    Recipe recipe(seed);
    recipe.runKeys += "'seed': " + QString::number(seed + 1);
    const bool isSwapped = recipe.byChance();
    pair[isSwapped ? 1 : 0]->addTo(recipe);
    pair[isSwapped ? 0 : 1]->addTo(recipe);
    return recipe.cook();
}

/// Runs one move at a time, and checks the laws after each event. Gives which of the features had an effect.
std::array<bool, 2> runChecked(Replication& replication, const Pair& pair, std::uint64_t movesBeforeCopy) {
    const RunState& run = replication.state();
    const QByteArray expected = bitsOf(finished(replication));
    std::array<bool, 2> hasShown{};
    ChangeCheck changes;
    for (std::uint64_t made = 0; !replication.isFinished(); ++made) {
        std::uint64_t moves = 1;
        replication.advance(kInfinity, moves);
        if (made == movesBeforeCopy) {
            require(bitsOf(finished(replication)) == expected, "A copy goes on to the same results.");
        }
        if (!replication.isBetweenEvents()) {
            continue;
        }
        changes.check(run);
        checkEntities(run);
        replication.inspect(checkUnits);
        checkBooks(run);
        if (!pair[0]->mixesEntities && !pair[1]->mixesEntities) {
            checkLives(run);
        }
        hasShown = {hasShown[0] || pair[0]->shows(run), hasShown[1] || pair[1]->shows(run)};
    }
    require(bitsOf(replication) == expected, "A run of single moves gives the same results.");
    return hasShown;
}

/// The calls end at ties, between them, and in the middle of events.
void runInPieces(const Program& program, const QByteArray& expected) {
    Replication replication(program, 1);
    for (double time = 0; !replication.isFinished();) {
        std::uint64_t moves = 7;
        const Replication::Stop stop = replication.advance(time * program.clock.ticksPerUnit, moves);
        time += stop == Replication::Stop::ReachedTime ? 1.5 : 0;
    }
    require(bitsOf(replication) == expected, "A run that is cut at times gives the same results.");
}

}  // namespace

class FeaturePairsTest : public QObject {
    Q_OBJECT

    const std::vector<Feature> features_ = allFeatures();
    QMap<QString, int> modelsWithEffect_;

    /// Gives what went wrong, or nothing.
    QString faultOf(const Pair& pair, const QByteArray& model, quint32 seed) {
        double time = 0;
        try {
            const auto program = compiled(parseModel(model));
            Replication replication(*program, 1);
            const auto noteTime = qScopeGuard([&] { time = program->clock.inUnits(replication.state().now); });
            const std::array<bool, 2> hasShown = runChecked(replication, pair, 20 + seed % 97);
            runInPieces(*program, bitsOf(replication));
            modelsWithEffect_[pair[0]->name] += hasShown[0] ? 1 : 0;
            modelsWithEffect_[pair[1]->name] += hasShown[1] ? 1 : 0;
        } catch (const std::exception& error) {
            return "At " + QString::number(time) + ": " + error.what();
        }
        return {};
    }

private Q_SLOTS:
    void theLawsHold_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        for (int first = 0; first < std::ssize(features_); ++first) {
            for (int second = first + 1; second < std::ssize(features_); ++second) {
                QTest::newRow(qPrintable(features_[first].name + " with " + features_[second].name)) << first << second;
            }
        }
    }

    // A model that fails or crashes is left in the working folder.
    void theLawsHold() {
        constexpr int kSeedsOfPair = 100'000;
        QFETCH(const int, first);
        QFETCH(const int, second);
        const Pair pair = {&features_[first], &features_[second]};
        for (int i = 0; i < modelsOfEachPair(); ++i) {
            const auto seed = static_cast<quint32>((first * std::ssize(features_) + second) * kSeedsOfPair + i);
            const QByteArray model = modelOf(pair, seed);
            QFile file("pair-" + QString::number(seed) + ".sojourn");
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(model) == model.size());
            const QString fault = faultOf(pair, model, seed);
            QVERIFY2(fault.isEmpty(), qPrintable(file.fileName() + ": " + fault));
            file.remove();
        }
    }

    void eachFeatureHadAnEffectInMostOfItsModels() {
        const int models = static_cast<int>(features_.size() - 1) * modelsOfEachPair();
        QStringList idle;
        for (const Feature& feature : features_) {
            if (const int count = modelsWithEffect_[feature.name]; count < models * 2 / 3) {
                idle += feature.name + ": " + QString::number(count) + " of " + QString::number(models);
            }
        }
        QVERIFY2(idle.isEmpty(), qPrintable(idle.join("; ")));
    }
};

QTEST_GUILESS_MAIN(FeaturePairsTest)
#include "feature_pairs_test.moc"
