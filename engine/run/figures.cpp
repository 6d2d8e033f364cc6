#include "engine/run/figures.h"

#include "engine/runtime/accounts.h"

namespace sojourn {
namespace {

using enum Dimension;

/// Fewer than these do not give batch means that can be trusted.
constexpr std::int64_t kFewestObservations = 320;
constexpr double kShortestTimeInUnits = 5;

struct RowType {
    const char* key;
    const char* label;
    Dimension dimension = Number;
};

constexpr ByAllocation<RowType> kTimeRows = {
    {{"value_added_time", QT_TRANSLATE_NOOP("Engine", "Value-added time"), Time},
     {"non_value_added_time", QT_TRANSLATE_NOOP("Engine", "Non-value-added time"), Time},
     {"transfer_time", QT_TRANSLATE_NOOP("Engine", "Transfer time"), Time},
     {"wait_time", QT_TRANSLATE_NOOP("Engine", "Wait time"), Time},
     {"other_time", QT_TRANSLATE_NOOP("Engine", "Other time"), Time}}};
constexpr ByAllocation<RowType> kCostRows = {
    {{"value_added_cost", QT_TRANSLATE_NOOP("Engine", "Value-added cost"), Cost},
     {"non_value_added_cost", QT_TRANSLATE_NOOP("Engine", "Non-value-added cost"), Cost},
     {"transfer_cost", QT_TRANSLATE_NOOP("Engine", "Transfer cost"), Cost},
     {"wait_cost", QT_TRANSLATE_NOOP("Engine", "Wait cost"), Cost},
     {"other_cost", QT_TRANSLATE_NOOP("Engine", "Other cost"), Cost}}};
constexpr RowType kTotalCost = {"total_cost", QT_TRANSLATE_NOOP("Engine", "Total cost"), Cost};
constexpr RowType kBusyCost = {"busy_cost", QT_TRANSLATE_NOOP("Engine", "Busy cost"), Cost};
constexpr RowType kIdleCost = {"idle_cost", QT_TRANSLATE_NOOP("Engine", "Idle cost"), Cost};
constexpr RowType kUsageCost = {"usage_cost", QT_TRANSLATE_NOOP("Engine", "Usage cost"), Cost};
constexpr RowType kNumberIn = {"number_in", QT_TRANSLATE_NOOP("Engine", "Number in")};
constexpr RowType kNumberOut = {"number_out", QT_TRANSLATE_NOOP("Engine", "Number out")};

class FigureReader {
public:
    FigureReader(const Replication& replication, std::vector<RowName>* names)
        : replication_(replication),
          run_(replication.state()),
          program_(*run_.program),
          names_(names),
          duration_(run_.now - run_.statisticsStart) {}

    std::vector<RowFigure> read() {
        for (std::size_t i = 0; i < program_.entityTypes.size(); ++i) {
            begin(RowKind::Entity, program_.entityTypes[i].name);
            readEntityType(run_.entityTypes[i]);
        }
        for (std::size_t i = 0; i < program_.queues.size(); ++i) {
            begin(RowKind::Queue, program_.queues[i].name);
            readQueue(run_.queues[i]);
        }
        for (ResourceId id = 0; id < std::ssize(program_.resources); ++id) {
            begin(RowKind::Resource, program_.resources[id].name);
            readResource(id);
            readStates(program_.resources[id], run_.resources[id].states);
        }
        for (std::size_t i = 0; i < program_.records.size(); ++i) {
            begin(RowKind::Record, program_.records[i].name);
            readRecord(program_.records[i], run_.records[i]);
        }
        readUserStatistics();
        readSystem();
        return std::move(figures_);
    }

private:
    void begin(RowKind kind, const QString& name) {
        kind_ = kind;
        name_ = &name;
    }

    void add(const RowType& type, Measure measure, const RowFigure& figure, const StateName* state = nullptr) {
        figures_.push_back(figure);
        if (names_ != nullptr) {
            const Message label = state != nullptr ? Message(type.label, {state->label()}) : Message(type.label);
            const bool isRare =
                state != nullptr && (state->role == StateRole::Inactive || state->role == StateRole::Failed);
            names_->push_back({kind_, *name_, type.key, state != nullptr ? state->name : QString(), label, measure,
                               type.dimension, isRare});
        }
    }

