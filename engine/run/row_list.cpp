#include "engine/run/row_list.h"

namespace sojourn {

RowType rowTypeOf(const Gauge& gauge) {
    return {gauge.key, gauge.label, gauge.dimension};
}

void RowList::begin(RowKind kind, const QString& name) {
    kind_ = kind;
    name_ = &name;
}

RowName* RowList::add(const RowType& type, Measure measure, const RowFigure& figure) {
    figures_.push_back(figure);
    return names_ != nullptr
               ? &names_->emplace_back(RowName{kind_, *name_, type.key, {}, type.label, measure, type.dimension})
               : nullptr;
}

void RowList::addLevel(const RowType& type, const LevelView& view) {
    if (view.level == nullptr) {
        add(type, Measure::TimeWeighted, {view.constant, view.constant, view.constant});
        return;
    }
    const Level& level = *view.level;
    const double duration = run_.now - run_.statisticsStart;
    RowFigure result =
        figure(duration > 0 ? level.areaAt(run_.now) / duration : level.value(), level.min(), level.max(), view.unit);
    result.halfWidth = isAlone() ? halfWidthOf(run_, level) / view.unit : kNoValue;
    add(type, Measure::TimeWeighted, result);
}

/// The mean of equal values is exactly that value, whatever the sum's rounding.
RowFigure RowList::figure(double mean, double min, double max, double unit) {
    return {std::clamp(mean, min, max) / unit + 0.0, min / unit + 0.0, max / unit + 0.0};
}

}  // namespace sojourn
