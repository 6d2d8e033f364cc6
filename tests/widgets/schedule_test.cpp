#include "tests/support/form_fixtures.h"
#include "widgets/schedule/pasted_timetable.h"
#include "widgets/schedule/step_chart.h"
#include "widgets/schedule/week_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QUndoStack>

#include <cmath>

using namespace sojourn;
using namespace sojourn::testing;
using namespace sojourn::timetable;

namespace {

const QByteArray kDay = "[[0, 8], [2, 8], [0, 8]]";

struct Shifts : DataPane {
    explicit Shifts(const QByteArray& rows)
        : DataPane(R"("schedules": [{"name": "S", "units": "hours", "rows": )" + rows + "}]", "S", Kind::Schedule) {
        click((*this)["hint"]);
    }

    QString rows() const { return json("rows"); }
    int undoSteps() const { return document.undoStack()->index(); }
    StepChart& chart() const { return shown<StepChart>(widget); }
    void clickChart(double time) const { click(*chart().viewport(), chart().pointAt(time, 0.5)); }
    void dragChart(QPointF from, QPointF to, const std::function<void()>& halfway = {}) const {
        QWidget& area = *chart().viewport();
        drag(area, chart().pointAt(from.x(), from.y()), area, chart().pointAt(to.x(), to.y()), halfway);
    }
    WeekView& week() const {
        auto& tabs = shown<QTabBar>(widget);
        click(tabs, tabs.tabRect(1).center());
        click((*this)["hint"]);
        return shown<WeekView>(widget);
    }
};

/// The value in force at a time, straight from the meaning of the rows.
double valueAt(const Rows& rows, double time) {
    for (std::size_t row = 0;; row = (row + 1) % rows.size()) {
        if (rows[row].lastsForEver() || time < rows[row].duration.toDouble()) {
            return rows[row].value.toDouble();
        }
        time -= rows[row].duration.toDouble();
    }
}

QString joinedFrom(int count, const QString& separator, const std::function<QString(int)>& cell) {
    QStringList cells;
    for (int i = 0; i < count; ++i) {
        cells.append(cell(i));
    }
    return cells.join(separator);
}

QString number(int value) {
    return QString::number(value);
}

}  // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragSetsAWholeValueInOneStep() {
        const Shifts shifts(kDay);
        shifts.dragChart({12, 2}, {12, 3.2}, [&] { QCOMPARE(shifts.undoSteps(), 0); });
        QCOMPARE(shifts.rows(), "[[0, 8], [3, 8], [0, 8]]");
        QCOMPARE(shifts.undoSteps(), 1);
    }

    void aClickOrACancelledDragChangesNothing() {
        const Shifts shifts(kDay);
        shifts.clickChart(12);
        shifts.dragChart({12, 2}, {12, 4}, [] { press(Qt::Key_Escape); });
        QCOMPARE(shifts.undoSteps(), 0);
        QCOMPARE(shown<QTableView>(shifts.widget, "scheduleRows").currentIndex().row(), 1);
    }

    void aBorderMovesAloneAndSnaps() {
        const Shifts shifts(kDay);
        shifts.dragChart({8, 1}, {6.05, 1});
        QCOMPARE(shifts.rows(), "[[0, 6], [2, 10], [0, 8]]");
        shifts.dragChart({24, 1}, {20, 1});
        QCOMPARE(shifts.rows(), "[[0, 6], [2, 10], [0, 4]]");
        shifts.dragChart({6, 1}, {19, 1});
        const Rows rows = rowsFrom(parseJson(shifts.rows().toUtf8()));
        QVERIFY(rows[1].duration.toDouble() > 0);
        QCOMPARE(bordersOf(rows)[2], 16);
    }

    void aDoubleClickSplitsARowOrJoinsTwo() {
        const Shifts shifts(kDay);
        doubleClick(*shifts.chart().viewport(), shifts.chart().pointAt(13, 1));
        QCOMPARE(shifts.rows(), "[[0, 8], [2, 5], [2, 3], [0, 8]]");
        shifts.clickChart(2);
        doubleClick(*shifts.chart().viewport(), shifts.chart().pointAt(16, 1));
        QCOMPARE(shifts.rows(), "[[0, 8], [2, 5], [2, 11]]");
    }

    void theKeyboardDoesItAll() {
        const Shifts shifts(kDay);
        shifts.clickChart(2);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_S, Qt::Key_Up, Qt::Key_End, Qt::Key_Down, Qt::Key_Delete}) {
            press(key);
        }
        QCOMPARE(shifts.rows(), "[[0, 8], [3, 4], [2, 4]]");
        press(Qt::Key_Home);
        press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(shifts.rows(), "[[0, 8.25], [3, 3.75], [2, 4]]");
        press(Qt::Key_J);
        QCOMPARE(shifts.rows(), "[[0, 12], [2, 4]]");
    }

    void expressionsStayIntact() {
        const Shifts shifts(R"([[1, 8], ["Staff", 8], [2, "Rest"]])");
        shifts.dragChart({12, 1}, {12, 4});
        shifts.dragChart({16, 1}, {14, 1});
        shifts.clickChart(2);
        press(Qt::Key_J);
        QCOMPARE(shifts.undoSteps(), 0);
        shifts.dragChart({20, 2}, {20, 3});
        QCOMPARE(shifts.rows(), R"([[1, 8], ["Staff", 8], [3, "Rest"]])");
        QVERIFY(!shifts.week().isUsable());
        QCOMPARE(jsonLine(toJson(painted({{1, 8}, {"Staff", 8}, {1, 8}}, 4, 12, 5))),
                 R"([[1, 4], [5, 4], ["Staff", 8], [1, 8]])");
    }

    void theListTakesExpressionsAndALastRowForEver() {
        const Shifts shifts(kDay);
        auto& list = shown<QTableView>(shifts.widget, "scheduleRows");
        const QAbstractItemModelTester tester(list.model());
        QCOMPARE(list.model()->index(2, 0).data(), "16:00");
        clickCell(list, 1, 1);
        type("Staff + 1");
        click(shifts["forEver"]);
        QCOMPARE(shifts.rows(), R"([[0, 8], ["Staff + 1", 8], [0]])");
        click(shifts["addStep"]);
        click(shifts["forEver"]);
        QCOMPARE(shifts.rows(), R"([[0, 8], ["Staff + 1", 8], ["Staff + 1", 8], [0, 24]])");
    }

    void paintingAWeekWritesOutItsDays() {
        const Shifts shifts(kDay);
        WeekView& week = shifts.week();
        typeInto(shifts["brush"], "0");
        drag(*week.viewport(), week.pointAt(2, 0.5), *week.viewport(), week.pointAt(6, 23.5));
        QCOMPARE(shifts.rows(), "[[0, 8], [2, 8], [0, 16], [2, 8], [0, 128]]");
        QCOMPARE(shifts.undoSteps(), 1);
    }

    void aDayIsTypedAndCopied() {
        const Shifts shifts("[[0, 24]]");
        shifts.week().setFocus();
        for (const QKeySequence keys : {Qt::Key_Down, Qt::Key_Right}) {
            press(keys);
        }
        press(Qt::SHIFT | Qt::Key_Right);
        type("12");
        press(Qt::Key_Return);
        QCOMPARE(shifts.rows(), "[[0, 25], [12, 2], [0, 141]]");
        const auto copy = [&](int entry) {
            QMenu menu;
            shown<WeekView>(shifts.widget).offerCopies(menu);
            menu.popup({});
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions()[entry]).center());
        };
        copy(1);
        QCOMPARE(shifts.rows(), "[[0, 25], [12, 2], [0, 94], [12, 2], [0, 22], [12, 2], [0, 21]]");
        copy(2);
        QCOMPARE(shifts.rows(), "[[0, 1], [12, 2], [0, 21]]");
    }

    void paintChangesOnlyItsOwnStretch() {
        QRandomGenerator random(4);
        const DayClock clock = {1.0 / 24, 1};
        for (int trial = 0; trial < 200; ++trial) {
            const int cut = random.bounded(1, 24);
            Rows rows = {{random.bounded(3), tidy(cut / 24.0)}, {random.bounded(3), tidy(1 - cut / 24.0)}};
            rows = withLastForEver(rows, trial % 2 == 1, clock);
            const int from = random.bounded(168);
            const int to = random.bounded(from, 168) + 1;
            const Rows after = painted(weekOf(rows, clock).value_or(Week()).rows, from / 24.0, to / 24.0, 9);
            for (int hour = 0; hour < 2 * 168; ++hour) {
                const int place = rows.back().lastsForEver() ? hour : hour % 168;
                const double time = (hour + 0.5) / 24;
                QCOMPARE(valueAt(after, time), place >= from && place < to ? 9 : valueAt(rows, time));
            }
        }
    }

    void pastesAreRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        QTest::newRow("plain") << "2\t8\n0\t16\n" << "[[2, 8], [0, 16]]";
        QTest::newRow("commas, blanks") << "1,5\t0,5\r\n\t\r\n\r\n2\t8\r\n" << "[[1.5, 0.5], [2, 8]]";
        QTest::newRow("headings swap") << "Duration\tCapacity\n8\t2\n\t1" << "[[2, 8], [1]]";
        QTest::newRow("unit") << "Nurses\tDuration (min)\n2\t90\n1\t30" << "[[2, 1.5], [1, 0.5]]";
        QTest::newRow("clock durations") << "Value\tLength\n2\t8:00\n0\t0:30" << "[[2, 8], [0, 0.5]]";
        QTest::newRow("expression") << "Staff\t8\n0\t16" << R"([["Staff", 8], [0, 16]])";
        QTest::newRow("starts") << "08:00\t3\n12:30\t2\n17:00\t0" << "[[0, 8], [3, 4.5], [2, 4.5], [0, 7]]";
        QTest::newRow("night shift") << "3\t6:00\n2\t14:00\n1\t22:00" << "[[1, 6], [3, 8], [2, 8], [1, 2]]";
        QTest::newRow("past midnight") << "22:00\t1\n06:00\t3" << "[[1, 6], [3, 16], [1, 2]]";
        QTest::newRow("opening hours") << "Time\tCalls per hour\n11 AM\t5\n12 PM\t6\n1 PM\t7"
                                       << "[[0, 11], [5, 1], [6, 1], [7, 1], [0, 10]]";
        QTest::newRow("hour numbers") << "Hour\tRate\n0\t1\n8\t2" << "[[1, 8], [2, 16]]";
        QTest::newRow("ranges") << "8:00-12:00\t2\n13:00 – 17:00\t3" << "[[0, 8], [2, 4], [0, 1], [3, 4], [0, 7]]";
        QTest::newRow("named shifts") << "Shift\tFrom\tTo\tPeople\nDay\t6:00\t18:00\t4\nNight\t20:00\t4:00\t1"
                                      << "[[1, 4], [0, 2], [4, 12], [0, 2], [1, 4]]";
        QTest::newRow("title") << "Ward 3\t\nDuration\tValue\n8\t2" << "[[2, 8]]";
        QTest::newRow("across") << "From\t0:00\t6:00\t9:00\t18:00\nStaff\t1\t2\t4\t1"
                                << "[[1, 6], [2, 3], [4, 9], [1, 6]]";
        QTest::newRow("roster") << "Day\tStart\tEnd\tStaff\nSun\t22:00\t6:00\t1\nMon\t8:00\t12:00\t2\n\t13:00\t17:00\t3"
                                << "[[1, 6], [0, 2], [2, 4], [0, 1], [3, 4], [0, 149], [1, 2]]";
        QTest::newRow("night into Tuesday") << "\t6:00\t22:00\nMon\t3\t1\nTue\t4\t2"
                                            << "[[0, 6], [3, 16], [1, 8], [4, 16], [2, 8], [0, 114]]";
        QTest::newRow("two days") << "\tTue\tMon\n8:00-9:00\t2\t1\n9:00-10:00\t\t3"
                                  << "[[0, 8], [1, 1], [3, 1], [0, 22], [2, 1], [0, 135]]";
    }

    void pastesAreRead() {
        QFETCH(QString, text);
        QFETCH(QString, rows);
        QCOMPARE(jsonLine(toJson(readPaste(text, {}).rows)), rows);
    }

    void seriesAndGridsKeepEachHourInPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("hours");
        QTest::newRow("column of 24") << "Calls\n" + joinedFrom(24, "\n", number) << 24 << 1.0;
        QTest::newRow("row of 48") << joinedFrom(48, "\t", number) << 48 << 0.5;
        QTest::newRow("column of 168") << joinedFrom(168, "\n", number) << 168 << 1.0;
        QTest::newRow("hours 1 to 24") << joinedFrom(24, "\n", [](int i) { return number(i + 1) + '\t' + number(i); })
                                              .replace("\t0\n", "\t0,0\n")
                                              .prepend("Hour\tCalls\n")
                                       << 24 << 1.0;
        const auto day = [](int index) { return joinedFrom(24, "\t", [&](int i) { return number(24 * index + i); }); };
        const auto hour = [](int index) { return joinedFrom(7, "\t", [&](int i) { return number(24 * i + index); }); };
        QTest::newRow("bare, days down") << joinedFrom(7, "\n", day) << 168 << 1.0;
        QTest::newRow("bare, days across") << joinedFrom(24, "\n", hour) << 168 << 1.0;
        const QStringList names = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
        QTest::newRow("from Sunday") << '\t' + joinedFrom(24, "\t", number) + '\n' +
                                            joinedFrom(7, "\n",
                                                       [&](int i) { return names[i] + '\t' + day((i + 6) % 7); })
                                     << 168 << 1.0;
        QTest::newRow("named across") << "Time\tMo\tTu\tWe\tTh\tFr\tSa\tSu\n" +
                                             joinedFrom(24, "\n", [&](int i) { return number(i) + ":00\t" + hour(i); })
                                      << 168 << 1.0;
    }

    void seriesAndGridsKeepEachHourInPlace() {
        QFETCH(QString, text);
        QFETCH(int, count);
        QFETCH(double, hours);
        const Rows rows = readPaste(text, {60, 24 * 60}).rows;
        QCOMPARE(std::ssize(rows), count);
        for (int row = 0; row < count; ++row) {
            QCOMPARE(rows[row].value.toDouble(), row);
            QCOMPARE(rows[row].duration.toDouble(), hours * 60);
        }
    }

    void aDoubtfulPasteNamesItsCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "\n" << "no cells";
        QTest::newRow("23 values") << joinedFrom(23, "\n", number) << "23 values";
        QTest::newRow("starts or values") << "0\t1\n6\t3\n14\t2\n22\t1" << "only rises";
        QTest::newRow("times or durations") << "Hours\tStaff\n6\t3\n14\t2\n22\t1" << "only rises";
        QTest::newRow("unordered") << "2\t8:00\n0\t0:30\n1\t8:00" << "not in order";
        QTest::newRow("overlap") << "6:00\t14:00\t2\n12:00\t20:00\t1" << "overlaps";
        QTest::newRow("closing time") << "0:00\t1\n12:00\t2\n24:00\t0" << "is over";
        QTest::newRow("strange headings") << "X\tY\n2\t8" << "headings";
        QTest::newRow("thousands") << "1,250\t8\n2\t8" << "decimals or thousands";
        QTest::newRow("gap") << "2\t\n1\t8" << "Row 1";
        QTest::newRow("total") << "\tMon\tTue\tTotal\n8:00\t1\t2\t3\n9:00\t1\t1\t2" << "Total";
        QTest::newRow("wide") << "1\t2\t3\n4\t5\t6\n1\t1\t1" << "3 columns";
    }

    void aDoubtfulPasteNamesItsCause() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Shifts shifts(kDay);
        QApplication::clipboard()->setText(text);
        click(shifts["pasteRows"]);
        const QString message = shown<QLabel>(shifts.widget, "message").text();
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(shifts.undoSteps(), 0);
    }

    void whatIsCopiedCanBePasted() {
        const QByteArray rows = R"json([["UNIF(1, 2)", 0.5], [3, "Rest"], [0]])json";
        const Shifts source(rows);
        source.clickChart(0.2);
        press(QKeySequence::Copy);
        const Shifts target(kDay);
        target.clickChart(2);
        press(QKeySequence::Paste);
        QCOMPARE(target.rows(), rows);
        QCOMPARE(target.undoSteps(), 1);
        QApplication::clipboard()->setText("7\n");
        clickCell(shown<QTableView>(target.widget, "scheduleRows"), 2, 1);
        press(QKeySequence::Paste);
        QVERIFY(target.rows().endsWith("[7]]"));
    }
};

QTEST_MAIN(ScheduleTest)
#include "schedule_test.moc"
