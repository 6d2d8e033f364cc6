#include "engine/compile/compiler.h"
#include "engine/file/model_file.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QTest>

#include <cmath>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kData =
    "'variables': [{'name': 'Rate', 'initial': 1.5}, {'name': 'Rate of work', 'initial': '2 * Rate'}, {'name': 'Zero'},"
    " {'name': 'Table', 'initial': [[1, 2, 3], [4, 5, 6]]}, {'name': 'Ones', 'size': [3], 'initial': 1},"
    " {'name': 'Not done', 'initial': 7}, {'name': '2nd shift', 'initial': 9}, {'name': 'Log', 'initial': 4},"
    " {'name': 'Busy', 'initial': 8}, {'name': 'Lathe', 'initial': 3}],"
    "'attributes': [{'name': 'Two', 'initial': 2}, {'name': 'Nought'}, {'name': 'Four', 'initial': 'Two * 2'}],"
    "'expressions': [{'name': 'Powers', 'value': ['Two', 'Powers(1) * Two', 'Powers(2) * Two']}, {'name': 'Ratio', "
    "'value': '1 / Nought'}],"
    "'resources': [{'name': 'Ann', 'capacity': 5}, {'name': 'Bo'}, {'name': 'Lathe', 'capacity': 6}],"
    "'sets': [{'name': 'Staff', 'members': ['Bo', 'Ann']}]";

Sketch recording(const QString& expression) {
    return Sketch(kData).flow("Job", "'first': 0.3", {record("x", expression)});
}

QString problemsOf(const QString& keys, const QStringList& modules, const QString& createKeys = {}) {
    return Sketch(keys).flow("Job", createKeys, modules).problems();
}

