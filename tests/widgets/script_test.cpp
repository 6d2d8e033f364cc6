#include "editor/document/document.h"
#include "engine/script/keywords.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"
#include "widgets/script/completion_list.h"
#include "widgets/script/method_editor.h"
#include "widgets/script/script_edit.h"

#include <QJsonArray>
#include <QLabel>
#include <QTest>
#include <QTextBlock>
#include <QToolTip>
#include <QUndoStack>

using namespace sojourn;
using namespace sojourn::testing;

class ScriptTest : public QObject {
    Q_OBJECT

    ScriptEdit& text() { return editor_->text(); }
    QStringList source() { return sourceLines(*document_->model().find(method_)); }
    void setSource(const QStringList& lines) {
        document_->setValue(method_, {"source"}, QJsonArray::fromStringList(lines));
    }

    void typeLines(const QStringList& lines) {
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (i > 0) {
                press(Qt::Key_Return);
            }
            type(lines[i]);
        }
    }

    QStringList piecesColouredAs(TokenKind kind) {
        QStringList pieces;
        const QTextBlock line = text().document()->firstBlock();
        for (const QTextLayout::FormatRange& range : line.layout()->formats()) {
            if (range.format == tokenFormat(kind, text().palette())) {
                pieces.append(line.text().mid(range.start, range.length));
            }
        }
        return pieces;
    }

    QStringList choices() {
        QStringList texts;
        const auto* list = findShown<CompletionList>(*editor_);
        for (int row = 0; list != nullptr && row < list->topLevelItemCount(); ++row) {
            texts.append(list->topLevelItem(row)->text(0));
        }
        return texts;
    }

    QStringList underlined() {
        QStringList pieces;
        for (const QTextEdit::ExtraSelection& mark : text().extraSelections()) {
            if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline) {
                pieces.append(mark.cursor.selectedText());
            }
        }
        return pieces;
    }

    std::unique_ptr<Document> document_;
    std::unique_ptr<MethodEditor> editor_;
    ObjectId method_ = ObjectId::None;

