#pragma once

#include "widgets/form/typed_editor.h"

#include <map>

class QToolButton;

namespace sojourn {

/// Offers the names that a Reference, Exit or Target may hold, and adds an object for a name that has none.
class ReferenceEditor : public TypedEditor {
    Q_OBJECT

public:
    ReferenceEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

    void refresh() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    QString text() const override;
    void setText(const QString& text) override;

private:
    void listNames();
    void offerToAdd();
    void add(Kind kind);

    QComboBox* box_;
    QStringList names_;
    std::map<Kind, QToolButton*> addButtons_;
};

/// The names in the model that suit a Reference, Exit or Target.
QStringList offeredNames(const Model& model, const FieldSpec& field);

/// Lets any name be typed in the box, and never completes it to another one.
void acceptTypedNames(QComboBox& box, const FieldSpec& field);

}  // namespace sojourn
