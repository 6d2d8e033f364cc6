#include "engine/results/breakdowns.h"

#include <algorithm>
#include <map>

namespace sojourn {
namespace {

class BreakdownBuilder {
public:
    void add(const Statistic& row) {
        // Two categories can have one name, so each column counts how often it has met it.
        const int repeat = repeats_[{row.statistic, row.category}]++;
        const auto [place, isNew] = places_.try_emplace({row.category, repeat}, breakdown_.places.size());
        if (isNew) {
            breakdown_.places.push_back(&row);
        }
        std::vector<const Statistic*>& cells = columnOf(row).cells;
        cells.resize(breakdown_.places.size());
        cells[place->second] = &row;
    }

    Breakdown take() {
        for (Breakdown::Column& column : breakdown_.columns) {
            column.cells.resize(breakdown_.places.size());
        }
        return std::move(breakdown_);
    }

private:
    Breakdown::Column& columnOf(const Statistic& row) {
        const auto found = std::ranges::find(breakdown_.columns, row.statistic,
                                             [](const Breakdown::Column& column) { return column.first->statistic; });
        return found != breakdown_.columns.end()
                   ? *found
                   : breakdown_.columns.emplace_back(Breakdown::Column{row.title.translated(), &row});
    }

    Breakdown breakdown_;
    std::map<std::pair<QString, int>, std::size_t> places_;
    std::map<std::pair<QString, QString>, int> repeats_;
};

}  // namespace

QString Breakdown::placeHeading() const {
    return Message(first().axis == Axis::Period ? QT_TRANSLATE_NOOP("Engine", "Period")
                   : first().axis == Axis::Bin  ? QT_TRANSLATE_NOOP("Engine", "Bin")
                                                : QT_TRANSLATE_NOOP("Engine", "Category"))
        .translated();
}

QString Breakdown::placeLabel(std::size_t place) const {
    return places[place]->category;
}

QString Breakdown::title() const {
    if (first().statistic.startsWith(u"period_frequency") && columns.size() > 1) {
        return Message(QT_TRANSLATE_NOOP("Engine", "Frequencies by period")).translated();
    }
    if (first().axis == Axis::Period) {
        return Message(QT_TRANSLATE_NOOP("Engine", "%1 by period"), {columns.front().title}).translated();
    }
    return Message(first().axis == Axis::Bin ? QT_TRANSLATE_NOOP("Engine", "Histogram")
                                             : QT_TRANSLATE_NOOP("Engine", "Frequencies"))
        .translated();
}

std::vector<Breakdown> breakdownsOf(const Results& results) {
    std::map<std::tuple<RowKind, QString, Axis, Dimension>, std::size_t> indices;
    std::vector<BreakdownBuilder> builders;
    for (const Statistic& row : results.statistics) {
        if (row.axis != Axis::None) {
            const Dimension scale = row.axis == Axis::Period ? row.dimension : Dimension::Number;
            const auto [entry, isNew] = indices.try_emplace({row.kind, row.name, row.axis, scale}, builders.size());
            (isNew ? builders.emplace_back() : builders[entry->second]).add(row);
        }
    }
    std::vector<Breakdown> breakdowns(builders.size());
    std::ranges::transform(builders, breakdowns.begin(), &BreakdownBuilder::take);
    return breakdowns;
}

}  // namespace sojourn
