#pragma once

#include "widgets/results/highlights.h"

#include <QScrollArea>

namespace sojourn {

/// The headline figures in large type, one below the other.
class HeadlineColumn : public QScrollArea {
    Q_OBJECT

public:
    explicit HeadlineColumn(QWidget* parent = nullptr);

    void setHeadlines(const std::vector<Headline>& headlines);
};

}  // namespace sojourn
