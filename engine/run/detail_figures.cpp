#include "engine/run/detail_figures.h"

#include "engine/runtime/measuring/details.h"

namespace sojourn {
namespace {

struct AxisPlace {
    Axis axis = Axis::None;
    QString category;
    double from = 0;
    double to = 0;
};

QString numberText(double number) {
    return QString::number(number, 'g', 12);
}

double quotient(double sum, double divisor) {
    return divisor > 0 ? sum / divisor : kNoValue;
}

void setPlace(RowName& name, const AxisPlace& place, Message title, Message shownCategory = {}) {
    name.axis = place.axis;
    name.category = place.category;
    name.from = place.from;
    name.to = place.to;
    name.label = {"%1, %2", {title, shownCategory.isEmpty() ? Message(place.category) : std::move(shownCategory)}};
    name.title = std::move(title);
}

/// The time of day, where the periods repeat after whole days.
AxisPlace placeOfPeriod(const Clock& clock, const DetailInfo& info, int period) {
    constexpr int kMinutesInDay = 24 * 60;
    AxisPlace place = {
        Axis::Period, {}, clock.inUnits(info.period * period), clock.inUnits(info.period * (period + 1))};
    const double minutes = snappedToWhole(info.period / clock.ticksPerHour * 60);
    if (!info.repeats || minutes != std::floor(minutes) || std::fmod(minutes * info.periods, kMinutesInDay) != 0) {
        place.category = numberText(place.from) + " to " + numberText(place.to);
        return place;
    }
    const auto start = static_cast<qint64>(minutes) * period;
    const QString day =
        minutes * info.periods > kMinutesInDay ? "Day " + QString::number(start / kMinutesInDay + 1) + ' ' : QString();
    place.category = day + QString::asprintf("%02d:%02d", static_cast<int>(start % kMinutesInDay / 60),
                                             static_cast<int>(start % 60));
    return place;
}

/// Adds a row for each period after the warm-up. `complete` gives the row's title, and may change its name.
void addByPeriod(RowList& rows, const RunState& run, int detail, const RowType& type, auto valueOf, auto complete) {
    const DetailInfo& info = run.program->details[detail];
    for (int period = 0; period < info.periods; ++period) {
        if (!info.repeats && info.period * (period + 1) <= run.program->settings.warmup) {
            continue;
        }
        if (RowName* name = rows.addFinal(type, valueOf(run.details[detail].periods[period], period))) {
            setPlace(*name, placeOfPeriod(run.program->clock, info, period), complete(*name));
        }
    }
}

Message namePercentile(RowName& name, double percentage) {
    name.statistic += numberText(percentage);
    return {QT_TRANSLATE_NOOP("Engine", "Percentile %1"), {percentage}};
}

void addPercentiles(RowList& rows, const RunState& run, int detail, Dimension dimension) {
    const DetailInfo& info = run.program->details[detail];
    const bool isCounted = info.of == DetailInfo::Of::Record;
    const std::vector<double> whole = run.details[detail].spread.quantiles.at(info.percentiles, isCounted);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if (RowName* name = rows.addFinal({"p", nullptr, dimension}, whole[i])) {
            name->label = namePercentile(*name, info.percentiles[i]);
        }
    }
}

void addPeriodPercentiles(RowList& rows, const RunState& run, int detail, Dimension dimension) {
    const DetailInfo& info = run.program->details[detail];
    std::vector<std::vector<double>> values;
    for (const DetailState::Period& period : run.details[detail].periods) {
        values.push_back(period.spread.quantiles.at(info.percentiles, info.of == DetailInfo::Of::Record));
    }
    for (std::size_t i = 0; i < info.percentiles.size(); ++i) {
        addByPeriod(
            rows, run, detail, {"period_p", nullptr, dimension},
            [&](const DetailState::Period& /*period*/, int index) { return values[index][i]; },
            [&](RowName& name) { return namePercentile(name, info.percentiles[i]); });
    }
}

void addHistogram(RowList& rows, const DetailInfo& info, const Spread& spread) {
    const auto edge = [&](int bin) {
        return bin < 0           ? -kInfinity
               : bin > info.bins ? kInfinity
                                 : info.binsFrom + (info.binsTo - info.binsFrom) * bin / info.bins;
    };
    for (int bin = 0; bin < std::ssize(spread.bins); ++bin) {
        if (RowName* name = rows.addFinal({"histogram", nullptr, Dimension::Percent},
                                          100 * quotient(spread.bins[bin], spread.weight))) {
            const double from = edge(bin - 1);
            const double to = edge(bin);
            const QString category = bin == 0          ? "< " + numberText(to)
                                     : bin > info.bins ? "> " + numberText(from)
                                                       : numberText(from) + " to " + numberText(to);
            setPlace(*name, {Axis::Bin, category, from, to}, QT_TRANSLATE_NOOP("Engine", "Histogram"));
        }
    }
}

QString categoryName(const FrequencyInfo& info, std::size_t category) {
    return category < info.categories.size() ? info.categories[category].name : "Out of range";
}

}  // namespace

