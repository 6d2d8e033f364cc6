#pragma once

#include "engine/results/series.h"

#include <QWidget>

#include <memory>

namespace sojourn {

/// The live charts of a run: resource states, queue lengths and costs.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(QWidget* parent = nullptr);

    /// Cheap enough to call for every snapshot. Null clears the charts.
    void setSeries(std::shared_ptr<const Series> series);
};

}  // namespace sojourn
