#pragma once

#include "engine/model/problem.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace sojourn {

class Document;

/// Edits a value that is too large for a cell or a form: a bar of tools, a body, and a line for hints and messages.
class DetailEditor : public QWidget {
    Q_OBJECT

public:
    DetailEditor(Document& document, QWidget* parent);

    /// Call this after each change of the model, too.
    void showObject(ObjectId id);
    /// Gives the document any text that is still being typed.
    virtual void commitTyping() = 0;

protected:
    virtual void refresh(const Object& object) = 0;
    void showEvent(QShowEvent* event) override;

    Document& document() const { return document_; }
    ObjectId objectId() const { return id_; }
    /// Has no fields if it is gone.
    Object object() const;
    QHBoxLayout& tools() const { return *tools_; }
    QHBoxLayout& body() const { return *body_; }
    /// What is being typed is committed before the action.
    QToolButton* addTool(const char* name, const char* iconName, const QString& text, const QString& toolTip,
                         const std::function<void()>& action);

    void setHint(const QString& hint);
    /// These take the hint's place until the object changes.
    void inform(const QString& message);
    void refuse(const QString& reason);
    void refusePaste(const Failure& failure);
    void clearMessage();

private:
    Document& document_;
    ObjectId id_ = ObjectId::None;
    QJsonObject shownFields_;
    QHBoxLayout* tools_;
    QHBoxLayout* body_;
    QLabel* hint_;
    QLabel* message_;
};

}  // namespace sojourn
