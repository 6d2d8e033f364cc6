#include "engine/run/figures.h"

#include "engine/run/detail_figures.h"
#include "engine/run/row_list.h"
#include "engine/runtime/accounts.h"

namespace sojourn {
namespace {

using enum Dimension;
using enum Gauge::What;
using Owner = Gauge::Owner;

class FigureReader {
public:
    FigureReader(const RunState& run, std::vector<RowName>* names)
        : run_(run), program_(*run.program), rows_(run, names) {}

    std::vector<RowFigure> read() {
        for (int type = 0; type < std::ssize(program_.entityTypes); ++type) {
            readEntityType(type);
        }
        for (int queue = 0; queue < std::ssize(program_.queues); ++queue) {
            rows_.begin(RowKind::Queue, program_.queues[queue].name);
            rows_.addObserved(typeOf(Owner::Queue, WaitingTime), run_.queues[queue].waits, 0,
                              program_.clock.ticksPerUnit);
            addGauges(Owner::Queue, queue, {NumberWaiting, Balked, Reneged});
        }
        for (ResourceId id = 0; id < std::ssize(program_.resources); ++id) {
            readResource(id);
        }
        for (ResourceId id = 0; id < std::ssize(program_.resources); ++id) {
            for (int unit = 0; program_.resources[id].reportsUnits && unit < program_.resources[id].units; ++unit) {
                readUnit(id, unit);
            }
        }
        for (int meter = 0; meter < std::ssize(program_.meters); ++meter) {
            readMeter(meter);
        }
        for (int storage = 0; storage < std::ssize(run_.storages); ++storage) {
            rows_.begin(RowKind::Storage, program_.storages[storage]);
            rows_.addLevel({"number_stored", QT_TRANSLATE_NOOP("Engine", "Number stored")},
                           {&run_.storages[storage].inside});
            rows_.addObserved({"time_stored", QT_TRANSLATE_NOOP("Engine", "Time stored"), Time},
                              run_.storages[storage].times, 0, program_.clock.ticksPerUnit);
        }
        for (std::size_t i = 0; i < program_.records.size(); ++i) {
            readRecord(program_.records[i], run_.records[i]);
        }
        readUserStatistics();
        readSystem();
        return rows_.take();
    }

private:
    static RowType typeOf(Owner owner, Gauge::What what, Allocation allocation = Allocation::Other) {
        return rowTypeOf(gaugeOf(owner, what, allocation));
    }

    void addGauge(const RowType& type, GaugeRef ref) {
        if (ref.gauge->measure == Measure::TimeWeighted) {
            rows_.addLevel(type, levelOf(run_, ref));
        } else {
            rows_.addFinal(type, finalValueOf(run_, ref));
        }
    }

    void addGauges(Owner owner, int object, std::initializer_list<Gauge::What> figures) {
        for (const Gauge::What what : figures) {
            const Gauge& gauge = gaugeOf(owner, what);
            addGauge(rowTypeOf(gauge), {&gauge, object});
        }
    }

    void readEntityType(int type) {
        rows_.begin(RowKind::Entity, program_.entityTypes[type].name);
        const auto addDisposals = [&](Gauge::What total, Gauge::What part, int quantity, double unit) {
            const EntityTypeState::Observations& disposals = run_.entityTypes[type].disposals;
            rows_.addObserved(typeOf(Owner::Entity, total), disposals, quantity, unit);
            for (const Allocation allocation : kAllocations) {
                const int category = program_.categoryOf(allocation);
                rows_.addObserved(typeOf(Owner::Entity, part, allocation), disposals,
                                  category != kNone ? 2 * (category + 1) + quantity : kNone, unit);
            }
        };
        addDisposals(TotalTime, CategoryTime, 0, program_.clock.ticksPerUnit);
        addDisposals(TotalCost, CategoryCost, 1, program_.clock.ticksPerHour);
        addGauges(Owner::Entity, type, {Wip, NumberIn, NumberOut});
    }

    void readResource(ResourceId id) {
        const ResourceInfo& info = program_.resources[id];
        const ResourceState& resource = run_.resources[id];
        rows_.begin(RowKind::Resource, info.name);
        addGauges(Owner::Resource, id, {NumberBusy, NumberScheduled, Utilization});
        const Gauge& share = gaugeOf(Owner::Resource, ScheduledUtilization);
        const double atOneInstant = resource.busy > 0 ? resource.busy / resource.capacity : 0;
        const auto [busy, scheduled] = quotientOf(run_, {&share, id});
        rows_.addFinal(rowTypeOf(share), run_.now == run_.statisticsStart ? atOneInstant
                                         : busy > 0                       ? busy / scheduled.value_or(1)
                                                                          : 0);
        addGauges(Owner::Resource, id, {Overtime, NumberSeized, BusyCost, IdleCost, UsageCost});
        if (!info.failures.empty()) {
            addGauges(Owner::Resource, id, {NumberFailed});
            rows_.addFinal({"failures", QT_TRANSLATE_NOOP("Engine", "Failures")}, run_.downtime.care[id].failures);
        }
        for (int state = 0; state < std::ssize(info.states); ++state) {
            addStatePercent(info.states[state].name, resource.states, state);
        }
        for (int state = 0; state < std::ssize(info.states); ++state) {
            addOfState({"state_spells", QT_TRANSLATE_NOOP("Engine", "Spells of %1")}, info.states[state].name,
                       resource.states.totalAt(run_.now, state).spells);
        }
    }

    void addOfState(const RowType& type, const StateName& state, double value) {
        if (RowName* name = rows_.addFinal(type, value)) {
            name->category = state.name;
            name->label = {type.label, {state.label()}};
            name->isOfRareState = state.role == StateRole::Inactive || state.role == StateRole::Failed;
        }
    }

