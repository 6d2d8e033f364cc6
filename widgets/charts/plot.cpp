#include "widgets/charts/plot.h"

#include "editor/style/colors.h"
#include "widgets/charts/chart_heading.h"
#include "widgets/charts/custom_plot.h"

#include <QCoreApplication>
#include <QVBoxLayout>

#include <algorithm>

namespace sojourn {
namespace {

constexpr int kMargin = 8;

/// The texts that QCustomPlot cannot fit by itself: the heading, and the captions inside bars.
class Lettering : public QCPLayerable {
public:
    explicit Lettering(QCustomPlot* plot) : QCPLayerable(plot, "legend") {}

    ChartHeading heading;
    std::vector<ChartData::Caption> captions;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override {
        heading.paint(*painter, {kMargin, kMargin / 2});
        const QCustomPlot& plot = *parentPlot();
        const QFontMetrics metrics(plot.font());
        const auto pixel = [&](QPointF point) {
            return QPointF(plot.xAxis->coordToPixel(point.x()), plot.yAxis->coordToPixel(point.y()));
        };
        painter->setFont(plot.font());
        for (const ChartData::Caption& caption : captions) {
            const QRectF box = QRectF(pixel(caption.box.topLeft()), pixel(caption.box.bottomRight())).normalized();
            const int width = metrics.horizontalAdvance(caption.text);
            if (width + 4 <= box.width() && metrics.capHeight() + 2 <= box.height()) {
                painter->setPen(textColorOn(caption.background));
                painter->drawText(box.center() + QPointF(-width, metrics.capHeight()) / 2, caption.text);
            }
        }
    }
};

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// Every so many places get a label. Times go by the parts and multiples of a day, and other numbers by 1, 2 and 5.
QMap<double, QString> ticksThatFit(const ChartData& chart, const QFontMetrics& metrics, int width) {
    const std::vector<int> strides =
        chart.ticksAreTimes ? std::vector{1, 2, 4, 6, 12, 24, 48, 96, 168} : std::vector{1, 2, 5};
    for (int scale = 1;; scale *= 10) {
        for (const int stride : strides) {
            QMap<double, QString> ticks;
            QString longest;
            for (int place = chart.firstTick; place < chart.xTicks.size(); place += stride * scale) {
                ticks.insert(place, chart.xTicks[place]);
                longest = std::ranges::max(longest, chart.xTicks[place], {}, &QString::size);
            }
            if (ticks.size() <= 1 || (ticks.size() + 1) * (metrics.horizontalAdvance(longest) + kMargin) <= width) {
                return ticks;
            }
        }
    }
}

}  // namespace

class Plot::Axes : public QCustomPlot {
public:
    explicit Axes(QWidget* parent = nullptr);

    void setChart(const ChartData& chart, QSize size);

protected:
    /// QCustomPlot accepts the wheel even where it has no use for it, which would keep it from the parent.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void applyPalette();
    void setShapes(const std::vector<ChartData::Shape>& shapes);
    void setHorizontalAxis(const ChartData& chart, int width);
    void setRows(const QStringList& rows, int labelWidth);
    void setValueAxis(const ChartData& chart, int height);
    void markWarmup(const ChartData& chart);

    Lettering* lettering_;
    QCPItemRect* warmupShade_;
    QCPItemStraightLine* warmupEnd_;
};

Plot::Axes::Axes(QWidget* parent)
    : QCustomPlot(parent),
      lettering_(new Lettering(this)),
      warmupShade_(new QCPItemRect(this)),
      warmupEnd_(new QCPItemStraightLine(this)) {
    // Without this, a line wider than one device pixel takes 30 to 100 times as long.
    setPlottingHint(QCP::phFastPolylines);
    setAutoAddPlottableToLegend(false);
    setLocale(QLocale());
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_NoMousePropagation, false);
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2}) {
        axis->setNumberFormat("g");
        axis->setNumberPrecision(12);
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setTickLabelPadding(2);
        axis->setLabelPadding(2);
        axis->setPadding(kMargin / 2);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    warmupShade_->setLayer("grid");
    warmupShade_->setPen(Qt::NoPen);
    warmupShade_->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    warmupShade_->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
    warmupEnd_->setObjectName("warmupEnd");
    warmupEnd_->setLayer("axes");
    warmupEnd_->setAntialiased(false);
}

void Plot::Axes::setChart(const ChartData& chart, QSize size) {
    applyPalette();
    lettering_->heading = ChartHeading(chart, font(), palette(), {size.width() - 2 * kMargin, size.height() / 4});
    lettering_->captions = chart.captions;
    plotLayout()->setMargins({0, lettering_->heading.height() + kMargin / 2, 0, 0});
    setShapes(chart.shapes);

    setHorizontalAxis(chart, size.width());
    yAxis->setLabel(chart.yLabel);
    yAxis->setRangeReversed(!chart.rows.isEmpty());
    yAxis->grid()->setVisible(chart.rows.isEmpty());
    if (chart.rows.isEmpty()) {
        setValueAxis(chart, size.height());
    } else {
        setRows(chart.rows, size.width() * 3 / 10);
    }
    markWarmup(chart);
}

void Plot::Axes::applyPalette() {
    const QColor ink = palette().color(QPalette::Text);
    setBackground(palette().base());
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2}) {
        axis->setBasePen(axis == xAxis2 ? QPen(Qt::NoPen) : QPen(withAlpha(ink, 110)));
        axis->setTickPen(axis->basePen());
        axis->grid()->setPen(withAlpha(ink, 26));
        axis->setTickLabelColor(axis == xAxis2 ? palette().color(QPalette::PlaceholderText) : ink);
        axis->setTickLabelFont(font());
        axis->setLabelColor(ink);
        axis->setLabelFont(font());
    }
    warmupShade_->setBrush(withAlpha(ink, 16));
    warmupEnd_->setPen(QPen(ink, 1, Qt::DashLine));
}

