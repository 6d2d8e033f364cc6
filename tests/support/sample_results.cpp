#include "tests/support/sample_results.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>

namespace sojourn::testing {
namespace {

constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

RowName utilizationOf(const QString& resource) {
    return {RowKind::Resource, resource, "utilization", {}, "Utilization", Measure::TimeWeighted, Dimension::Share};
}

Model drillPress(const QString& part, const QString& drill) {
    Model model;
    model.setFields(model.header().id, {{"name", "Drill press"}, {"description", "One machine and its queue."}});
    model.append(Kind::Resource, {{"name", drill}});
    model.append(Kind::Module, {{"type", "create"}, {"name", "Arrive"}, {"entity", part}, {"next", "Bore"}});
    const QJsonArray seized = {QJsonObject{{"resource", drill}}};
    model.append(Kind::Module, {{"type", "process"}, {"name", "Bore"}, {"resources", seized}, {"next", "Leave"}});
    model.append(Kind::Module, {{"type", "dispose"}, {"name", "Leave"}});
    return model;
}

}  // namespace

Series sampleSeries(int minutes, const QStringList& resources, const QStringList& queues) {
    Series series = {.units = "minutes", .costs = {{}}};
    std::vector<float> busy;
    std::vector<float> idle;
    for (int minute = 1; minute <= minutes; ++minute) {
        const double time = minute;
        series.ends.push_back(time);
        idle.push_back(minute % 4 == 0 ? 1 : 0);
        busy.push_back(1 - idle.back());
        Costs costs = {.holding = 0.75 * time, .busy = 2.25 * time, .idle = 0.5 * time};
        costs.category[indexOf(Allocation::ValueAdded)] = 2 * time;
        costs.category[indexOf(Allocation::Wait)] = time;
        series.costs.push_back({time, costs});
    }
    for (const QString& name : resources) {
        series.resources.push_back({name,
                                    {{{"Idle", StateRole::Idle}, idle, 25},
                                     {{"Busy", StateRole::Busy}, busy, 75},
                                     {{"Failed", StateRole::Failed}, std::vector<float>(minutes), 0}}});
    }
    for (const QString& name : queues) {
        const std::vector<float> length(minutes, static_cast<float>(series.queues.size() + 1));
        series.queues.push_back({name, length, length});
        if (minutes >= 7) {
            series.queues.back().peak[6] += 9;
        }
    }
    return series;
}

Results sampleResults(const QString& part, const QString& drill) {
    using enum RowKind;
    using enum Measure;
    using enum Dimension;
    Results results = {.model = drillPress(part, drill), .units = "minutes", .replications = 10, .seed = 4711};
    results.length = 480;
    results.series = std::make_shared<Series>(sampleSeries(480, {drill}));
    results.statistics = {
        {{Entity, part, "total_time", {}, "Total time", Observed, Time}, 12.3456, 0.789, 1.5, 40.25, 12345},
        {{Entity, part, "transfer_time", {}, "Transfer time", Observed, Time}, 0, 0, 0, 0, 12345},
        {{Queue, "Line", "waiting_time", {}, "Waiting time", Observed, Time}, 0, 0, 0, 0, 12345},
        {utilizationOf(drill), 0.75, 0.0126, 0, 1},
        {{Record, "Scrap", "value", {}, "Value", Observed, Number}, kNone, kNone, kNone, kNone, 0},
        {{System, "System", "number_out", {}, "Number out", Final, Number}, 1234.6, 21.4},
        {{System, "System", "total_cost", {}, "Total cost", Final, Cost}, 1680, 33.333},
    };
    for (Statistic& row : results.statistics) {
        row.values.assign(results.replications, row.mean);
    }
    return results;
}

void addUtilizations(Results& results, const QStringList& names) {
    for (const QString& name : names) {
        results.statistics.push_back({utilizationOf(name), 0.5, 0.01, 0, 1});
    }
    std::ranges::stable_sort(results.statistics, {}, &Statistic::kind);
}

void addBreakdowns(Results& results, const QString& name, int hours) {
    const auto add = [&](RowName row, double mean, double halfWidth) {
        row.kind = RowKind::Record;
        row.name = name;
        results.statistics.push_back({row, mean, halfWidth});
    };
    for (const auto& [key, title, factor] :
         {std::tuple("period_value", "Value", 1), {"period_p90", "90th percentile", 2}}) {
        for (int hour = 0; hour < hours; ++hour) {
            const QString day = hours > 24 ? QString("Day %1 ").arg(hour / 24 + 1) : QString();
            const double scale = hour == 2 ? kNone : factor;
            add({.statistic = key,
                 .category = day + QString::asprintf("%02d:00", hour % 24),
                 .dimension = Dimension::Time,
                 .axis = Axis::Period,
                 .title = title,
                 .from = 60.0 * hour,
                 .to = 60.0 * (hour + 1)},
                scale * (hour + 0.5), scale * 0.25);
        }
    }
    constexpr double kEndless = std::numeric_limits<double>::infinity();
    for (const auto& [label, from, to, percent] : {std::tuple("under 0", -kEndless, 0.0, 0),
                                                   {"0 to 5", 0, 5, 50},
                                                   {"5 to 10", 5, 10, 30},
                                                   {"10 to 15", 10, 15, 15},
                                                   {"over 15", 15, kEndless, 5}}) {
        add({.statistic = "histogram",
             .category = label,
             .dimension = Dimension::Percent,
             .axis = Axis::Bin,
             .title = "Share",
             .from = from,
             .to = to},
            percent, percent / 5.0);
    }
    for (const auto& [label, percent] : {std::pair("Full", 25), {"Empty", 75}}) {
        add({.statistic = "frequency_percent",
             .category = label,
             .dimension = Dimension::Percent,
             .axis = Axis::Category,
             .title = "Share of time"},
            percent, 2);
        add({.statistic = "frequency_spells", .category = label, .axis = Axis::Category, .title = "Spells"}, 7, kNone);
    }
    std::ranges::stable_sort(results.statistics, {}, &Statistic::kind);
}

QStringList numbered(const QString& name, int count) {
    QStringList names;
    for (int number = 1; number <= count; ++number) {
        names << name + ' ' + QString::number(number);
    }
    return names;
}

}  // namespace sojourn::testing
