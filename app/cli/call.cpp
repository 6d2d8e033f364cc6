#include "app/cli/call.h"

#include "engine/file/json_text.h"
#include "engine/model/names.h"
#include "engine/model/problem.h"
#include "widgets/report/report.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QThread>

#include <cmath>

namespace sojourn {
namespace {

constexpr int kMostThreads = 1024;

[[noreturn]] void refuse(const QString& cause) {
    throw Failure("wrong_call", cause);
}

QList<QCommandLineOption> runOptions() {
    return {
        {"replications", Call::tr("Run this many replications."), "N"},
        {"length", Call::tr("End each replication at this time, in the base unit."), "T"},
        {"seed", Call::tr("Use other random numbers."), "N"},
        {"threads", Call::tr("Use this many threads. The default is all cores; the results are the same."), "N"},
        {"set", Call::tr("Replace a variable's initial value. May be repeated."), "NAME=VALUE"},
        {"format", Call::tr("Print the results as text, json or csv."), "FORMAT"},
        {"report", Call::tr("Also write a .pdf, .html, .csv or .json file. May be repeated."), "FILE"},
        {"allow-folder", Call::tr("Let the model read and write in this folder too. May be repeated; also for check."),
         "DIR"},
    };
}

double numberOption(const QCommandLineParser& parser, const QString& name, double least, double most, bool whole) {
    bool isNumber = false;
    const QString text = parser.value(name);
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most) || (whole && value != std::floor(value))) {
        const QString pattern = whole ? Call::tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                                      : Call::tr("--%1 takes a number from %2 to %3, not \"%4\".");
        refuse(pattern.arg(name, expressionText(least), expressionText(most), text));
    }
    return value;
}

void checkReportPath(const QString& path, const QString& modelPath) {
    const QFileInfo file(path);
    if (!isReportPath(path)) {
        refuse(Call::tr("The report \"%1\" must end in .pdf, .html, .csv or .json.").arg(path));
    }
    if (!QFileInfo(file.path()).isDir()) {
        refuse(Call::tr("There is no folder \"%1\" for the report.").arg(file.path()));
    }
    if (file.exists() && file == QFileInfo(modelPath)) {
        refuse(Call::tr("The report \"%1\" would replace the model.").arg(path));
    }
}

void readRunOptions(const QCommandLineParser& parser, Call& call) {
    if (parser.isSet("replications")) {
        call.runSettings["replications"] = numberOption(parser, "replications", 1, 1e7, true);
    }
    if (parser.isSet("length")) {
        call.runSettings["length"] = numberOption(parser, "length", 0, 1e15, false);
    }
    if (parser.isSet("seed")) {
        call.runSettings["seed"] = numberOption(parser, "seed", -9e15, 9e15, true);
    }
    call.threads = parser.isSet("threads") ? static_cast<int>(numberOption(parser, "threads", 1, kMostThreads, true))
                                           : QThread::idealThreadCount();
    const qsizetype format =
        QStringList{"text", "json", "csv"}.indexOf(parser.isSet("format") ? parser.value("format").toLower() : "text");
    if (format < 0) {
        refuse(Call::tr("--format takes text, json or csv, not \"%1\".").arg(parser.value("format")));
    }
    call.format = static_cast<Call::Format>(format);
    call.assignments = parser.values("set");
    call.reports = parser.values("report");
    for (const QString& report : call.reports) {
        checkReportPath(report, call.modelPath);
    }
}

void applyAssignment(const QString& assignment, Model& model) {
    const QString name = assignment.section('=', 0, 0);
    const QString text = assignment.section('=', 1).trimmed();
    if (text.isEmpty()) {
        refuse(Call::tr("--set takes NAME=VALUE, not \"%1\".").arg(assignment));
    }
    const Object* variable = model.find(Kind::Variable, name);
    if (variable == nullptr) {
        refuse(withSuggestion(Call::tr("--set: the model has no variable named \"%1\".").arg(name), name,
                              model.names(Kind::Variable))
                   .translated());
    }
    const QJsonValue value = text.startsWith('[') ? parseJson(text.toUtf8()) : QJsonValue(text);
    if (variable->fields.value("initial").isArray() && !value.isArray()) {
        refuse(Call::tr("--set: \"%1\" is an array, so give it a list such as [1, 2, 3].").arg(name));
    }
    model.setFields(variable->id, withValueAt(variable->fields, {"initial"}, value));
}

}  // namespace

QString Call::help() {
    QString text =
        tr("Usage: sojourn-cli run MODEL [OPTION]...   Runs a model and prints its results.\n"
           "       sojourn-cli check MODEL             Lists a model's errors and warnings.\n"
           "       sojourn-cli reference               Describes every module and its keys.\n"
           "       sojourn-cli --help | --version\n\nOptions of run:\n");
    for (const QCommandLineOption& option : runOptions()) {
        text += ("  --" + option.names().first() + ' ' + option.valueName()).leftJustified(22) + option.description() +
                '\n';
    }
    return text + tr("\nExit status: 0 done, 1 wrong call, 2 the model cannot be read or is not valid, 3 error during "
                     "the run.\n");
}

Call Call::parse(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(runOptions());
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    if (!parser.parse(arguments)) {
        refuse(parser.errorText());
    }
    const QStringList words = parser.positionalArguments();
    if (parser.isSet("help") || parser.isSet("version")) {
        return {.command = parser.isSet("help") ? Command::Help : Command::Version};
    }
    if (words == QStringList("reference")) {
        return {.command = Command::Reference};
    }
    if (words.value(0) != "run" && words.value(0) != "check") {
        refuse(words.isEmpty() ? tr("A command is missing: run or check.")
                               : tr("\"%1\" is not a command. Use run or check.").arg(words.first()));
    }
    if (words.size() != 2) {
        refuse(tr("%1 takes exactly one model file.").arg(words.first()));
    }
    Call call{.command = words.first() == "run" ? Command::Run : Command::Check, .modelPath = words.last()};
    if (call.command == Command::Check && parser.optionNames().count("allow-folder") < parser.optionNames().size()) {
        refuse(tr("check takes no options but --allow-folder."));
    }
    call.access = {folderOfModel(call.modelPath), parser.values("allow-folder")};
    for (const QString& folder : call.access.allowed) {
        if (!QFileInfo(folder).isDir()) {
            refuse(tr("--allow-folder: there is no folder \"%1\".").arg(folder));
        }
    }
    readRunOptions(parser, call);
    return call;
}

void Call::applyTo(Model& model) const {
    QJsonObject run = model.run().fields;
    for (const QString& key : runSettings.keys()) {
        run[key] = runSettings[key];
    }
    model.setFields(model.run().id, run);
    for (const QString& assignment : assignments) {
        applyAssignment(assignment, model);
    }
}

}  // namespace sojourn
