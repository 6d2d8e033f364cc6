#pragma once

#include "engine/model/problem.h"
#include "widgets/form/subject.h"

#include <QWidget>

class QLabel;

namespace sojourn {

class FieldRow;
class RecordEditor;

/// One object in the property form: a heading, its fields, and its problems, each at the nearest field.
class FormSection : public QWidget {
    Q_OBJECT

public:
    FormSection(const Subject& subject, const TypeSpec& type, QWidget* parent);

    Subject& subject() { return subject_; }
    const TypeSpec& type() const { return type_; }

    void refresh();
    void showProblems();
    /// Unfolds and gives the row that is nearest to the path; null if it leads into no row.
    FieldRow* reveal(const FieldPath& path);

private:
    Subject subject_;
    const TypeSpec& type_;
    QLabel* note_;
    QLabel* problems_;
    RecordEditor* record_;
};

}  // namespace sojourn
