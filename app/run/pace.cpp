#include "app/run/pace.h"

#include "engine/runtime/replication.h"

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

/// The mean gap in a short trial, leaving out the longest, which may be the wait for the first arrival or a night.
double typicalGap(const Program& program) {
    constexpr int kTrialMoves = 400;
    std::vector<double> gaps;
    try {
        Replication trial(program, 1);
        for (int move = 0; move < kTrialMoves && !trial.isFinished(); ++move) {
            const double before = trial.state().now;
            std::uint64_t oneMove = 1;
            trial.advance(kInfinity, oneMove);
            gaps.push_back(trial.state().now - before);
        }
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the run itself will meet and report it
    }
    std::ranges::sort(gaps);
    gaps.resize(gaps.size() - (gaps.size() + 19) / 20);
    const double gap = meanOf(gaps);
    return gap > 0 ? gap : program.clock.ticksPerUnit;
}

}  // namespace

Pace::Pace(const Program& program) : ticksPerEvent_(typicalGap(program)) {}

double Pace::ticksPerSecond(double speed, double gap) const {
    constexpr double kLongestWaitInEvents = 8;
    const double eventsPerSecond = 0.3 * std::pow(10, speed * (2.25 + 1.75 * speed));
    return eventsPerSecond * std::max(ticksPerEvent_, gap / kLongestWaitInEvents);
}

}  // namespace sojourn
