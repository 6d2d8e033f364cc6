#pragma once

#include "widgets/form/field_editor.h"

#include <functional>

class QToolButton;

namespace sojourn {

/// Edits Rows or References: a card for each entry, which can be added, moved and removed.
class ListEditor : public FieldEditor {
    Q_OBJECT

public:
    ListEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

    void refresh() override;

private:
    /// Stands for a place in the list, whichever entry is there.
    struct Card {
        QWidget* frame;
        QToolButton* down;
        std::function<void()> refresh;
    };

    void addCard();
    void append();
    void move(int from, int to);
    void remove(int index);
    void arrange(const std::vector<int>& order);

    QWidget* stack_;
    std::vector<Card> cards_;
};

}  // namespace sojourn
