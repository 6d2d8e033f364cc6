#pragma once

#include <QTextEdit>

namespace sojourn {

/// A tinted strip of plain text that is as tall as its lines, and scrolls if there are more than a few.
class Banner : public QTextEdit {
    Q_OBJECT

public:
    explicit Banner(const QColor& tint, QWidget* parent = nullptr);

    /// With no lines the banner is hidden.
    void setLines(const QStringList& lines);
};

}  // namespace sojourn
