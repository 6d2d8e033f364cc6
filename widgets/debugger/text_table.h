#pragma once

#include <QTableView>

namespace sojourn {

/// A compact, read-only table whose selected rows can be copied.
class RowView : public QTableView {
    Q_OBJECT

public:
    explicit RowView(QWidget* parent = nullptr);

    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void copy() const;

    QString placeholder_;
};

/// Rows of plain text. New rows take the place of the old ones, so the view neither flickers nor scrolls.
class TextTable : public RowView {
    Q_OBJECT

public:
    struct Row {
        enum class Look { Plain, Heading, Marked };

        QStringList cells;
        Look look = Look::Plain;  ///< A heading spans all columns.
    };

    explicit TextTable(const QStringList& headings, QWidget* parent = nullptr);

    void setRows(std::vector<Row> rows);

Q_SIGNALS:
    /// By a click or by the keyboard.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Rows;

    Rows* rows_;
};

}  // namespace sojourn
