#pragma once

#include "engine/run/figures.h"
#include "engine/runtime/measuring/gauge_readings.h"
#include "engine/statistics/half_width.h"

namespace sojourn {

struct RowType {
    const char* key;
    const char* label;
    Dimension dimension = Dimension::Number;
};

RowType rowTypeOf(const Gauge& gauge);

/// Gathers the figures of one replication and, if they are wanted, their names.
class RowList {
public:
    RowList(const RunState& run, std::vector<RowName>* names) : run_(run), names_(names) {}

    /// The name must outlive the rows that follow.
    void begin(RowKind kind, const QString& name);
    /// Gives the row's name to be completed, or null if names are not wanted.
    RowName* add(const RowType& type, Measure measure, const RowFigure& figure);
    RowName* addFinal(const RowType& type, double value) { return add(type, Measure::Final, {value}); }
    void addLevel(const RowType& type, const LevelView& view);

    /// Divides by `unit`. With `quantity` kNone, every observation was 0.
    template <std::size_t Groups, std::size_t Width>
    void addObserved(const RowType& type, const Tallies<Groups, Width>& tallies, int quantity, double unit) {
        RowFigure result = {kNoValue};
        if (tallies.count() > 0) {
            const double mean = quantity != kNone ? tallies.sum(quantity) / static_cast<double>(tallies.count()) : 0;
            result = quantity != kNone ? figure(mean, tallies.min(quantity), tallies.max(quantity), unit)
                                       : figure(0, 0, 0, unit);
        }
        if (tallies.count() >= kFewestObservations && isAlone()) {
            result.halfWidth =
                result.min == result.max
                    ? 0
                    : batchHalfWidth(tallies.batches(quantity).means(), run_.program->rules.studentT) / unit;
        }
        result.count = tallies.count();
        add(type, Measure::Observed, result);
    }

    std::vector<RowFigure> take() { return std::move(figures_); }

private:
    static RowFigure figure(double mean, double min, double max, double unit);
    bool isAlone() const { return run_.program->settings.replications == 1; }

    const RunState& run_;
    std::vector<RowName>* names_;
    RowKind kind_ = RowKind::System;
    const QString* name_ = nullptr;
    std::vector<RowFigure> figures_;
};

}  // namespace sojourn
