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

/// In hours from the start of the cycle.
struct Shift {
    double start = 0;
    double end = 0;
    bool isOpen = false;  ///< No end was given, so it yields to the next.
    QJsonValue value;
};

/// A list may go on past midnight once, as shifts from 06:00, 14:00, 22:00 and 02:00 do.
void unwrap(Day& day, double hours) {
    for (std::size_t i = 0; i < day.size(); ++i) {
        Slot& slot = day[i].slot;
        const double written = slot.start;
        if (const double previous = i > 0 ? day[i - 1].slot.start : -1; written <= previous) {
            slot.start += hours;
            if (slot.start <= previous || slot.start >= day.front().slot.start + hours) {
                Paste::refuse(Paste::tr("The times are not in order: %1 follows %2. If they are durations, put the "
                                        "heading \"Duration\" above them.")
                                  .arg(hourText(written), hourText(std::fmod(previous, hours))));
            }
        }
        if (slot.end) {
            // 08:00-08:59 means the whole hour.
            const double lastMinute = std::lround(*slot.end * 60) % 5 == 4 ? 1.0 / 60 : 0;
            slot.end = *slot.end + lastMinute + (slot.start - written) + (*slot.end <= written ? hours : 0);
        }
    }
}

/// Times at even steps, such as the opening hours one by one, stop one step after the last. Others go round the clock.
double endOfLast(const Day& day, double cycle) {
    constexpr double kLongestStep = 2;
    const double round = day.front().slot.start + cycle;
    if (day.size() < 3) {
        return round;
    }
    const double step = day[1].slot.start - day[0].slot.start;
    const auto isUneven = [&](const TimedValue& a, const TimedValue& b) {
        return std::abs(b.slot.start - a.slot.start - step) > kNoise;
    };
    const bool isSeries = step <= kLongestStep && std::ranges::adjacent_find(day, isUneven) == day.end();
    return isSeries ? std::min(day.back().slot.start + step, round) : round;
}

void addShifts(std::vector<Shift>& shifts, Day day, double offset, double cycle, const DayClock& clock) {
    unwrap(day, clock.day / clock.hour);
    const double latestEnd = endOfLast(day, cycle);
    for (const auto& [slot, value] : day) {
        shifts.push_back({offset + slot.start, offset + slot.end.value_or(latestEnd), !slot.end, value});
    }
}

Pasted layOut(const std::vector<Shift>& shifts, double cycle, const DayClock& clock) {
    Rows late;  // Those from the end of the cycle on belong at its start.
    Rows rows;
    double reached = shifts.front().start;
    const auto addUpTo = [&](double end, const QJsonValue& value) {
        for (const auto& [target, stop] : {std::pair{&rows, std::min(end, cycle)}, {&late, end}}) {
            if (stop > reached + kNoise) {
                target->push_back({value, tidy((stop - reached) * clock.hour)});
                reached = stop;
            }
        }
    };
    bool hasGaps = false;
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        const Shift& shift = shifts[i];
        const double next = i + 1 < shifts.size() ? shifts[i + 1].start : shifts.front().start + cycle;
        if (next <= shift.start || (!shift.isOpen && shift.end > next + kNoise)) {
            const double hours = clock.day / clock.hour;
            Paste::refuse(Paste::tr("The row from %1 overlaps the one from %2. Give the total for each time instead.")
                              .arg(hourText(std::fmod(shift.start, hours)), hourText(std::fmod(next, hours))));
        }
        hasGaps = hasGaps || shift.end < next - kNoise;
        addUpTo(std::min(shift.end, next), shift.value);
        addUpTo(next, 0);
    }
    const bool wraps = !late.empty();
    late.insert(late.end(), rows.begin(), rows.end());
    if (hasGaps) {
        return {late, Paste::tr("The hours that were left out are 0.")};
    }
    return {late, wraps ? Paste::tr("The last value goes on past midnight.") : QString()};
}

}  // namespace

void Paste::refuse(const QString& cause) {
    throw Failure("bad_paste", cause);
}

Pasted dayPlan(Day day, const DayClock& clock) {
    const double hours = clock.day / clock.hour;
    const double last = day.back().slot.start;
    // "24:00" at the foot of a list may only close the day, so it must not start a second one unnoticed.
    if (std::abs(last - hours) < kNoise || (last > hours && last < 24)) {
        Paste::refuse(Paste::tr("A row starts at %1, when the day of %2 hours is over. Give the time at which each "
                                "value starts.")
                          .arg(hourText(last), QString::number(hours)));
    }
    const double cycle = (std::floor(last / hours + kNoise) + 1) * hours;
    std::vector<Shift> shifts;
    addShifts(shifts, std::move(day), 0, cycle, clock);
    return layOut(shifts, cycle, clock);
}

Pasted weekPlan(const std::map<int, Day>& days, const DayClock& clock) {
    const double hours = clock.day / clock.hour;
    std::vector<Shift> shifts;
    for (const auto& [index, day] : days) {
        addShifts(shifts, day, index * hours, hours, clock);
    }
    const Pasted plan = layOut(shifts, 7 * hours, clock);
    return {merged(plan.rows), (Paste::tr("Read as a week from Monday 00:00.") + ' ' + plan.reading).trimmed()};
}

}  // namespace sojourn::timetable
