#pragma once

#include "widgets/form/subject.h"

#include <QComboBox>

#include <utility>

namespace sojourn {

/// Edits one value of a subject. It lives as long as its object is shown, so the focus and caret stay where they are.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(Subject& subject, const FieldSpec& field, FieldPath path, QWidget* parent);

    /// Shows the model's value, unless the user is typing another.
    virtual void refresh() = 0;
    /// Gives the model what has been typed so far.
    virtual void commit() {}

Q_SIGNALS:
    /// The document did not take the value, and the editor shows the old one again.
    void refused(const QString& reason);
    void sourceRequested(sojourn::ObjectId method);
    /// The user wants to go to this entry of data.
    void objectRequested(sojourn::ObjectId id);

protected:
    /// Makes this the widget that takes the focus and bears the field's name.
    void setInput(QWidget* input);
    /// Puts a small button on the input's right.
    void addBesideInput(QWidget* button);
    QJsonValue value() const { return subject_.value(path_); }
    void store(const QJsonValue& value);

    Subject& subject() const { return subject_; }
    const FieldSpec& field() const { return field_; }
    const FieldPath& path() const { return path_; }

private:
    Subject& subject_;
    FieldSpec field_;
    FieldPath path_;
};

/// The editor that suits the field's type.
FieldEditor* makeFieldEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

/// Does not widen its form, and lets the wheel scroll the form instead of changing the model unnoticed.
class FormComboBox : public QComboBox {
public:
    explicit FormComboBox(QWidget* parent);

    /// Each item's data is its value. Where leaving the field out differs from every choice, the first is empty.
    void addChoices(const FieldSpec& field, const Model& model);
    /// Adds the value if it is none of the choices, as a name that nothing has is.
    void showChoice(const QString& value);
    /// Whether its list has been open since the last call or key press, so that an entry was picked and not stepped on.
    bool takeWasOpened() { return std::exchange(wasOpened_, false); }
    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool wasOpened_ = false;
};

}  // namespace sojourn
