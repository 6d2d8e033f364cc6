#include "widgets/script/code_view.h"

#include "editor/style/colors.h"
#include "widgets/form/labels.h"
#include "widgets/problems/problem_style.h"
#include "widgets/script/line_commands.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace sojourn {
namespace {

constexpr int kNumberGap = 6;

QColor colorOf(const CodeView::RunLine& line) {
    return line.isNext ? QColor(0xf0, 0xc0, 0x20) : QColor(0x56, 0xb4, 0xe9);
}

void paintArrow(QPainter& painter, const QRectF& box, const QColor& color) {
    const QRectF inner = box.adjusted(4, 3.5, -2, -3.5);
    painter.setPen(color.darker(170));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({inner.topLeft(), {inner.right(), inner.center().y()}, inner.bottomLeft()}));
}

}  // namespace

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QFontInfo(QFont()).pointSizeF());
    return font;
}

CodeView::CodeView(QWidget* parent) : QPlainTextEdit(parent), margin_(new QWidget(this)) {
    setFont(codeFont());
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(' ') * kIndentWidth);
    margin_->setObjectName("margin");
    margin_->setCursor(Qt::PointingHandCursor);
    margin_->setToolTip(tr("Click to set or remove a breakpoint."));
    margin_->installEventFilter(this);
    connect(this, &CodeView::blockCountChanged, this, &CodeView::layOutMargin);
    connect(this, &CodeView::updateRequest, margin_, qOverload<>(&QWidget::update));
    connect(this, &CodeView::cursorPositionChanged, this, &CodeView::showMarks);
    layOutMargin();
}

void CodeView::setBreakpoints(std::set<int> lines) {
    breakpoints_ = std::move(lines);
    margin_->update();
}

void CodeView::setRunLine(std::optional<RunLine> line) {
    runLine_ = line;
    showMarks();
}

void CodeView::setProblems(const std::vector<Problem>& problems) {
    underlines_.clear();
    for (const Problem& problem : problems) {
        const TextSpan& span = problem.place.span;
        QTextCursor range = cursorAt(span.line, span.start);
        range.setPosition(cursorAt(span.line, std::max(span.end, span.start + 1)).position(), QTextCursor::KeepAnchor);
        // What is missing at the end of a line is marked on the word before it.
        if (!range.hasSelection() && !range.atBlockStart()) {
            range.movePosition(QTextCursor::PreviousWord, QTextCursor::KeepAnchor);
        }
        underlines_.push_back({range, problem});
    }
    showMarks();
}

std::vector<Problem> CodeView::problemsOn(int line) const {
    std::vector<Problem> problems;
    for (const Underline& underline : underlines_) {
        if (underline.range.blockNumber() == line) {
            problems.push_back(underline.problem);
        }
    }
    return problems;
}

void CodeView::goTo(int line, qsizetype column) {
    const QTextCursor cursor = cursorAt(line, column);
    const QRect caret = cursorRect(cursor);
    const bool isInSight = caret.top() >= 0 && caret.bottom() < viewport()->height();
    setTextCursor(cursor);
    if (!isInSight) {
        centerCursor();
    }
}

QTextCursor CodeView::cursorAt(int line, qsizetype column) const {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 0, blockCount() - 1));
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp<qsizetype>(column, 0, block.length() - 1));
    return cursor;
}

void CodeView::showMarks() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto tintLine = [&](int line, const QColor& tint, float share) {
        QTextCharFormat format;
        format.setBackground(blend(palette().color(QPalette::Base), tint, share));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({cursorAt(line, 0), format});
    };
    tintLine(textCursor().blockNumber(), palette().color(QPalette::Text), 0.04F);
    if (runLine_) {
        tintLine(runLine_->line, colorOf(*runLine_), 0.3F);
    }
    for (const Underline& underline : underlines_) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(severityColor(underline.problem.severity));
        format.setBackground(blend(palette().color(QPalette::Base), format.underlineColor(), 0.15F));
        marks.append({underline.range, format});
    }
    setExtraSelections(marks);
    margin_->update();
}

void CodeView::layOutMargin() {
    const QString widest = QString::number(std::max(blockCount(), 99));
    const int width = fontMetrics().height() + fontMetrics().horizontalAdvance(widest) + kNumberGap + 2;
    setViewportMargins(width, 0, 0, 0);
    margin_->setGeometry(0, 0, width, height());
}

void CodeView::paintMargin() {
    QPainter painter(margin_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    const QColor base = palette().color(QPalette::Base);
    const QColor text = palette().color(QPalette::Text);
    painter.fillRect(margin_->rect(), blend(base, text, 0.04F));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > margin_->height()) {
            break;
        }
        const int line = block.blockNumber();
        const QRectF box(0, top, fontMetrics().height(), fontMetrics().height());
        const std::vector<Problem> problems = problemsOn(line);
        painter.setPen(!problems.empty() ? severityTextColor(worstSeverity(problems))
                                         : blend(base, text, line == textCursor().blockNumber() ? 0.9F : 0.45F));
        painter.drawText(QRectF(0, top, margin_->width() - kNumberGap, box.height()), Qt::AlignRight,
                         QString::number(line + 1));
        if (breakpoints_.contains(line)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(severityColor(Severity::Error));
            painter.drawEllipse(box.adjusted(2, 2, -2, -2));
        }
        if (runLine_ && runLine_->line == line) {
            paintArrow(painter, box, colorOf(*runLine_));
        }
    }
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margin_ && event->type() == QEvent::Paint) {
        paintMargin();
        return true;
    }
    if (watched == margin_ && event->type() == QEvent::MouseButtonPress) {
        const auto* press = static_cast<QMouseEvent*>(event);
        const QTextCursor cursor = cursorForPosition({0, press->position().toPoint().y()});
        if (press->button() == Qt::LeftButton && press->position().y() <= cursorRect(cursor).bottom() + 1) {
            Q_EMIT marginClicked(cursor.blockNumber());
        }
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

bool CodeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::vector<Problem> problems = problemsOn(cursorForPosition(help->pos()).blockNumber());
    QToolTip::showText(help->globalPos(), problems.empty() ? QString() : plainToolTip(messagesOf(problems)), this);
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    margin_->resize(margin_->width(), height());
}

}  // namespace sojourn
