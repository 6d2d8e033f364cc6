#include "engine/file/json_text.h"
#include "engine/file/model_file.h"
#include "engine/run/experiment.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// An example that is edited down to a special case with a textbook answer.
class Study {
public:
    explicit Study(const QString& example)
        : model_(loadModel(SOJOURN_SOURCE_DIR "/resources/examples/" + example + ".sojourn")) {}

    /// `keys` are JSON with single quotes. A null removes its key.
    Study& set(Kind kind, const QString& name, QString keys) {
        const Object& object = kind == Kind::Run ? model_.run() : *model_.find(kind, name);
        QJsonObject fields = object.fields;
        const QJsonObject changes = parseJson(('{' + keys.replace('\'', '"') + '}').toUtf8()).toObject();
        for (const QString& key : changes.keys()) {
            fields.insert(key, changes[key].isNull() ? QJsonValue(QJsonValue::Undefined) : changes[key]);
        }
        model_.setFields(object.id, fields);
        return *this;
    }

    Study& initial(const QString& variable, double value) {
        return set(Kind::Variable, variable, "'initial': " + QString::number(value));
    }

    Results run() const { return runAll(compiled(model_), {2}); }

private:
    Model model_;
};

bool isNear(double value, double expected, double tolerance) {
    if (std::abs(value - expected) > tolerance) {
        qWarning() << value << "is not within" << tolerance << "of" << expected;
    }
    return std::abs(value - expected) <= tolerance;
}

}  // namespace

class StudiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExamplesRunWithoutWarnings() {
        for (const char* example : {"call-centre", "emergency-department", "job-shop"}) {
            const Results results = Study(example).set(Kind::Run, {}, "'replications': 2").run();
            QVERIFY2(results.warnings.empty(), example);
            QVERIFY(mean(results, "system/System/number_out") > 100);
        }
    }

    // Erlang A: 2 calls a minute, mean talk 4, 10 agents and mean patience 2.
    void theCallCentreWaitsAndAbandonsAsErlangASays() {
        const Results results = Study("call-centre")
                                    .set(Kind::Run, {}, "'length': 250000, 'warmup': 100, 'replications': 2")
                                    .set(Kind::Schedule, "Calls per hour", "'rows': [[120]]")
                                    .set(Kind::Schedule, "Sales roster", "'rows': [[0]]")
                                    .set(Kind::Schedule, "Support roster", "'rows': [[10]]")
                                    .set(Kind::Expression, "Talk", "'value': ['EXPO(4)', 'EXPO(4)']")
                                    .set(Kind::Expression, "Wrap-up time", "'value': 0")
                                    .set(Kind::Module, "Speed of answer", "'threshold': 0")
                                    .initial("Sales percent", 0)
                                    .initial("Redial percent", 0)
                                    .initial("Trunk lines", 1000)
                                    .run();
        const double abandoned = mean(results, "record/Abandoned/value");
        QVERIFY(isNear(abandoned, 0.0684, 0.002));
        QVERIFY(isNear(1 - (1 - abandoned) * mean(results, "record/Speed of answer/share_under"), 0.2475, 0.005));
    }

    // Cobham: one server of mean 1 and two classes at rate 0.4 wait 0.8 / 0.6 and 0.8 / (0.6 * 0.2).
    void theEmergencyDepartmentWaitsAsAPriorityQueue() {
        const Results results = Study("emergency-department")
                                    .set(Kind::Run, {}, "'length': 600000, 'warmup': 1000, 'replications': 2")
                                    .set(Kind::Schedule, "Arrivals per hour", "'rows': [[48]]")
                                    .set(Kind::Schedule, "Doctor roster", "'rows': [[0]]")
                                    .set(Kind::Module, "Triage",
                                         "'assignments': [{'to': 'Acuity', 'value': 'DISC(0.5, 2, 1, 3)'}, "
                                         "{'to': 'Entity.Type', 'value': 'Patient type(Acuity)'}]")
                                    .set(Kind::Module, "Nursing", "'time': 0")
                                    .set(Kind::Expression, "Examination", "'value': [0, 'EXPO(1)', 'EXPO(1)']")
                                    .set(Kind::Expression, "Needs tests", "'value': [0, 0, 0]")
                                    .set(Kind::Expression, "Is admitted", "'value': [0, 0, 0]")
                                    .initial("Beds", 10000)
                                    .run();
        QVERIFY(isNear(mean(results, "entity/Urgent/wait_time"), 4.0 / 3, 0.03));
        QVERIFY(isNear(mean(results, "entity/Minor/wait_time"), 20.0 / 3, 0.3));
    }

    // Two exponential machines of rate 1, the first never starved, with b places between them: (b + 2) / (b + 3).
    void theJobShopBlocksAsATwoMachineLine() {
        for (const int places : {1, 2, 5}) {
            const Results results =
                Study("job-shop")
                    .set(Kind::Run, {}, "'length': 100000, 'replications': 2")
                    .set(Kind::Table, "Orders", "'rows': [[1, 0, 0]]")
                    .set(Kind::Module, "Orders arrive", "'per_arrival': 50000")
                    .set(Kind::Table, "Routings",
                         "'rows': [['Shaft route', 'Lathe.At cell', 1, 1], ['Shaft route', 'Mill.At cell', 1, 1], "
                         "['Shaft route', 'Assembly', 0, 1], ['Housing route', 'Lathe.At cell', 1, 1], "
                         "['Housing route', 'Mill.At cell', 1, 1], ['Housing route', 'Assembly', 0, 1]]")
                    .set(Kind::Module, "Machining", "'time': 'EXPO(1)'")
                    .set(Kind::Module, "Load", "'setup': null")
                    .set(Kind::Module, "Assemble", "'action': 'delay', 'resources': null")
                    .set(Kind::Resource, "Machine", "'failures': null")
                    .set(Kind::Module, "Mill",
                         "'arguments': [{'parameter': 'Buffer places', 'value': " + QString::number(places) + "}]")
                    .run();
            QVERIFY(isNear(mean(results, "module/Mill.Machining/number_out") / 100000, (places + 2.0) / (places + 3),
                           0.006));
        }
    }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "studies_test.moc"