QString refusal(const QByteArray& text) {
    try {
        parseModel(text);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return {};
}

}  // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // `Two` is an attribute, so what is written with it is evaluated in the run, and the rest is folded before it.
    void expressionsHaveTheirValues() {
        const QList<std::pair<QString, double>> cases = {
            {"-2**2", -4},
            {"-Two**2", -4},
            {"2**3**2", 512},
            {"Two**-1", 0.5},
            {"7 - 2 - Two", 3},
            {"12 / Two / 3", 2},
            {"-7 div Two", -3},
            {"-7 mod Two", -1},
            {"7.5 mod 2", 1.5},
            {"MOD(7.9, 2.9)", 1},
            {"AMOD(7.5, Two)", 1.5},
            {"not 1 = 2", 1},
            {"not Two = 2 or 1", 1},
            {"1 or 0 and 0", 1},
            {"Two and 5", 1},
            {"Nought or Two", 1},
            {"Nought > 0 and 1 / Nought > 2", 0},
            {"Zero = 0 or 1 / Zero > 2", 1},
            {"Zero > 0 and EXPO(Zero - 1) > 2", 0},
            {"1.EQ.1 .AND. Two.GE.2", 1},
            {"(1 /= 2) + (1 != 1) + (Two <> 3) + (1 && 1 || 0)", 3},
            {"true + TRUE + false", 2},
            {"1e2 + .5 + 2.", 102.5},
            {"rate  OF work + Rate", 4.5},
            {"Not done", 7},
            {"2nd shift * 2", 18},
            {"Log + LOG(100)", 6},
            {"Busy", 8},
            {"Table(2, 1) + Table(1, Two + 1) + Ones(3)", 8},
            {"Powers(Two + 1) + Four", 12},
            {"ANINT(-2.5) + AINT(-2.9) + ABS(-Two)", -3},
            {"MN(3, Two, 4) + MX(1)", 3},
            {"LN(EP(Two)) + SQRT(16)", 6},
            {"MR(Lathe)", 6},
            {"MR(MEMBER(Staff, Two)) + MR(Staff(1))", 6},
            {"MEMIDX(Staff, Ann) + NUMMEM(Staff)", 4},
            {"STATE(Ann) == IDLE_RES and STATE(Ann) = Idle", 1},
            {"Entity.Type == Job", 1},
            {"TNOW == 0.3", 1},
            {"Entity.SerialNumber + Entity.CreateTime + NREP + EntitiesWIP(Job)", 3.3},
            {"UNIFORM(3, 3) + TRIA(Two, 2, 2, 7)", 5},
            {"(\\'a\\' == \\'a\\') + (\\'a\\' == \\'A\\') + (DISC(1, \\'b\\') == \\'b\\')", 2}};
        for (const auto& [text, expected] : cases) {
            QVERIFY2(std::abs(mean(recording(text).run(), "record/x/value") - expected) < 1e-12, qPrintable(text));
        }
    }

    void faultyExpressionsSayWhy() {
        const QList<std::pair<QString, QString>> cases = {{"2 +", "nothing follows"},
                                                          {"1,5", "with a point"},
                                                          {"(1 + 2", "Expected \")\""},
                                                          {"5 min", "an operator"},
                                                          {"", "nothing follows"},
                                                          {"Rate of wrok", "Did you mean \"Rate of work\""},
                                                          {"EXPP(1)", "Did you mean \"EXPO\""},
                                                          {"TRIA(1, 2)", "TRIA(min, mode, max)"},
                                                          {"EXPO(1, 0.5)", "stream number"},
                                                          {"Table(1)", "a row and a column"},
                                                          {"Rate(1)", "takes no index"},
                                                          {"Lathe", "the variable or the resource"},
                                                          {"NQ(Ann)", "no queue named"},
                                                          {"Staff", "is not a value"},
                                                          {"NR(Job)", "no resource named"},
                                                          {"1e999", "too large"},
                                                          {"\\'a", "closing quote"},
                                                          {"DISC(0.3, 1, 0.3, 2)", "must be 1"},
                                                          {"UNIF(Rate, 1)", "UNIF(1.5, 1) is not valid"},
                                                          {"NORM(0, -Two)", "time 0.3 minutes, entity Job number 1"},
                                                          {"Table(Two + 1, 1)", "from 1 to 2"},
                                                          {"Ones(Two - 0.5)", "index 1.5"},
                                                          {"Ratio", "In the expression \"Ratio\": Division by zero"},
                                                          {"1 mod Nought", "Division by zero"},
                                                          {"SQRT(-Two)", "SQRT(-2) is not a number"},
                                                          {"LN(Nought)", "LN(0) is not a number"},
                                                          {"(-Two) ** 0.5", "not a number"},
                                                          {"1e300 * 1e300", "not a finite number"},
                                                          {"\\'a\\' + 1", "Text is used"},
                                                          {"\\'a\\' < Two", "Text is used"},
                                                          {"NR(Nought)", "0 is not a resource"},
                                                          {"1 < Two < 3", "For a range"},
                                                          {QString(5000, '('), "nested deeper"},
                                                          {QString("1+").repeated(5000) + '1', "more than the limit"}};
        for (const auto& [text, expected] : cases) {
            const QString problems = recording(text).problems();
            QVERIFY2(problems.contains(expected) && problems.contains("Record \"Job 1\", value"),
                     qPrintable(text.left(40) + " gave " + problems));
        }
    }

    void faultyModelsNameThePlaceAndTheCause() {
        const QString desk = "'resources': [{'name': 'Desk'}]";
        const QString pair =
            "'attributes': [{'name': 'Mine'}], 'resources': [{'name': 'Ann'}, {'name': 'Bo'}], 'sets': [{'name': "
            "'Staff', 'members': ['Ann', 'Bo']}]";
        const QString anyone = "{'set': 'Staff'}";
        const QList<std::pair<QString, QString>> cases = {
            {problemsOf("'resource': []", {}),
             "unknown_key: Model, resource: The key \"resource\" is not known. The nearest known one is \"resources\""},
            {problemsOf("'run': {'units': 'weeks'}", {}), "wrong_value: Run set-up, units"},
            {problemsOf("'run': {'length': 5, 'warmup': 5}", {}), "out_of_range: Run set-up, warmup"},
            {problemsOf("'run': {'replications': 2.5}", {}), "out_of_range: Run set-up, replications"},
            {problemsOf("'run': {'length': 'EXPO(5)'}", {}), "not_constant: Run set-up, length"},
            {problemsOf("'resources': [{'name': 'Desk'}, {'name': 'DESK'}]", {}), "duplicate_name: Resource \"DESK\""},
            {problemsOf("'resources': [{'name': 'Desk', 'capacity': 1.5}]", {}),
             "out_of_range: Resource \"Desk\", capacity"},
            {problemsOf("'resources': [{'name': 'Desk', 'capacity': 'infinite', 'idle_cost': 1}]", {}), "idle_cost"},
            {problemsOf("'variables': [{'name': 'A', 'initial': 'B'}, {'name': 'B', 'initial': 'A'}]", {}), "circular"},
            {problemsOf("'expressions': [{'name': 'A', 'value': 'A + 1'}]", {}), "circular: Expression \"A\""},
            {problemsOf("'variables': [{'name': 'A', 'initial': [[1, 2], [3]]}]", {}), "rows of equal length"},
            {problemsOf("'variables': [{'name': 'A', 'size': [100000, 100000]}]", {}), "too_large: Variable \"A\""},
            {problemsOf("'variables': [{'name': 'TNOW'}]", {}), "reserved_name"},
            {problemsOf("'statistics': [{'name': 'S', 'time_average': 'TNOW'}]", {}), "wrong_scope: Statistic \"S\""},
            {problemsOf("'attributes': [{'name': 'A'}]", {}, "'first': 'A'"),
             "wrong_scope: Create \"Job arrives\", first"},
            {problemsOf({}, {"'type': 'dealy'"}), "Did you mean \"delay\""},
            {problemsOf({}, {"'type': 'delay'"}), "missing_value: Delay \"Job 1\", time"},
            {problemsOf({}, {"'type': 'delay', 'time': null"}), "wrong_value: Delay \"Job 1\", time"},
            {problemsOf({}, {delay("-1")}), "negative_time: Delay \"Job 1\", time"},
            {problemsOf({}, {delay("1", "'next': 'Nowhere'")}), "no module named \"Nowhere\""},
            {problemsOf({}, {delay("1", "'next': 'Job arrives'")}), "no_entry"},
            {problemsOf({}, {delay("1", "'next': 'Job 1'")}), "endless_run: Delay \"Job 1\""},
            {problemsOf({}, {delay("1"), delay("1", "'stream': 'Job 1'")}), "duplicate_stream: Delay \"Job 2\""},
            {problemsOf({}, {"'type': 'record', 'value': 1, 'count': 1"}), "exactly one of"},
            {problemsOf({}, {"'type': 'decide', 'branches': [{'chance': 120, 'next': 'Job leaves'}]"}),
             "more than 100"},
            {problemsOf({}, {"'type': 'decide', 'branches': [{'chance': 50}]"}),
             "loose_exit: Decide \"Job 1\", branches[1].next"},
            {problemsOf({}, {assign("TNOW", "1")}), "not_assignable"},
            {problemsOf(desk, {seize(units("Desk") + ',' + units("Desk"))}),
             "more_than_capacity: Seize \"Job 1\", resources[2]"},
            {problemsOf(desk, {seize(units("Desk", "NREP + 1"))}), "more_than_capacity: Seize \"Job 1\", resources[1]"},
            {problemsOf(desk, {seize("{'resource': 'Desk', 'state': 'Setup'}")}), "no state named \"Setup\""},
            {problemsOf(desk, {assign("STATE(Desk)", "Busy")}), "is not in it now"},
            {problemsOf(desk + ", 'queues': [{'name': 'Job1.Queue', 'order': 'lifo'}]", {process(units("Desk"), "1")}),
             "unused_queue"},
            {problemsOf(desk, {seize(units("Desk")), seize(units("Desk"))}), "left_waiting: Seize \"Job 2\""},
            {problemsOf(pair, {seize(anyone + ',' + anyone + ',' + anyone)}), "more_than_capacity"},
            {problemsOf(pair, {release(anyone)}), "No member of the set"},
            {problemsOf(pair, {seize("{'attribute': 'Mine'}")}), "0 is not a resource"},
            {problemsOf(pair, {seize("{'set': 'Staff', 'save': 'Mine'}"), release("{'attribute': 'Mine'}")}),
             "saved index"},
            {problemsOf(pair, {assign("Mine", "Job"), seize("{'attribute': 'Mine'}")}), "not \"entity type\""},
            {problemsOf(pair, {assign("Mine", "DISC(0.5, Ann, 1, Bo)"), assign("Entity.Type", "Mine")}),
             "not \"resource\""},
            {problemsOf({}, {delay("1"), "'type': 'decide', 'branches': [{'chance': 100, 'next': 'Job 1'}]"}),
             "endless_run"},
            {problemsOf("'run': {'warmup': 5}", {delay("1")}), "ended_in_warmup"},
            {problemsOf({}, {}, "'per_arrival': 'UNIF(1.1, 1.9)'"), "dropped_fraction"},
            {problemsOf("'run': {'max_entities': 100}", {}, "'per_arrival': 101"),
             "too_many_entities: Create \"Job arrives\""},
            {problemsOf("'run': {'length': 1, 'max_steps': 1000}", {}, "'interval': 0"),
             "clock_stands_still: Create \"Job arrives\""},
            {problemsOf("'run': {'length': 1, 'max_steps': 1000}", {delay("0", "'next': 'Job 1'")}),
             "clock_stands_still: Delay \"Job 1\""},
            {problemsOf("'run': {'length': 1, 'max_steps': 100000}", {delay("0", "'next': 'Job 1'")},
                        "'per_arrival': 100000"),
             "clock_stands_still"},
        };
        for (const auto& [problems, expected] : cases) {
            QVERIFY2(problems.contains(expected), qPrintable(expected + " is not in: " + problems));
        }
    }

    void anObjectWithNoNameYetIsNotWhatAnEmptyFieldNames() {
        const QString unnamed =
            "'resources': [{'name': 'Desk'}], 'attributes': [{}], 'state_sets': [{'name': 'S', 'states': [{}]}]";
        QVERIFY(!problemsOf(unnamed, {process(units("Desk"), "1")}).contains("Process"));
    }

    void aTargetIsNeverInDoubtWithAnObjectOfItsName() {
        QCOMPARE(problemsOf("'attributes': [{'name': 'job'}]", {assign("job", "1")}), "");
    }

    void longLoopsWithinTheLimitAreValid() {
        const QString again = "'type': 'decide', 'branches': [{'if': 'N < 490', 'next': 'Job 1'}]";
        QCOMPARE(problemsOf("'run': {'max_steps': 1000}, 'attributes': [{'name': 'N'}]", {assign("N", "N + 1"), again},
                            "'per_arrival': 100"),
                 "");
    }

    void brokenFilesAreRefusedWithTheirPlace() {
        QVERIFY(refusal("{\"format\": 1,\n \"name\": oops}").startsWith("Line 2, column 10"));
        QVERIFY(refusal("{\"format\": 1, \"name\": \"a\",\n\"name\": \"b\"}").contains("\"name\" is given twice"));
        QVERIFY(refusal("{\"format\": 2}").contains("newer"));
        QVERIFY(refusal("[]").contains("not a Sojourn model"));
        QVERIFY(refusal("").contains("not valid JSON"));
        QVERIFY(refusal("{\"format\": 1, \"name\": \"\xE9t\xE9\"}").contains("UTF-8"));
        QVERIFY(refusal("{\"format\": 1, \"modules\": [3]}").contains("Entry 1 of \"modules\""));
        QVERIFY(refusal(QByteArray(100'000, '[')).contains("nested deeper"));
        QVERIFY(refusal(QByteArray("{\"format\": 1}") + '\0' + "lost").contains("zero byte"));
    }

    void aFileIsWrittenInOneOrderWithNoDefaultsAndNoLoss() {
        const QByteArray typed =
            "\xEF\xBB\xBF{\"modules\": [{\"next\": \"B\", \"colour\": [1, {\"z\": null}], \"priority\": 2, \"name\": "
            "\"\xD0\x90\\\"\",\r\n"
            "\"resources\": [{\"quantity\": 1, \"rule\": \"RANDOM\", \"set\": \"S\"}], \"type\": \"Seize\"}],"
            "\"run\": {\"seed\": 9000000000000000, \"units\": \"Minutes\", \"length\": 0.1}, \"extra\": 1e-9, "
            "\"format\": 1}";
        const QByteArray written =
            "{\n  \"format\": 1,\n  \"extra\": 1e-09,\n  \"run\": {\"length\": 0.1, \"seed\": 9000000000000000},\n  "
            "\"modules\": [\n"
            "    {\"type\": \"seize\", \"name\": \"\xD0\x90\\\"\", \"resources\": [{\"set\": \"S\", \"rule\": "
            "\"random\"}], \"next\": \"B\", "
            "\"colour\": [1, {\"z\": null}]}\n  ]\n}\n";
        QCOMPARE(modelText(parseModel(typed)), written);
        QCOMPARE(modelText(parseModel(written)), written);
    }

    // Whatever stands in a field, the check reports it or accepts it.
    void noValueInAnyFieldCrashes() {
        const Model clinic = loadModel(SOJOURN_SOURCE_DIR "/resources/examples/walk-in-clinic.sojourn");
        const QList<QJsonValue> values = {QJsonValue::Undefined,
                                          QJsonValue::Null,
                                          true,
                                          -1,
                                          1e300,
                                          "",
                                          "Doctor",
                                          "Nurses(9)",
                                          "\"x\"",
                                          QJsonArray(),
                                          QJsonArray{QJsonArray()},
                                          QJsonArray{QJsonObject()},
                                          QJsonObject()};
        int refused = 0;
        for (std::size_t kind = 0; kind < kKindCount; ++kind) {
            for (const Object& object : clinic.objects(static_cast<Kind>(kind))) {
                forEachField(object, [&](const FieldPath& path, const FieldSpec&, const QJsonValue&) {
                    for (const QJsonValue& value : values) {
                        Model model = clinic;
                        model.setFields(object.id, withValueAt(object.fields, path, value));
                        const Compilation compilation = compile(model);
                        QCOMPARE(compilation.program == nullptr, hasErrors(compilation.problems));
                        refused += compilation.program == nullptr ? 1 : 0;
                    }
                });
            }
        }
        QVERIFY(refused > 500);
    }
};

QTEST_GUILESS_MAIN(CheckingTest)
#include "checking_test.moc"