    void addFinal(const RowType& type, double value) { add(type, Measure::Final, {value}); }

    /// Divides by `unit`. The mean of equal values is exactly that value, whatever the sum's rounding.
    RowFigure figure(double mean, double min, double max, const Batches* batches, double unit) const {
        RowFigure figure = {std::clamp(mean, min, max) / unit + 0.0, min / unit + 0.0, max / unit + 0.0};
        if (batches != nullptr && program_.settings.replications == 1) {
            figure.halfWidth = min == max ? 0 : batchHalfWidth(batches->means(), program_.rules.studentT) / unit;
        }
        return figure;
    }

    /// With `quantity` kNone, every observation was 0.
    template <std::size_t Groups, std::size_t Width>
    void addObserved(const RowType& type, const Tallies<Groups, Width>& tallies, int quantity, double unit) {
        RowFigure result = {kNoValue};
        const std::size_t index = std::max(quantity, 0);
        const Batches* batches = tallies.count() >= kFewestObservations ? &tallies.batches(index) : nullptr;
        if (tallies.count() > 0) {
            const double mean = tallies.sum(index) / static_cast<double>(tallies.count());
            result = quantity != kNone ? figure(mean, tallies.min(index), tallies.max(index), batches, unit)
                                       : figure(0, 0, 0, batches, unit);
        }
        result.count = tallies.count();
        add(type, Measure::Observed, result);
    }

    RowFigure averageOf(const Level& level, double unit = 1) const {
        const bool isLongEnough =
            level.changes() >= kFewestObservations && program_.clock.inUnits(duration_) >= kShortestTimeInUnits;
        const double mean = duration_ > 0 ? level.areaAt(run_.now) / duration_ : level.value();
        return figure(mean, level.min(), level.max(), isLongEnough ? &level.batches() : nullptr, unit);
    }

    void readEntityType(const EntityTypeState& type) {
        const auto addDisposals = [&](const RowType& total, const ByAllocation<RowType>& parts, int quantity,
                                      double unit) {
            addObserved(total, type.disposals, quantity, unit);
            for (const Allocation allocation : kAllocations) {
                const int category = program_.categoryOf(allocation);
                addObserved(parts[indexOf(allocation)], type.disposals,
                            category != kNone ? 2 * (category + 1) + quantity : kNone, unit);
            }
        };
        addDisposals({"total_time", QT_TRANSLATE_NOOP("Engine", "Total time"), Time}, kTimeRows, 0,
                     program_.clock.ticksPerUnit);
        addDisposals(kTotalCost, kCostRows, 1, program_.clock.ticksPerHour);
        add({"wip", QT_TRANSLATE_NOOP("Engine", "Work in process")}, Measure::TimeWeighted, averageOf(type.inside));
        addFinal(kNumberIn, type.in());
        addFinal(kNumberOut, static_cast<double>(type.out));
    }

    void readQueue(const QueueState& queue) {
        addObserved({"waiting_time", QT_TRANSLATE_NOOP("Engine", "Waiting time"), Time}, queue.waits, 0,
                    program_.clock.ticksPerUnit);
        add({"number_waiting", QT_TRANSLATE_NOOP("Engine", "Number waiting")}, Measure::TimeWeighted,
            averageOf(queue.length));
        // No module has a way to leave a queue unserved.
        addFinal({"balked", QT_TRANSLATE_NOOP("Engine", "Balked")}, 0);
        addFinal({"reneged", QT_TRANSLATE_NOOP("Engine", "Reneged")}, 0);
    }

