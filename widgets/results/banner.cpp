#include "widgets/results/banner.h"

#include <QAbstractTextDocumentLayout>

#include <algorithm>
#include <cmath>

namespace sojourn {

Banner::Banner(const QColor& tint, QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    // A translucent tint suits light and dark themes alike.
    QPalette tinted;
    tinted.setColor(QPalette::Base, QColor(tint.red(), tint.green(), tint.blue(), 56));
    setPalette(tinted);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) {
                // Half a line shows that there is more.
                const double tallest = 3.5 * fontMetrics().lineSpacing() + 2 * document()->documentMargin();
                setFixedHeight(static_cast<int>(std::ceil(std::min(size.height(), tallest))));
            });
    hide();
}

void Banner::setLines(const QStringList& lines) {
    setPlainText(lines.join('\n'));
    setVisible(!lines.isEmpty());
}

}  // namespace sojourn
