#pragma once

#include "engine/model/schema.h"

#include <QListWidget>

namespace sojourn {

/// Every type that can be put on the canvas. It only reports gestures; the canvas carries them out.
class ModulePalette : public QListWidget {
    Q_OBJECT

public:
    explicit ModulePalette(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    /// In the viewport's coordinates.
    QPoint itemCenter(const TypeSpec& type) const;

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
    const TypeSpec* typeAt(QPoint position) const;
    void cancelDrag();
    void letGo();

    std::vector<const TypeSpec*> types_;
    const TypeSpec* held_ = nullptr;
    QPoint pressPosition_;
    bool dragging_ = false;
};

}  // namespace sojourn
