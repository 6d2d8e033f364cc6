#pragma once

#include "widgets/form/subject.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace sojourn {

class FieldEditor;
class FieldRow;
class StrayKeys;

/// The fields of one record. It has a row for each, and shows those that apply.
class RecordEditor : public QWidget {
    Q_OBJECT

public:
    enum class Help { Shown, InToolTips };

    RecordEditor(Subject& subject, const RecordSpec& record, FieldPath path, Help help, QWidget* parent);

    void refresh();
    /// Opens the advanced fields if the path leads into one of them.
    void unfoldFor(const FieldPath& path);

private:
    struct Entry {
        const FieldSpec* field;
        FieldRow* row;
        FieldEditor* editor;
    };

    bool hasRow(const FieldSpec& field) const;
    void addChooser();
    void addRow(const FieldSpec& field, Help help, QWidget* parent);
    void addFold(Help help);
    void refreshFold(const QJsonObject& values);
    void choose(const QString& key);
    QString keyIn(const QJsonObject& values) const;
    void updateChosenKey(const QJsonObject& values);
    bool shows(const FieldSpec& field, const QJsonObject& values) const;
    bool isStray(const QString& key, const QJsonObject& values) const;

    Subject& subject_;
    const RecordSpec& record_;
    FieldPath path_;
    std::vector<Entry> entries_;
    QComboBox* chooser_ = nullptr;
    QString chosenKey_;  ///< Of the `oneOf`. The record itself lacks it until it is given a value.
    QToolButton* fold_ = nullptr;
    bool isFresh_ = true;
    StrayKeys* strays_;
};

}  // namespace sojourn
