#pragma once

#include <QKeySequence>
#include <QTimer>
#include <QWidget>

#include <deque>
#include <functional>
#include <stdexcept>

class QAbstractItemView;
class QComboBox;
class QDialog;

// What a user does with the mouse and keyboard. Events go in at the window, so that focus, shortcuts and the search
// for the widget under the pointer all work as they do for real.
namespace sojourn::testing {

/// Shows the window and waits until it has the keyboard.
void present(QWidget& window);

/// Null if no such widget is visible.
template <class Widget = QWidget>
Widget* findShown(const QWidget& root, const QString& name = {}) {
    for (Widget* widget : root.findChildren<Widget*>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

template <class Widget = QWidget>
Widget& shown(const QWidget& root, const QString& name = {}) {
    Widget* widget = findShown<Widget>(root, name);
    if (widget == nullptr) {
        throw std::runtime_error("No visible widget is named " + name.toStdString());
    }
    return *widget;
}

/// Scrolls to the widget first, if it is in a scroll area.
void click(QWidget& widget);
void click(QWidget& widget, QPoint position, Qt::KeyboardModifiers modifiers = {});
void doubleClick(QWidget& widget, QPoint position);
void clickCell(QAbstractItemView& view, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});
void doubleClickCell(QAbstractItemView& view, int row, int column);
/// `halfway` runs while the button is down.
void drag(QWidget& from, QPoint start, QWidget& to, QPoint end, const std::function<void()>& halfway = {});

/// These two go to whatever has the focus.
void press(const QKeySequence& keys);
void type(const QString& text);
/// Clicks the input and types over its text, without committing it.
void typeInto(QWidget& input, const QString& text);
/// Opens the list and clicks the entry.
void pick(QComboBox& box, const QString& text);

/// Answers the modal dialogs that open while it lives, in order. Any further dialog fails the test.
class DialogAnswers {
public:
    using Answer = std::function<void(QDialog&)>;

    explicit DialogAnswers(std::deque<Answer> answers);
    /// Fails the test if a dialog that was expected has not opened.
    ~DialogAnswers();

    /// Types the path in a file dialog, and presses Enter.
    static Answer file(const QString& path);
    /// Clicks a QMessageBox::StandardButton in a plain-text message that contains `text`.
    static Answer button(int standardButton, const QString& text = {});
    static Answer escape();

private:
    std::deque<Answer> answers_;
    QWidget* window_;
    QTimer timer_;
};

}  // namespace sojourn::testing
