#include "tests/support/runs.h"

#include "engine/compile/compiler.h"
#include "engine/file/json_text.h"
#include "engine/file/model_file.h"
#include "engine/run/experiment.h"

#include <QJsonArray>

#include <stdexcept>

namespace sojourn::testing {
namespace {

QByteArray json(const QStringList& members) {
    QStringList given = members;
    given.removeAll(QString());
    return ('{' + given.join(", ").replace('\'', '"') + '}').toUtf8();
}

QString withKeys(const QString& first, const QString& more) {
    return more.isEmpty() ? first : first + ", " + more;
}

QString lines(const std::vector<Problem>& problems) {
    QString text;
    for (const Problem& problem : problems) {
        text += problem.code + ": " + problem.describe().english() + '\n';
    }
    return text;
}

}  // namespace

Sketch::Sketch(const QString& keys) : model_(parseModel(json({"'format': 1", keys}))) {}

Sketch& Sketch::flow(const QString& type, const QString& createKeys, const QStringList& modules) {
    std::vector<QJsonObject> chain = {
        parseJson(json({"'type': 'create', 'name': '" + type + " arrives', 'entity': '" + type + "'", createKeys}))
            .toObject()};
    for (const QString& keys : modules) {
        QJsonObject& module = chain.emplace_back(parseJson(json({keys})).toObject());
        module["name"] = module.value("name").toString(type + ' ' + QString::number(chain.size() - 1));
    }
    chain.push_back({{"type", "dispose"}, {"name", type + " leaves"}});
    static const QStringList kWithoutNext = {"dispose",     "match",       "route",   "pick_station",
                                             "go_to_label", "go_to_entry", "submodel"};
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const QString exit = chain[i].value("type") == "decide" ? "else" : "next";
        if (!kWithoutNext.contains(chain[i].value("type").toString()) && !chain[i].contains(exit)) {
            chain[i][exit] = chain[i + 1].value("name");
        }
        model_.append(Kind::Module, chain[i]);
    }
    return *this;
}

Sketch& Sketch::method(const QString& name, const QString& source, const QString& keys) {
    QJsonObject fields = parseJson(json({keys})).toObject();
    fields["name"] = name;
    fields["source"] = QJsonArray::fromStringList(QString(source).replace('\'', '"').split('\n'));
    model_.append(Kind::Method, fields);
    return *this;
}

QString Sketch::printed() const {
    QStringList lines;
    for (const OutputLine& line : run().output) {
        lines += line.text + '@' + QString::number(line.time);
    }
    return lines.join(", ");
}

Results Sketch::run(int threads) const {
    return runAll(compiled(model_), {threads});
}

QString Sketch::problems() const {
    const Compilation compilation = compile(model_);
    try {
        return compilation.program ? lines(runAll(compilation.program).warnings) : lines(compilation.problems);
    } catch (const Failure& failure) {
        return lines(compilation.problems) + lines({failure.problem()});
    }
}

QString delay(const QString& time, const QString& keys) {
    return withKeys("'type': 'delay', 'time': '" + time + "'", keys);
}

QString seize(const QString& lines, const QString& keys) {
    return withKeys("'type': 'seize', 'resources': [" + lines + "]", keys);
}

QString release(const QString& lines) {
    return "'type': 'release', 'resources': [" + lines + "]";
}

QString process(const QString& lines, const QString& time, const QString& keys) {
    return withKeys("'type': 'process', 'resources': [" + lines + "], 'time': '" + time + "'", keys);
}

QString assign(const QString& to, const QString& value) {
    return "'type': 'assign', 'assignments': [{'to': '" + to + "', 'value': '" + value + "'}]";
}

QString record(const QString& name, const QString& value) {
    return "'type': 'record', 'statistic': '" + name + "', 'value': '" + value + "'";
}

QString units(const QString& resource, const QString& quantity) {
    return "{'resource': '" + resource + "', 'quantity': '" + quantity + "'}";
}

std::shared_ptr<const Program> compiled(const Model& model) {
    Compilation compilation = compile(model);
    if (!compilation.program) {
        throw Failure(compilation.problems.front());
    }
    return compilation.program;
}

const Statistic& row(const Results& results, const QString& path) {
    for (const Statistic& row : results.statistics) {
        const QString category = row.category.isEmpty() ? QString() : '/' + row.category;
        if (rowKindKey(row.kind) + '/' + row.name + '/' + row.statistic + category == path) {
            return row;
        }
    }
    throw std::runtime_error("No row " + path.toStdString());
}

double mean(const Results& results, const QString& path) {
    return row(results, path).mean;
}

QList<double> totalTimes(const Results& results, const QStringList& types) {
    QList<double> times;
    for (const QString& type : types) {
        times.append(mean(results, "entity/" + type + "/total_time"));
    }
    return times;
}

}  // namespace sojourn::testing
