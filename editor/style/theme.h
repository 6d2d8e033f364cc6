#pragma once

#include <QColor>
#include <QFont>

class QPalette;

namespace sojourn {

/// The application's font, with letters that keep their spacing at any zoom and on paper.
QFont scalableFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont scalableCodeFont(int pixelSize);

/// The colours and fonts of a flowchart that carry no meaning of their own.
struct Theme {
    explicit Theme(const QPalette& palette);
    /// Light, whatever the desktop's colours are.
    static Theme paper();

    QColor card;
    QColor text;
    QColor accent;
    QColor canvas;
    QColor grid;
    QColor border;
    QColor line;
    QColor mutedText;
    QFont nameFont;
    QFont smallFont;
    QFont codeFont;
};

}  // namespace sojourn
