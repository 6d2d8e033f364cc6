#include "engine/file/json_text.h"

#include "engine/model/problem.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <nlohmann/json.hpp>

#include <sstream>

namespace sojourn {
namespace {

constexpr std::size_t kDeepestNesting = 32;

/// Builds Qt's values from the parser's events. Qt's own parser lets a repeated key win silently.
class Builder final : public nlohmann::json::json_sax_t {
public:
    explicit Builder(const QByteArray& text) : text_(text), input_(text.toStdString()) {}

    QJsonValue parse() {
        nlohmann::json::sax_parse(input_, this);
        // The parser takes a zero byte for the end, which would drop the rest of a damaged file.
        if (const qsizetype zero = text_.indexOf('\0'); zero >= 0) {
            fail(zero + 1,
                 QT_TRANSLATE_NOOP("Engine", "The file holds a zero byte, so it is damaged or is not UTF-8 text."));
        }
        return result_;
    }

    bool null() override { return add(QJsonValue::Null); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        open_.back().key = QString::fromStdString(key);
        if (open_.back().members.contains(open_.back().key)) {
            fail(input_.tellg(), {QT_TRANSLATE_NOOP("Engine", "The key \"%1\" is given twice."), {open_.back().key}});
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const QString cause = QString::fromUtf8(error.what()).section("] ", 1).section(" - ", -1).left(200);
        fail(static_cast<qsizetype>(position),
             {QT_TRANSLATE_NOOP("Engine", "This is not valid JSON in UTF-8: %1."), {cause}});
    }

private:
    struct Container {
        bool isObject = false;
        QString key;
        std::map<QString, QJsonValue> members;
        QJsonArray items;
    };

    bool add(const QJsonValue& value) {
        if (open_.empty()) {
            result_ = value;
        } else if (open_.back().isObject) {
            open_.back().members.emplace(open_.back().key, value);
        } else {
            open_.back().items.append(value);
        }
        return true;
    }

    bool open(bool isObject) {
        if (open_.size() == kDeepestNesting) {
            fail(input_.tellg(),
                 {QT_TRANSLATE_NOOP("Engine", "Brackets are nested deeper than the limit of %1."), {kDeepestNesting}});
        }
        open_.push_back({isObject});
        return true;
    }

    bool close() {
        const Container closed = std::move(open_.back());
        open_.pop_back();
        QJsonObject object;
        for (const auto& [key, value] : closed.members) {
            object.insert(key, value);
        }
        return closed.isObject ? add(object) : add(closed.items);
    }

    [[noreturn]] void fail(qsizetype bytesRead, const Message& cause) const {
        const QByteArray before = text_.left(std::max<qsizetype>(bytesRead - 1, 0));
        const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
        throw Failure("bad_file",
                      {QT_TRANSLATE_NOOP("Engine", "Line %1, column %2: %3"), {before.count('\n') + 1, column, cause}});
    }

    QByteArray text_;
    std::istringstream input_;
    std::vector<Container> open_;
    QJsonValue result_;
};

}  // namespace

QJsonValue parseJson(const QByteArray& utf8) {
    return Builder(utf8).parse();
}

QString jsonLine(const QJsonValue& value) {
    QStringList parts;
    if (value.isArray()) {
        for (const auto& item : value.toArray()) {
            parts.append(jsonLine(item));
        }
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            parts.append(jsonLine(member.key()) + ": " + jsonLine(member.value()));
        }
        return '{' + parts.join(", ") + '}';
    }
    if (value.isDouble()) {
        return std::isfinite(value.toDouble()) ? expressionText(value) : "null";
    }
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.sliced(1, wrapped.size() - 2));
}

}  // namespace sojourn