private Q_SLOTS:
    void init() {
        document_ = std::make_unique<Document>();
        document_->reset(modelWith(R"("run": {"length": 9}, "variables": [{"name": "Time to order"}],
            "methods": [{"name": "Main"}, {"name": "Other", "source": ["print 1"]}])"));
        method_ = named(document_->model(), "Main", Kind::Method).id;
        editor_ = std::make_unique<MethodEditor>(*document_);
        editor_->resize(500, 400);
        editor_->open(method_);
        present(*editor_);
        click(*text().viewport());
    }

    void cleanup() { editor_.reset(); }

    void highlights() {
        type(R"(IF time to order > expo(1.5e3) then print "if -- 2", x2 end -- wait 3)");
        QCOMPARE(piecesColouredAs(TokenKind::Keyword), QStringList({"IF", "then", "print", "end"}));
        QCOMPARE(piecesColouredAs(TokenKind::Name), QStringList("time to order"));
        QCOMPARE(piecesColouredAs(TokenKind::Function), QStringList("expo"));
        QCOMPARE(piecesColouredAs(TokenKind::Number), QStringList("1.5e3"));
        QCOMPARE(piecesColouredAs(TokenKind::Text), QStringList(R"("if -- 2")"));
        QCOMPARE(piecesColouredAs(TokenKind::Comment), QStringList("-- wait 3"));
    }

    void completes() {
        typeLines({"var amount := 1", "waitu"});
        QCOMPARE(choices(), QStringList("waituntil"));
        press(Qt::Key_Tab);
        type(" time to o");
        QCOMPARE(choices(), QStringList("Time to order"));
        press(Qt::Key_Return);
        type(" > tri");
        QCOMPARE(choices().value(0), "TRIA(min, mode, max)");
        clickCell(shown<CompletionList>(*editor_), 0);
        press(Qt::CTRL | Qt::Key_Space);
        QCOMPARE(choices().value(0), "amount");
        press(Qt::Key_Return);
        QCOMPARE(source().last(), "waituntil Time to order > TRIA(amount)");
        press(Qt::Key_End);
        type(" -- wai");
        QCOMPARE(choices(), QStringList());
    }

    void offersEachKindOfNameOnce() {
        const SymbolTable symbols(modelWith(R"("schedules": [{"name": "Zulu shift"}], "tables": [{"name": "Zulu log"}],
            "sequences": [{"name": "Zulu path"}], "modules": [{"type": "station", "name": "Zulu dock"}])"));
        QStringList offered;
        for (const Completion& choice : completionsAfter({"print zu"}, symbols).choices) {
            offered.append(choice.text + ": " + choice.note);
        }
        QCOMPARE(offered,
                 QStringList({"Zulu dock: station", "Zulu path: sequence", "Zulu shift: schedule", "Zulu log: table"}));
    }

    void underlinesAsYouType() {
        typeLines({"print 1", "print Missing + 1"});
        QTRY_COMPARE(underlined(), QStringList("Missing"));
        const QString message = shown<QLabel>(*editor_, "methodMessage").text();
        QVERIFY2(message.startsWith("Line 2: ") && message.contains("Missing"), qPrintable(message));
        QHelpEvent hover(QEvent::ToolTip, text().cursorRect().center(), {});
        QCoreApplication::sendEvent(text().viewport(), &hover);
        QVERIFY(QToolTip::text().contains("Missing"));
        QToolTip::hideText();
        document_->undoStack()->undo();
        QTRY_COMPARE(underlined(), QStringList());
    }

    void indentsBlocks() {
        typeLines({"while true", "if 1 then print 1 end", "if 2", "Ending := 1", "else", "print 2", "end", "end"});
        QCOMPARE(source(), QStringList({"while true", "  if 1 then print 1 end", "  if 2", "    Ending := 1", "  else",
                                        "    print 2", "  end", "end"}));
    }

    void indentsAndCommentsASelection() {
        const QStringList lines = {"if 1", "", "  print 1 -- one", "end"};
        setSource(lines);
        press(QKeySequence::SelectAll);
        press(Qt::Key_Tab);
        press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(source(), QStringList({"  -- if 1", "", "  --   print 1 -- one", "  -- end"}));
        press(Qt::CTRL | Qt::Key_Slash);
        press(Qt::SHIFT | Qt::Key_Backtab);
        QCOMPARE(source(), lines);
    }

    void breakpointsFollowTheirLines() {
        setSource({"print 1", "-- why", "print 2", "print 3"});
        text().goTo(1, 0);
        editor_->toggleBreakpoint();
        QCOMPARE(text().breakpoints(), std::set{2});
        text().goTo(2, 0);
        press(Qt::Key_Return);
        QCOMPARE(text().breakpoints(), std::set{3});
        editor_->open(named(document_->model(), "Other", Kind::Method).id);
        QVERIFY(text().breakpoints().empty());
        document_->undoStack()->undo();
        editor_->open(method_);
        QCOMPARE(text().breakpoints(), std::set{2});
        text().goTo(2, 0);
        press(Qt::SHIFT | Qt::Key_Down);
        press(Qt::Key_Delete);
        QVERIFY(text().breakpoints().empty());
    }

    void aChangeFromElsewhereLeavesTheCaret() {
        setSource({"print Old", "print 12", "print Old"});
        text().goTo(1, 7);
        setSource({"print Newer", "print 12", "print Newer"});
        type(".");
        QCOMPARE(source(), QStringList({"print Newer", "print 1.2", "print Newer"}));
    }

    void openingChangesNothing() {
        editor_->open(named(document_->model(), "Other", Kind::Method).id);
        editor_->open(method_);
        press(Qt::Key_Down);
        QVERIFY(!document_->isModified());
    }
};

QTEST_MAIN(ScriptTest)
#include "script_test.moc"
