#include "engine/model/measures.h"

#include <algorithm>

namespace sojourn {
namespace {

using enum Gauge::Owner;
using enum Gauge::What;
using enum Measure;
using enum Dimension;

void addCategories(std::vector<Gauge>& all) {
    using enum Allocation;
    const std::vector<Gauge> costs = {
        {Entity, CategoryCost, "value_added_cost", "VACost", QT_TRANSLATE_NOOP("Engine", "Value-added cost"), Observed,
         Cost, ValueAdded},
        {Entity, CategoryCost, "non_value_added_cost", "NVACost", QT_TRANSLATE_NOOP("Engine", "Non-value-added cost"),
         Observed, Cost, NonValueAdded},
        {Entity, CategoryCost, "transfer_cost", "TranCost", QT_TRANSLATE_NOOP("Engine", "Transfer cost"), Observed,
         Cost, Transfer},
        {Entity, CategoryCost, "wait_cost", "WaitCost", QT_TRANSLATE_NOOP("Engine", "Wait cost"), Observed, Cost, Wait},
        {Entity, CategoryCost, "other_cost", "OtherCost", QT_TRANSLATE_NOOP("Engine", "Other cost"), Observed, Cost,
         Other}};
    all.insert(all.end(), {{Entity, CategoryTime, "value_added_time", "VATime",
                            QT_TRANSLATE_NOOP("Engine", "Value-added time"), Observed, Time, ValueAdded},
                           {Entity, CategoryTime, "non_value_added_time", "NVATime",
                            QT_TRANSLATE_NOOP("Engine", "Non-value-added time"), Observed, Time, NonValueAdded},
                           {Entity, CategoryTime, "transfer_time", "TranTime",
                            QT_TRANSLATE_NOOP("Engine", "Transfer time"), Observed, Time, Transfer},
                           {Entity, CategoryTime, "wait_time", "WaitTime", QT_TRANSLATE_NOOP("Engine", "Wait time"),
                            Observed, Time, Wait},
                           {Entity, CategoryTime, "other_time", "OtherTime", QT_TRANSLATE_NOOP("Engine", "Other time"),
                            Observed, Time, Other}});
    for (Gauge cost : costs) {
        all.push_back(cost);
        cost.owner = System;
        cost.measure = Final;
        all.push_back(cost);
    }
}

void addCounts(std::vector<Gauge>& all) {
    for (const Gauge::Owner owner : {Entity, Module}) {
        all.push_back({owner, Wip, "wip", "WIP", QT_TRANSLATE_NOOP("Engine", "Work in process"), TimeWeighted});
    }
    for (const Gauge::Owner owner : {Entity, Module, System}) {
        all.push_back({owner, NumberIn, "number_in", "NumberIn", QT_TRANSLATE_NOOP("Engine", "Number in")});
        all.push_back({owner, NumberOut, "number_out", "NumberOut", QT_TRANSLATE_NOOP("Engine", "Number out")});
    }
    for (const Gauge::Owner owner : {Resource, System}) {
        all.push_back(
            {owner, BusyCost, "busy_cost", "BusyCost", QT_TRANSLATE_NOOP("Engine", "Busy cost"), Final, Cost});
        all.push_back(
            {owner, IdleCost, "idle_cost", "IdleCost", QT_TRANSLATE_NOOP("Engine", "Idle cost"), Final, Cost});
        all.push_back(
            {owner, UsageCost, "usage_cost", "UsageCost", QT_TRANSLATE_NOOP("Engine", "Usage cost"), Final, Cost});
    }
}

}  // namespace

const std::vector<Gauge>& gauges() {
    static const std::vector<Gauge> kAll = [] {
        std::vector<Gauge> all = {
            {Queue, WaitingTime, "waiting_time", "WaitingTime", QT_TRANSLATE_NOOP("Engine", "Waiting time"), Observed,
             Time},
            {Queue, NumberWaiting, "number_waiting", "NumberInQueue", QT_TRANSLATE_NOOP("Engine", "Number waiting"),
             TimeWeighted},
            {Queue, Balked, "balked", "Balked", QT_TRANSLATE_NOOP("Engine", "Balked")},
            {Queue, Reneged, "reneged", "Reneged", QT_TRANSLATE_NOOP("Engine", "Reneged")},
            {Queue, RenegedShare, "reneged_share", "RenegedShare", QT_TRANSLATE_NOOP("Engine", "Share that reneged"),
             Final, Share},
            {Resource, Utilization, "utilization", "Utilization", QT_TRANSLATE_NOOP("Engine", "Utilization"),
             TimeWeighted, Share},
            {Resource, NumberBusy, "number_busy", "NumberBusy", QT_TRANSLATE_NOOP("Engine", "Number busy"),
             TimeWeighted},
            {Resource, NumberScheduled, "number_scheduled", "NumberScheduled",
             QT_TRANSLATE_NOOP("Engine", "Number scheduled"), TimeWeighted},
            {Resource, ScheduledUtilization, "scheduled_utilization", "ScheduledUtilization",
             QT_TRANSLATE_NOOP("Engine", "Scheduled utilization"), Final, Share},
            {Resource, Overtime, "overtime", "Overtime", QT_TRANSLATE_NOOP("Engine", "Overtime"), Final, Time},
            {Resource, NumberSeized, "number_seized", "NumberSeized", QT_TRANSLATE_NOOP("Engine", "Units seized")},
            {Resource, NumberFailed, "number_failed", "NumberFailed", QT_TRANSLATE_NOOP("Engine", "Number failed"),
             TimeWeighted},
            {Entity, TotalTime, "total_time", "TotalTime", QT_TRANSLATE_NOOP("Engine", "Total time"), Observed, Time},
            {Entity, TotalCost, "total_cost", "TotalCost", QT_TRANSLATE_NOOP("Engine", "Total cost"), Observed, Cost},
            {Module, TotalTime, "total_time", "TotalTimePerEntity", QT_TRANSLATE_NOOP("Engine", "Time for each entity"),
             Observed, Time},
            {Module, WaitingTime, "wait_time", "WaitTimePerEntity",
             QT_TRANSLATE_NOOP("Engine", "Wait time for each entity"), Observed, Time},
            {Module, TotalCost, "total_cost", "TotalCostPerEntity", QT_TRANSLATE_NOOP("Engine", "Cost for each entity"),
             Observed, Cost},
            {System, TotalCost, "total_cost", "TotalCost", QT_TRANSLATE_NOOP("Engine", "Total cost"), Final, Cost},
        };
        addCategories(all);
        addCounts(all);
        return all;
    }();
    return kAll;
}

const Gauge& gaugeOf(Gauge::Owner owner, Gauge::What what, Allocation allocation) {
    return *std::ranges::find_if(gauges(), [&](const Gauge& gauge) {
        return gauge.owner == owner && gauge.what == what && gauge.allocation == allocation;
    });
}

}  // namespace sojourn
