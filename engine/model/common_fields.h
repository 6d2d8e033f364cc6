#pragma once

#include "engine/model/schema.h"

// Descriptions of the fields that several types have.
namespace sojourn::fields {

FieldSpec name();
FieldSpec stream();
FieldSpec position();
FieldSpec submodel();
FieldSpec next();
FieldSpec way(const char* key, const char* label, const char* help);
FieldSpec units();
FieldSpec time();
FieldSpec allocation(const char* standard, const char* help);
FieldSpec priority();
FieldSpec queue();
FieldSpec sourceQueue();
FieldSpec rank(const char* help);
FieldSpec report();
FieldSpec seizeLines();
FieldSpec releaseLines();
FieldSpec assignments();
FieldSpec table(const char* help);
FieldSpec columnAssignments();
/// Percentiles, a threshold, a histogram and periods.
std::vector<FieldSpec> breakdowns();

std::vector<Choice> unitChoices();
std::vector<Choice> allocationChoices();

FieldSpec onlyIf(Condition condition, FieldSpec field);
FieldSpec unless(QStringList keys, FieldSpec field);
FieldSpec required(FieldSpec field);
FieldSpec optional(const char* whenUnset, FieldSpec field);

/// Adds the keys that every module has.
TypeSpec module(const char* type, const char* label, const char* help, std::vector<FieldSpec> keys,
                QJsonObject starter = {});

}  // namespace sojourn::fields
