#include "widgets/results/headline_column.h"

#include <QLabel>
#include <QVBoxLayout>

namespace sojourn {

HeadlineColumn::HeadlineColumn(QWidget* parent) : QScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().height() * 13);
    setFocusPolicy(Qt::NoFocus);
}

void HeadlineColumn::setHeadlines(const std::vector<Headline>& headlines) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(0);
    const auto addLabel = [&](const QString& text) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(label);
        return label;
    };
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(fontInfo().pointSizeF() * 1.3);
    for (const Headline& headline : headlines) {
        addLabel(headline.title);
        addLabel(headline.value)->setFont(large);
        if (!headline.detail.isEmpty()) {
            const int room = maximumWidth() - 2 * fontMetrics().height();
            addLabel(fontMetrics().elidedText(headline.detail, Qt::ElideRight, room))
                ->setForegroundRole(QPalette::PlaceholderText);
        }
        layout->addSpacing(6);
    }
    layout->addStretch();
    setWidget(column);
    setVisible(!headlines.empty());
}

}  // namespace sojourn
