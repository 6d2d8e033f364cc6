#pragma once

#include "widgets/form/typed_editor.h"

class QToolButton;

namespace sojourn {

/// Offers the names that a field may hold, adds an object for a name that has none, and leads to the one that is named.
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
    const Object* namedObject() const;
    bool isUnknown(const QString& name) const;
    void listNames();
    void takeEntry(int index);
    void updateButtons();
    /// An empty name asks for an unused one.
    ObjectId add(const TypeSpec& type, const QString& name);
    void open(ObjectId id);

    FormComboBox* box_;
    std::vector<const TypeSpec*> addable_;  ///< The list has an entry for each, after the names.
    QStringList names_;
    std::vector<QToolButton*> addButtons_;
    QToolButton* open_ = nullptr;
};

/// Lets any name be typed in the box, and never completes it to another one.
void acceptTypedNames(QComboBox& box, const FieldSpec& field);

}  // namespace sojourn