void addDetailRows(RowList& rows, const RunState& run, int detail, const RowType& type) {
    if (detail == kNone) {
        return;
    }
    const DetailInfo& info = run.program->details[detail];
    const auto shareUnder = [](const Spread& spread) { return quotient(spread.underThreshold, spread.weight); };
    const Message limit = QString::number(info.threshold.value_or(0), 'g', 5);
    const Message shareTitle(
        QT_TRANSLATE_NOOP("Engine", "Share at or under %1"),
        {type.dimension == Dimension::Time ? Message("%1 %2", {limit, run.program->clock.unitsLabel}) : limit});
    // A period that is cut short counts as one, so that the counts of the periods add up.
    const bool isCount = info.of == DetailInfo::Of::Gauge
                             ? !quotientOf(run, info.gauge).divisor
                             : info.of == DetailInfo::Of::Record && run.program->records[info.index].counts;
    addPercentiles(rows, run, detail, type.dimension);
    if (RowName* name = info.threshold ? rows.addFinal({"share_under", nullptr, Dimension::Share},
                                                       shareUnder(run.details[detail].spread))
                                       : nullptr) {
        name->label = shareTitle;
    }
    addHistogram(rows, info, run.details[detail].spread);

    addByPeriod(
        rows, run, detail, {"period_value", nullptr, type.dimension},
        [&](const DetailState::Period& period, int /*index*/) {
            return quotient(period.totals.front(),
                            isCount ? std::ceil(snappedToWhole(period.totals.back())) : period.totals.back());
        },
        [&](RowName& /*name*/) { return Message(type.label); });
    addPeriodPercentiles(rows, run, detail, type.dimension);
    if (info.threshold) {
        addByPeriod(
            rows, run, detail, {"period_share_under", nullptr, Dimension::Share},
            [&](const DetailState::Period& period, int /*index*/) { return shareUnder(period.spread); },
            [&](RowName& /*name*/) { return Message(shareTitle); });
    }
}

void addFrequencyRows(RowList& rows, const RunState& run, const StatisticInfo& statistic) {
    const FrequencyInfo& info = run.program->frequencies[statistic.frequency];
    const StateClock& clock = run.frequencies[statistic.frequency];
    const auto isIncluded = [&](int category) {
        return category < std::ssize(info.categories) && !info.categories[category].isExcluded;
    };
    const double included = includedTime(run, statistic.frequency);
    const auto addAll = [&](const RowType& type, auto valueOf) {
        for (int category = 0; category <= std::ssize(info.categories); ++category) {
            if (RowName* name = rows.addFinal(type, valueOf(category, clock.totalAt(run.now, category)))) {
                setPlace(*name, {Axis::Category, categoryName(info, category)}, type.label,
                         category == std::ssize(info.categories) ? Message(QT_TRANSLATE_NOOP("Engine", "Out of range"))
                                                                 : Message());
            }
        }
    };
    using Total = StateClock::Total;
    addAll({"frequency_percent", QT_TRANSLATE_NOOP("Engine", "Share of the time"), Dimension::Percent},
           [&](int category, Total /*total*/) { return clock.percentAt(run.statisticsStart, run.now, category); });
    addAll(
        {"frequency_restricted_percent", QT_TRANSLATE_NOOP("Engine", "Share of the included time"), Dimension::Percent},
        [&](int category, Total total) {
            return isIncluded(category) ? 100 * quotient(total.time, included) : kNoValue;
        });
    addAll({"frequency_spells", QT_TRANSLATE_NOOP("Engine", "Spells")},
           [](int /*category*/, Total total) { return total.spells; });
    addAll(
        {"frequency_mean_time", QT_TRANSLATE_NOOP("Engine", "Mean spell"), Dimension::Time},
        [&](int /*category*/, Total total) { return run.program->clock.inUnits(quotient(total.time, total.spells)); });

    for (std::size_t category = 0; statistic.detail != kNone && category < info.categories.size(); ++category) {
        addByPeriod(
            rows, run, statistic.detail, {"period_frequency_", nullptr, Dimension::Percent},
            [&](const DetailState::Period& period, int /*index*/) {
                return 100 * quotient(period.totals[category], period.totals.back());
            },
            [&](RowName& name) {
                name.statistic += QString::number(category + 1);
                return Message(QT_TRANSLATE_NOOP("Engine", "Time in %1"), {info.categories[category].name});
            });
    }
}

}  // namespace sojourn
