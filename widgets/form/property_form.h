#pragma once

#include "engine/model/field_path.h"
#include "engine/model/kind.h"

#include <QScrollArea>

namespace sojourn {

class Document;
class FormSection;

/// Edits the selected object, or the model's name and run set-up while nothing is selected.
/// Each input's objectName is the pathText() of its field.
class PropertyForm : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyForm(Document& document, QWidget* parent = nullptr);
    ~PropertyForm() override;

    QSize sizeHint() const override;

    /// Gives the document any text that is still being typed.
    void commitTyping();
    /// Puts the caret in a field of an object that is shown; in its first field if there is no nearer one.
    void focusField(ObjectId id, const FieldPath& path);

Q_SIGNALS:
    void editRefused(const QString& reason);
    /// The user wants to edit this method's source, which the form does not show.
    void sourceRequested(sojourn::ObjectId method);
    /// The user wants to see the table of the entry of data that has just been selected.
    void dataRequested();

private:
    std::vector<ObjectId> wantedObjects() const;
    void followSelection();
    void goTo(ObjectId id);
    void rebuild();
    void detachSections();
    void refresh();
    void showProblems();
    void orderTabStops();

    Document& document_;
    std::vector<ObjectId> shownObjects_;
    std::vector<FormSection*> sections_;
    QList<QWidget*> tabStops_;
};

}  // namespace sojourn
