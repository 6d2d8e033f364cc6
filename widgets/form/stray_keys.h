#pragma once

#include "widgets/form/subject.h"

#include <QWidget>

namespace sojourn {

/// Lists the keys of a record that no editor can show, as a hand-written file may have, each with a button to remove
/// it.
class StrayKeys : public QWidget {
    Q_OBJECT

public:
    StrayKeys(Subject& subject, FieldPath recordPath, QWidget* parent);

    void setKeys(const QJsonObject& strays);

private:
    Subject& subject_;
    FieldPath recordPath_;
    QJsonObject strays_;
    QWidget* list_ = nullptr;
};

}  // namespace sojourn