void Plot::Axes::setShapes(const std::vector<ChartData::Shape>& shapes) {
    while (plottableCount() > std::ssize(shapes)) {
        removePlottable(plottableCount() - 1);
    }
    for (int index = 0; index < std::ssize(shapes); ++index) {
        const ChartData::Shape& shape = shapes[index];
        const bool isLine = shape.style == ChartData::Style::Line;
        auto* curve = index < plottableCount() ? static_cast<QCPCurve*>(plottable(index)) : new QCPCurve(xAxis, yAxis);
        curve->setName(shape.name);
        curve->setPen(isLine ? QPen(shape.color, 1.4) : QPen(Qt::NoPen));
        curve->setBrush(isLine ? QBrush() : QBrush(shape.color));
        // Smoothing the many edges of a filled area is slow, and would blur its steps.
        curve->setAntialiasedFill(false);
        QVector<QCPCurveData> points;
        points.reserve(shape.points.size());
        for (const QPointF& point : shape.points) {
            points.append({static_cast<double>(points.size()), point.x(), point.y()});
        }
        curve->data()->set(points, true);
    }
}

void Plot::Axes::setHorizontalAxis(const ChartData& chart, int width) {
    constexpr int kValueAxisWidth = 60;
    const QMap<double, QString> ticks = ticksThatFit(chart, fontMetrics(), width - kValueAxisWidth);
    const QStringList labels = ticks.isEmpty() ? QStringList(locale().toString(chart.xEnd, 'f', 0)) : ticks.values();
    const int labelWidth = fontMetrics().horizontalAdvance(std::ranges::max(labels, {}, &QString::size));
    // A tick's label is centred on it, also at the axis' ends, and a label that does not fit is dropped.
    axisRect()->setMinimumMargins(
        {kMargin + (chart.xTicks.isEmpty() ? 0 : labelWidth / 2), kMargin, kMargin + labelWidth / 2, 0});
    xAxis->setLabel(chart.xLabel);
    xAxis->setRange(0, chart.xEnd);
    if (chart.xTicks.isEmpty()) {
        xAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        xAxis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
        xAxis->ticker()->setTickCount(std::clamp(width / (2 * labelWidth + 60), 2, 8));
        return;
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    xAxis->setTicker(ticker);
}

void Plot::Axes::setRows(const QStringList& rows, int labelWidth) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int row = 0; row < rows.size(); ++row) {
        ticker->addTick(row, fontMetrics().elidedText(rows[row].simplified(), Qt::ElideMiddle, labelWidth));
    }
    yAxis->setTicker(ticker);
    const double spare = rows.size() == 1 ? 0.15 : 0;
    yAxis->setRange(-0.5 - spare, static_cast<double>(rows.size()) - 0.5 + spare);
}

void Plot::Axes::setValueAxis(const ChartData& chart, int height) {
    QCPRange range(0, chart.countsEntities ? 1 : 0);
    for (const ChartData::Shape& shape : chart.shapes) {
        const QRectF bounds = shape.points.boundingRect();
        range.expand(QCPRange(bounds.top(), bounds.bottom()));
    }
    yAxis->setRange(range * 1.05);
    if (std::ranges::count(chart.shapes, ChartData::Style::Line, &ChartData::Shape::style) > 0) {
        // A line at 0 would otherwise hide behind the axis, or be cut by the upper edge.
        const double size = range.size() > 0 ? range.size() : 1;
        yAxis->setRange(range.lower - 0.03 * size, range.upper + 0.05 * size);
    }
    if (chart.countsEntities) {
        const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        yAxis->setTicker(wholeNumbers);
    } else {
        yAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
    }
    yAxis->ticker()->setTickCount(std::clamp(height / (4 * fontMetrics().height()), 2, 6));
}

void Plot::Axes::markWarmup(const ChartData& chart) {
    const double end = std::min(chart.warmup, chart.xEnd);
    warmupShade_->setVisible(end > 0);
    warmupShade_->topLeft->setCoords(0, 0);
    warmupShade_->bottomRight->setCoords(end, 1);
    warmupEnd_->setVisible(end > 0 && chart.warmup <= chart.xEnd);
    warmupEnd_->point1->setCoords(end, 0);
    warmupEnd_->point2->setCoords(end, 1);

    const auto label = QSharedPointer<QCPAxisTickerText>::create();
    label->addTick(end / 2, QCoreApplication::translate("Charts", "Warm-up"));
    xAxis2->setTicker(label);
    xAxis2->setRange(xAxis->range());
    xAxis2->setVisible(end > 0);
}

Plot::Plot(const QString& name, QWidget* parent) : QWidget(parent), axes_(new Axes) {
    axes_->setObjectName(name);
    axes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(axes_);
}

void Plot::draw(const ChartData& chart) {
    axes_->setAccessibleName(chart.title);
    axes_->setChart(chart, size());
    axes_->replot(QCustomPlot::rpQueuedRefresh);
}

QPicture Plot::picture(const ChartData& chart, QSize size, const QFont& font) {
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, QColor(0x21, 0x25, 0x29));
    paper.setColor(QPalette::PlaceholderText, QColor(0x66, 0x6e, 0x76));
    Axes axes;
    axes.setPalette(paper);
    axes.setFont(font);
    axes.setChart(chart, size);

    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    axes.toPainter(&painter, size.width(), size.height());
    painter.end();
    return picture;
}

}  // namespace sojourn