    void addStatePercent(const StateName& name, const StateClock& clock, int state) {
        addOfState({"state_percent", QT_TRANSLATE_NOOP("Engine", "Time in %1"), Percent}, name,
                   clock.percentAt(run_.statisticsStart, run_.now, state));
    }

    void readUnit(ResourceId id, int index) {
        const UnitState& unit = run_.downtime.care[id].units[index];
        const QString name = program_.resources[id].name + " #" + QString::number(index + 1);
        rows_.begin(RowKind::Unit, name);
        rows_.addFinal(typeOf(Owner::Resource, Utilization),
                       unit.states.percentAt(run_.statisticsStart, run_.now, static_cast<int>(StateRole::Busy)) / 100);
        rows_.addFinal({"number_seized", QT_TRANSLATE_NOOP("Engine", "Times seized")}, unit.seized);
        for (int role = 0; role < std::ssize(kAutomaticStateNames); ++role) {
            addStatePercent({kAutomaticStateNames[role], static_cast<StateRole>(role)}, unit.states, role);
        }
    }

    void readMeter(int index) {
        if (!program_.meters[index].isReported) {
            return;
        }
        const MeterState& meter = run_.meters[index];
        rows_.begin(RowKind::Module, program_.modules[program_.meters[index].module].name);
        for (const Gauge::What what : {TotalTime, WaitingTime, TotalCost}) {
            rows_.addObserved(typeOf(Owner::Module, what), meter.passages,
                              static_cast<int>(MeterState::quantityOf(what)), 1);
        }
        rows_.addFinal({"accumulated_time", QT_TRANSLATE_NOOP("Engine", "Time of all entities"), Time},
                       meter.passages.sum(MeterState::quantityOf(TotalTime)));
        rows_.addFinal({"accumulated_cost", QT_TRANSLATE_NOOP("Engine", "Cost of all entities"), Cost},
                       meter.passages.sum(MeterState::quantityOf(TotalCost)));
        addGauges(Owner::Module, index, {Wip, NumberIn, NumberOut});
    }

    void readRecord(const RecordInfo& info, const RecordState& record) {
        if (info.name.isEmpty()) {
            return;
        }
        rows_.begin(RowKind::Record, info.name);
        const RowType type =
            info.counts ? RowType{"count", QT_TRANSLATE_NOOP("Engine", "Count")}
                        : RowType{"value", QT_TRANSLATE_NOOP("Engine", "Value"), info.observesTime ? Time : Number};
        if (info.counts) {
            rows_.addFinal(type, record.count);
        } else {
            rows_.addObserved(type, record.observations, 0, 1);
        }
        addDetailRows(rows_, run_, info.detail, type);
    }

    void readUserStatistics() {
        const RowType average = {"value", QT_TRANSLATE_NOOP("Engine", "Time average")};
        int averages = 0;
        for (const StatisticInfo& statistic : program_.statistics) {
            if (statistic.average != kNone) {
                rows_.begin(RowKind::User, statistic.name);
                rows_.addLevel(average, {&run_.averages[averages++]});
                addDetailRows(rows_, run_, statistic.detail, average);
            }
        }
        for (; averages < std::ssize(run_.averages); ++averages) {
            rows_.begin(RowKind::User, program_.averageNames[averages]);
            rows_.addLevel(average, {&run_.averages[averages]});
        }
        for (std::size_t i = 0; i < program_.statistics.size(); ++i) {
            const StatisticInfo& statistic = program_.statistics[i];
            rows_.begin(RowKind::User, statistic.name);
            if (statistic.isOutput) {
                rows_.addFinal({"value", QT_TRANSLATE_NOOP("Engine", "Value at the end")}, run_.outputs[i]);
            } else if (statistic.frequency != kNone) {
                addFrequencyRows(rows_, run_, statistic);
            } else if (const Gauge* gauge = statistic.gauge.gauge) {
                const RowType type = {"value", gauge->label, gauge->dimension};
                if (statistic.record != kNone) {
                    rows_.addObserved(type, run_.records[statistic.record].observations, 0, 1);
                } else {
                    addGauge(type, statistic.gauge);
                }
                addDetailRows(rows_, run_, statistic.detail, type);
            }
        }
    }

    void readSystem() {
        static const QString kSystem = "System";
        rows_.begin(RowKind::System, kSystem);
        rows_.addFinal({"end_time", QT_TRANSLATE_NOOP("Engine", "End time"), Time}, program_.clock.inUnits(run_.now));
        addGauges(Owner::System, 0, {NumberIn, NumberOut});
        const Costs costs = costsAt(run_, run_.now);
        rows_.addFinal(typeOf(Owner::System, TotalCost), costs.total());
        rows_.addFinal({"holding_cost", QT_TRANSLATE_NOOP("Engine", "Holding cost"), Cost}, costs.holding);
        rows_.addFinal(typeOf(Owner::System, BusyCost), costs.busy);
        rows_.addFinal(typeOf(Owner::System, IdleCost), costs.idle);
        rows_.addFinal(typeOf(Owner::System, UsageCost), costs.usage);
        for (const Allocation allocation : kAllocations) {
            rows_.addFinal(typeOf(Owner::System, CategoryCost, allocation), costs.category[indexOf(allocation)]);
        }
    }

    const RunState& run_;
    const Program& program_;
    RowList rows_;
};

}  // namespace

std::vector<RowFigure> figuresOf(const Replication& replication, std::vector<RowName>* names) {
    return FigureReader(replication.state(), names).read();
}

}  // namespace sojourn
