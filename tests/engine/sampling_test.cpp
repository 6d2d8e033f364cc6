#include "engine/random/distributions.h"
#include "engine/runtime/event_list.h"
#include "engine/runtime/wait_line.h"
#include "engine/statistics/half_width.h"
#include "engine/statistics/tally.h"

#include <QTest>

#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <set>

using namespace sojourn;

namespace {

struct Law {
    const char* name;
    Distribution distribution;
    std::vector<double> parameters;
    double (*cdf)(double);
};

double normalCdf(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

double poissonCdf(double mean, double k) {
    double sum = 0;
    for (int i = 0; i <= k; ++i) {
        sum += std::exp(i * std::log(mean) - mean - std::lgamma(i + 1));
    }
    return sum;
}

std::vector<Law> laws() {
    using enum Distribution;
    return {
        {"EXPO", Exponential, {3}, [](double x) { return 1 - std::exp(-x / 3); }},
        {"UNIF", Uniform, {2, 8}, [](double x) { return (x - 2) / 6; }},
        {"TRIA",
         Triangular,
         {1, 3, 8},
         [](double x) { return x < 3 ? (x - 1) * (x - 1) / 14 : 1 - (8 - x) * (8 - x) / 35; }},
        {"NORM", Normal, {10, 2}, [](double x) { return normalCdf((x - 10) / 2); }},
        {"LOGN",
         Lognormal,
         {10, 5},
         [](double x) { return normalCdf((std::log(x / 10) + std::log(1.25) / 2) / std::sqrt(std::log(1.25))); }},
        {"ERLA", Erlang, {2, 3}, [](double x) { return 1 - poissonCdf(x / 2, 2); }},
        {"long ERLA", Erlang, {1, 40}, [](double x) { return 1 - poissonCdf(x, 39); }},
        {"GAMM", Gamma, {2, 4}, [](double x) { return 1 - poissonCdf(x / 2, 3); }},
        {"small GAMM", Gamma, {2, 0.5}, [](double x) { return std::erf(std::sqrt(x / 2)); }},
        {"WEIB", Weibull, {4, 2}, [](double x) { return 1 - std::exp(-x * x / 16); }},
        {"BETA", Beta, {2, 3}, [](double x) { return x * x * (6 - 8 * x + 3 * x * x); }},
        {"small BETA", Beta, {0.5, 0.5}, [](double x) { return 2 * std::asin(std::sqrt(x)) / std::numbers::pi; }},
        {"POIS", Poisson, {4}, [](double k) { return poissonCdf(4, k); }},
        {"DISC", Discrete, {0.2, 1, 0.7, 2, 1, 5}, [](double x) { return x < 2   ? 0.2
                                                                         : x < 5 ? 0.7
                                                                                 : 1; }},
        {"CONT",
         Continuous,
         {0.1, 0, 0.5, 2, 1, 10},
         [](double x) { return x < 2 ? 0.1 + 0.2 * x : 0.5 + (x - 2) / 16; }},
        {"bounded JOHN",
         Johnson,
         {1, 2, 4, 3},
         [](double x) { return normalCdf(1 + 2 * std::log((x - 3) / (7 - x))); }},
        {"unbounded JOHN", Johnson, {1, -2, 4, 3}, [](double x) { return normalCdf(1 + 2 * std::asinh((x - 3) / 4)); }},
    };
}

std::vector<double> draws(Generator generator, Distribution distribution, const std::vector<double>& parameters,
                          std::size_t count) {
    const std::array<std::uint64_t, 1> keys = {10};
    RandomStreams random(generator, keys, 1, 1);
    std::vector<double> values(count);
    sampleMany(distribution, parameters, random, 0, values);
    return values;
}

/// The Kolmogorov-Smirnov statistic at 500 of the sample's points. It passes 1.95 in one sample of a thousand.
double distance(std::vector<double> values, double (*cdf)(double)) {
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    double largest = 0;
    for (std::size_t i = 0; i < values.size(); i += values.size() / 500) {
        const auto atMost = static_cast<double>(std::ranges::upper_bound(values, values[i]) - values.begin());
        largest = std::max(largest, std::abs(atMost / count - cdf(values[i])));
    }
    return largest * std::sqrt(count);
}

}  // namespace

class SamplingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySamplerFollowsItsDistribution() {
        for (const Generator generator : {Generator::PerPlace, Generator::Arena}) {
            for (const Law& law : laws()) {
                QVERIFY2(distance(draws(generator, law.distribution, law.parameters, 100'000), law.cdf) < 1.95,
                         law.name);
            }
        }
        QVERIFY(distance(draws(Generator::PerPlace, Distribution::Poisson, {250}, 100'000),
                         [](double k) { return poissonCdf(250, k); }) < 1.95);
    }

    // The ziggurat's tail and wedges are too rare for the test above, so equally likely cells are counted, and the
    // tail.
    void theZigguratIsRightInItsEdgesAndTails() {
        constexpr std::size_t kCount = 4'000'000;
        constexpr std::size_t kCells = 2000;
        for (const Law& law : {laws()[0], laws()[3]}) {
            std::vector<double> seen(kCells);
            double inTail = 0;
            for (const double value : draws(Generator::PerPlace, law.distribution, law.parameters, kCount)) {
                const double share = law.cdf(value);
                seen[std::min(static_cast<std::size_t>(share * kCells), kCells - 1)] += 1;
                inTail += share > 1 - 5e-5 ? 1 : 0;
            }
            constexpr double kExpected = static_cast<double>(kCount) / kCells;
            const double chiSquared = std::accumulate(seen.begin(), seen.end(), 0.0, [](double sum, double n) {
                return sum + (n - kExpected) * (n - kExpected) / kExpected;
            });
            QVERIFY2(std::abs(chiSquared - kCells) < 4 * std::sqrt(2.0 * kCells), law.name);
            QVERIFY2(std::abs(inTail - 200) < 4 * std::sqrt(200), law.name);
        }
    }

    void arenasGeneratorGivesItsKnownNumbers() {
        Mrg32k3a first(10, 1);
        for (const double expected :
             {0.2925952358310598, 0.35931737714866513, 0.23680101224561467, 0.05839682746365203}) {
            QCOMPARE(first.uniform(), expected);
        }
        QCOMPARE(Mrg32k3a(10, 2).uniform(), 0.101871308681842);
    }

    void batchesStayBetweenTwentyAndForty() {
        Tally tally(true);
        for (int i = 1; i <= 16 * 40 + 32 * 3 + 5; ++i) {
            tally.observe(i);
        }
        const std::vector<double> means = tally.batches().means();
        QCOMPARE(means.size(), 23U);
        QCOMPARE(means.front(), 16.5);
        QCOMPARE(means.back(), 22 * 32 + 16.5);
        QVERIFY(std::isnan(batchHalfWidth(means, StudentT::Exact)));
    }

    void halfWidthsUseStudentsT() {
        const std::vector<double> values = {2, 3};
        QVERIFY(std::abs(halfWidth(values, StudentT::Exact) - 12.7062047 / 2) < 1e-7);
        QCOMPARE(halfWidth(values, StudentT::Tabled), 12.706 / 2);
        QVERIFY(std::isnan(halfWidth(std::span(values).first(1), StudentT::Exact)));
    }

    void eventsComeInOrderOfTimeThenOfScheduling() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            PlaceStream random(seed);
            const std::array<std::function<double()>, 5> gaps = {
                [&] { return random.exponential(); }, [&] { return std::floor(4 * random.uniform()); },
                [&] { return std::exp(30 * random.uniform()); },
                [&] { return random.uniform() < 0.01 ? 1e12 : random.uniform(); },
                [&] { return random.uniform() < 0.5 ? 0.0 : 5.0; }};
            const std::size_t population = std::size_t{2} << (seed % 12);
            EventList list;
            std::multimap<double, std::uint32_t> expected;
            double now = 0;
            for (std::uint32_t id = 0; id < 20'000 || !expected.empty(); ++id) {
                if (id < 20'000 &&
                    (expected.empty() || random.uniform() < (expected.size() < population ? 0.8 : 0.3))) {
                    const double time = now + gaps[seed % gaps.size()]();
                    list.push({time, id});
                    expected.emplace(time, id);
                    continue;
                }
                QVERIFY(!list.isEmpty());
                QCOMPARE(list.front().subject, expected.begin()->second);
                if (random.uniform() < 0.9) {
                    now = list.front().time;
                    list.pop();
                    expected.erase(expected.begin());
                }
            }
            QVERIFY(list.isEmpty());
        }
    }

    void waitersComeInOrderOfRankThenOfJoining() {
        PlaceStream random(1);
        WaitLine line;
        std::set<std::pair<double, std::uint64_t>> expected;
        for (std::uint64_t ticket = 0; ticket < 20'000; ++ticket) {
            if (expected.empty() || random.uniform() < 0.51) {
                const double rank = std::floor(3 * random.uniform()) - 1;
                line.push({rank, ticket});
                expected.emplace(rank, ticket);
            } else {
                QCOMPARE(line.firstFew(3).back().ticket,
                         std::next(expected.begin(), std::min<std::ptrdiff_t>(std::ssize(expected), 3) - 1)->second);
                QCOMPARE(line.take().ticket, expected.extract(expected.begin()).value().second);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SamplingTest)
#include "sampling_test.moc"
