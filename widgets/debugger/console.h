#pragma once

#include "engine/results/output.h"
#include "widgets/debugger/text_table.h"

#include <memory>

namespace sojourn {

/// What methods have printed, with the time of each line. It follows the end while it is scrolled there.
class Console : public RowView {
    Q_OBJECT

public:
    enum Column { Replication, Time, Text, ColumnCount };
    using Lines = std::vector<OutputLine>;

    explicit Console(QWidget* parent = nullptr);

    void append(const Lines& lines);
    /// Shows these instead, without copying them. Null clears.
    void setLines(std::shared_ptr<const Lines> lines);

Q_SIGNALS:
    void countChanged(int lines);

private:
    class Rows;

    void followLines();

    Rows* rows_;
    bool followsEnd_ = true;
};

}  // namespace sojourn