    void readResource(ResourceId id) {
        const ResourceState& resource = run_.resources[id];
        const double capacity = resource.capacity;
        const RowFigure busy = averageOf(resource.busyLevel);
        const RowFigure scheduled =
            resource.capacityVaries ? averageOf(resource.scheduled) : RowFigure{capacity, capacity, capacity};
        add({"number_busy", QT_TRANSLATE_NOOP("Engine", "Number busy")}, Measure::TimeWeighted, busy);
        add({"number_scheduled", QT_TRANSLATE_NOOP("Engine", "Number scheduled")}, Measure::TimeWeighted, scheduled);
        add({"utilization", QT_TRANSLATE_NOOP("Engine", "Utilization"), Share}, Measure::TimeWeighted,
            resource.capacityVaries ? averageOf(resource.utilization)
                                    : averageOf(resource.busyLevel, std::max(capacity, 1.0)));
        addFinal({"scheduled_utilization", QT_TRANSLATE_NOOP("Engine", "Scheduled utilization"), Share},
                 busy.value > 0 ? busy.value / scheduled.value : 0);
        addFinal({"overtime", QT_TRANSLATE_NOOP("Engine", "Overtime"), Time},
                 program_.clock.inUnits(resource.overtime.areaAt(run_.now)));
        addFinal({"number_seized", QT_TRANSLATE_NOOP("Engine", "Units seized")}, resource.seized);
        const ResourceCosts costs = resourceCostsAt(run_, id, run_.now);
        addFinal(kBusyCost, costs.busy);
        addFinal(kIdleCost, costs.idle);
        addFinal(kUsageCost, costs.usage);
    }

    void readStates(const ResourceInfo& resource, const StateClock& clock) {
        for (int state = 0; state < std::ssize(resource.states); ++state) {
            const double percent = clock.percentAt(run_.statisticsStart, run_.now, state);
            add({"state_percent", QT_TRANSLATE_NOOP("Engine", "Time in %1"), Percent}, Measure::Final, {percent},
                &resource.states[state].name);
        }
        for (int state = 0; state < std::ssize(resource.states); ++state) {
            add({"state_spells", QT_TRANSLATE_NOOP("Engine", "Spells of %1")}, Measure::Final,
                {clock.totalAt(run_.now, state).spells}, &resource.states[state].name);
        }
    }

    void readRecord(const RecordInfo& info, const RecordState& record) {
        if (info.counts) {
            addFinal({"count", QT_TRANSLATE_NOOP("Engine", "Count")}, record.count);
        } else {
            addObserved({"value", QT_TRANSLATE_NOOP("Engine", "Value"), info.observesTime ? Time : Number},
                        record.observations, 0, 1);
        }
    }

    void readUserStatistics() {
        for (std::size_t i = 0; i < run_.averages.size(); ++i) {
            begin(RowKind::User, program_.averageNames[static_cast<qsizetype>(i)]);
            add({"value", QT_TRANSLATE_NOOP("Engine", "Time average")}, Measure::TimeWeighted,
                averageOf(run_.averages[i]));
        }
        for (std::size_t i = 0; i < program_.statistics.size(); ++i) {
            if (program_.statistics[i].average == kNone) {
                begin(RowKind::User, program_.statistics[i].name);
                addFinal({"value", QT_TRANSLATE_NOOP("Engine", "Value at the end")}, replication_.outputs()[i]);
            }
        }
    }

    void readSystem() {
        static const QString kSystem = "System";
        begin(RowKind::System, kSystem);
        addFinal({"end_time", QT_TRANSLATE_NOOP("Engine", "End time"), Time}, program_.clock.inUnits(run_.now));
        addFinal(kNumberIn, static_cast<double>(run_.serials - run_.serialsAtStart));
        addFinal(kNumberOut, static_cast<double>(run_.numberOut));
        const Costs costs = costsAt(run_, run_.now);
        addFinal(kTotalCost, costs.total());
        addFinal({"holding_cost", QT_TRANSLATE_NOOP("Engine", "Holding cost"), Cost}, costs.holding);
        addFinal(kBusyCost, costs.busy);
        addFinal(kIdleCost, costs.idle);
        addFinal(kUsageCost, costs.usage);
        for (const Allocation allocation : kAllocations) {
            addFinal(kCostRows[indexOf(allocation)], costs.category[indexOf(allocation)]);
        }
    }

    const Replication& replication_;
    const RunState& run_;
    const Program& program_;
    std::vector<RowName>* names_;
    double duration_;
    RowKind kind_ = RowKind::System;
    const QString* name_ = nullptr;
    std::vector<RowFigure> figures_;
};

}  // namespace

std::vector<RowFigure> figuresOf(const Replication& replication, std::vector<RowName>* names) {
    return FigureReader(replication, names).read();
}

}  // namespace sojourn
