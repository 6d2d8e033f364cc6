#include "tests/support/user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QScrollArea>
#include <QTest>

namespace sojourn::testing {
namespace {

QWindow* windowOf(const QWidget& widget) {
    return widget.window()->windowHandle();
}

QPoint inWindow(const QWidget& widget, QPoint position) {
    return widget.mapTo(widget.window(), position);
}

/// Each round of events lays out one more level of nested widgets.
void settleLayouts() {
    constexpr int kDeepestNesting = 12;
    for (int level = 0; level < kDeepestNesting; ++level) {
        QTest::qWait(0);
    }
}

QPoint cellCenter(QAbstractItemView& view, int row, int column) {
    settleLayouts();
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    return view.visualRect(index).center();
}

}  // namespace

void present(QWidget& window) {
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void click(QWidget& widget) {
    settleLayouts();
    for (QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            area->ensureWidgetVisible(&widget);
        }
    }
    // A check box reacts only at its left end.
    click(widget, {std::min(8, widget.width() / 2), widget.height() / 2});
}

void click(QWidget& widget, QPoint position, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, position));
}

void doubleClick(QWidget& widget, QPoint position) {
    QTest::mouseDClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, position));
}

void clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers) {
    click(*view.viewport(), cellCenter(view, row, column), modifiers);
}

void doubleClickCell(QAbstractItemView& view, int row, int column) {
    doubleClick(*view.viewport(), cellCenter(view, row, column));
}

void drag(QWidget& from, QPoint start, QWidget& to, QPoint end, const std::function<void()>& halfway) {
    const QPoint first = inWindow(from, start);
    const QPoint last = inWindow(to, end);
    QTest::mousePress(windowOf(from), Qt::LeftButton, {}, first);
    QTest::mouseMove(windowOf(from), (first + last) / 2);
    if (halfway) {
        halfway();
    }
    QTest::mouseMove(windowOf(from), last);
    QTest::mouseRelease(windowOf(from), Qt::LeftButton, {}, last);
}

void press(const QKeySequence& keys) {
    QTest::keySequence(QGuiApplication::focusWindow(), keys);
}

void type(const QString& text) {
    for (const char character : text.toLatin1()) {
        QTest::keyClick(QGuiApplication::focusWindow(), character);
    }
}

void typeInto(QWidget& input, const QString& text) {
    click(input);
    press(QKeySequence::SelectAll);
    press(Qt::Key_Backspace);
    type(text);
}

void pick(QComboBox& box, const QString& text) {
    click(box);
    const int row = box.findText(text);
    QVERIFY2(row >= 0, qPrintable(text));
    if (!box.view()->isVisible()) {
        click(box, {box.width() - 8, box.height() / 2});
    }
    QTRY_VERIFY(box.view()->isVisible());
    QWidget& list = *box.view()->viewport();
    const QPoint entry = cellCenter(*box.view(), row, 0);
    QTest::mouseMove(windowOf(list), inWindow(list, entry));
    // The choice may put another form in this one's place.
    const QPointer<QWidget> popup = box.view();
    QWidget& window = *box.window();
    click(list, entry);
    QTRY_VERIFY(popup == nullptr || !popup->isVisible());
    present(window);
}

DialogAnswers::DialogAnswers(std::deque<Answer> answers)
    : answers_(std::move(answers)), window_(QApplication::activeWindow()) {
    QObject::connect(&timer_, &QTimer::timeout, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) {
            return;
        }
        present(*dialog);
        if (answers_.empty()) {
            dialog->reject();
            QFAIL("A dialog opened that was not expected.");
        }
        const Answer answer = answers_.front();
        answers_.pop_front();
        answer(*dialog);
        if (dialog->isVisible()) {
            dialog->reject();
            QFAIL("The answer did not close the dialog.");
        }
    });
    timer_.start(10);
}

DialogAnswers::~DialogAnswers() {
    if (window_->isVisible()) {
        present(*window_);
    }
    QVERIFY2(answers_.empty(), "A dialog that was expected did not open.");
}

DialogAnswers::Answer DialogAnswers::file(const QString& path) {
    return [path](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog) != nullptr);
        auto& name = shown<QLineEdit>(dialog, "fileNameEdit");
        // Offscreen, the list of completions takes the keyboard and does not give it back.
        name.setCompleter(nullptr);
        typeInto(name, path);
        press(Qt::Key_Return);
    };
}

DialogAnswers::Answer DialogAnswers::button(int standardButton, const QString& text) {
    return [standardButton, text](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box != nullptr);
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QVERIFY2(box->text().contains(text), qPrintable(box->text()));
        click(*box->button(static_cast<QMessageBox::StandardButton>(standardButton)));
    };
}

DialogAnswers::Answer DialogAnswers::escape() {
    return [](QDialog& /*dialog*/) { press(Qt::Key_Escape); };
}

}  // namespace sojourn::testing
