#include "widgets/schedule/day_plan.h"

#include "engine/model/problem.h"

#include <algorithm>
#include <cmath>

namespace sojourn::timetable {
namespace {

constexpr double kNoise = 1e-7;

QString hourText(double hour) {
    const auto minutes = std::llround(hour * 60);
    return QString::asprintf("%02lld:%02lld", minutes / 60, minutes % 60);
}

/// A list may go on past midnight once, as shifts from 06:00, 14:00, 22:00 and 02:00 do.
void unwrap(std::vector<Slot>& times, double day) {
    for (std::size_t i = 0; i < times.size(); ++i) {
        Slot& slot = times[i];
        const double written = slot.start;
        if (i > 0 && slot.start <= times[i - 1].start) {
            slot.start += day;
            if (slot.start <= times[i - 1].start || slot.start >= times.front().start + day) {
                Paste::refuse(Paste::tr("The times are not in order: %1 follows %2. If they are durations, put the "
                                        "heading \"Duration\" above them.")
                                  .arg(hourText(written), hourText(times[i - 1].start)));
            }
        }
        if (slot.end) {
            slot.end = *slot.end + (slot.start - written) + (*slot.end <= written ? day : 0);
        }
    }
}

/// Times at even steps, such as the opening hours one by one, stop one step after the last. Others last round the
/// clock.
double endOfLast(const std::vector<Slot>& times, double cycle) {
    const double round = times.front().start + cycle;
    if (times.size() < 3) {
        return round;
    }
    const double step = times[1].start - times[0].start;
    const auto isUneven = [&](const Slot& a, const Slot& b) { return std::abs(b.start - a.start - step) > kNoise; };
    const bool isSeries = step <= 2 && std::ranges::adjacent_find(times, isUneven) == times.end();
    return isSeries ? std::min(times.back().start + step, round) : round;
}

}  // namespace

void Paste::refuse(const QString& cause) {
    throw Failure("bad_paste", cause);
}

Pasted dayPlan(std::vector<Slot> times, const std::vector<QJsonValue>& values, const Clock& clock) {
    const double day = clock.day / clock.hour;
    // "24:00" at the foot of a list may only close the day, so it must not start a second one unnoticed.
    const double latest = std::ranges::max(times, {}, &Slot::start).start;
    if (latest >= day && times.front().start < day && (times.size() < 2 || times[times.size() - 2].start < day) &&
        (latest == day || day < 24)) {
        Paste::refuse(Paste::tr("A row starts at %1, when the day of %2 hours is over. Give the time at which each "
                                "value starts.")
                          .arg(hourText(latest), QString::number(day)));
    }
    const double cycle = (std::floor(latest / day + kNoise) + 1) * day;
    unwrap(times, day);

    Rows late;  // Those from the end of the cycle on belong at its start.
    Rows rows;
    double reached = 0;
    const auto addUpTo = [&](double end, const QJsonValue& value) {
        for (const auto& [target, stop] : {std::pair{&rows, std::min(end, cycle)}, {&late, end}}) {
            if (stop > reached + kNoise) {
                target->push_back({value, tidy((stop - reached) * clock.hour)});
                reached = stop;
            }
        }
    };
    bool hasGaps = false;
    reached = times.front().start;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const bool isLast = i + 1 == times.size();
        const double next = isLast ? times.front().start + cycle : times[i + 1].start;
        double end = times[i].end.value_or(isLast ? endOfLast(times, cycle) : next);
        if (end > next + kNoise) {
            Paste::refuse(Paste::tr("The row from %1 overlaps the one from %2. Give the total for each time instead.")
                              .arg(hourText(std::fmod(times[i].start, cycle)), hourText(std::fmod(next, cycle))));
        }
        // 08:00-08:59 means the whole hour.
        end = times[i].end && std::lround(end * 60) % 5 == 4 ? std::min(end + 1.0 / 60, next) : end;
        hasGaps = hasGaps || end < next - kNoise;
        addUpTo(end, values[i]);
        addUpTo(next, 0);
    }
    late.insert(late.end(), rows.begin(), rows.end());
    if (hasGaps) {
        return {late, Paste::tr("The hours that were left out are 0.")};
    }
    return {late, times.front().start > 0 ? Paste::tr("The last value goes on past midnight.") : QString()};
}

}  // namespace sojourn::timetable
