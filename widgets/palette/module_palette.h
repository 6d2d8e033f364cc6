#pragma once

#include "engine/model/schema.h"

#include <QTreeWidget>

#include <map>

namespace sojourn {

/// Every type that can be put on the canvas, in families that fold. It only reports gestures; the canvas carries them
/// out.
class ModulePalette : public QTreeWidget {
    Q_OBJECT

public:
    explicit ModulePalette(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    /// Unfolds the type's family and scrolls to it. Gives its middle, in the viewport's coordinates.
    QPoint itemCenter(const TypeSpec& type);

    /// Ports are offered only inside a submodel.
    void setOffersPorts(bool offersPorts);
    /// Shows only the types with this in their name or help, whatever is folded, and makes the best one current.
    void setFilter(const QString& text);
    /// Asks for the current type to be added.
    void addCurrent();

Q_SIGNALS:
    void addRequested(const sojourn::TypeSpec& type);
    void dragMoved(const sojourn::TypeSpec& type, QPoint global);
    void dropped(const sojourn::TypeSpec& type, QPoint global);
    void dragCancelled();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QTreeWidgetItem* addFamily(ModuleFamily family);
    const TypeSpec* typeOf(QTreeWidgetItem* item) const;
    QTreeWidgetItem* itemOf(const TypeSpec& type) const;
    void showItems();
    void followFolding(QTreeWidgetItem* family);
    void cancelDrag();
    void letGo();

    std::map<QTreeWidgetItem*, const TypeSpec*> types_;
    QString filter_;
    bool offersPorts_ = false;
    const TypeSpec* held_ = nullptr;
    QPoint pressPosition_;
    bool dragging_ = false;
};

}  // namespace sojourn
