#pragma once

#include "engine/model/problem.h"

#include <QWidget>

#include <map>

class QLabel;
class QListWidget;
class QStackedWidget;
class QToolButton;

namespace sojourn {

class DetailEditor;
class Document;
class ObjectTable;

/// A table for each kind of data, beside a list that picks one. A schedule or table gets an editor beside it.
class DataTables : public QWidget {
    Q_OBJECT

public:
    explicit DataTables(Document& document, QWidget* parent = nullptr);

    ObjectTable& currentTable() const;
    void commitTyping() const;

Q_SIGNALS:
    void formRequested(const sojourn::Place& place);
    void editRefused(const QString& reason);

private:
    void addTable(Kind kind);
    void followSelection();
    void refresh();
    void refreshDetail();

    Document& document_;
    std::vector<Kind> kinds_;
    QListWidget* picker_;
    QToolButton* add_;
    QToolButton* delete_;
    QLabel* help_;
    QWidget* middle_;
    QStackedWidget* tables_;
    std::map<Kind, DetailEditor*> details_;
};

}  // namespace sojourn
