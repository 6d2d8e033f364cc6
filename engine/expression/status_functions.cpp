#include "engine/expression/status_functions.h"

#include "engine/model/allocation.h"

namespace sojourn {
namespace {

struct Adder {
    std::vector<Function>& all;
    bool mayBeHidden = false;

    void operator()(const QString& name, Status status, const QString& parameters = {},
                    std::vector<std::optional<SymbolKind>> kinds = {}) const {
        const auto arity = static_cast<int>(parameters.split(',', Qt::SkipEmptyParts).size());
        all.push_back({.name = name,
                       .parameters = parameters,
                       .op = Op::Status,
                       .arity = arity,
                       .kinds = std::move(kinds),
                       .status = status,
                       .mayBeHidden = mayBeHidden});
    }
};

void addBasicStatus(std::vector<Function>& all) {
    using enum SymbolKind;
    const Adder add{all};
    add("TNOW", Status::Now);
    add("TFIN", Status::Length);
    add("NREP", Status::Replication);
    add("MREP", Status::Replications);
    add("NQ", Status::QueueLength, "queue", {Queue});
    add("AQUE", Status::QueuedAttribute, "queue, rank, attribute", {Queue, std::nullopt, Attribute});
    add("NR", Status::Busy, "resource", {Resource});
    add("MR", Status::Capacity, "resource", {Resource});
    add("STATE", Status::State, "resource", {Resource});
    add("RESUTIL", Status::Utilization, "resource", {Resource});
    add("RESSEIZES", Status::Seizes, "resource", {Resource});
    add("MEMBER", Status::Member, "set, index", {Set});
    add("MEMIDX", Status::MemberIndex, "set, resource", {Set, Resource});
    add("NUMMEM", Status::MemberCount, "set", {Set});
    add("EntitiesIn", Status::TypeIn, "type", {EntityType});
    add("EntitiesOut", Status::TypeOut, "type", {EntityType});
    add("EntitiesWIP", Status::TypeInside, "type", {EntityType});
    add("TAVG", Status::TallyMean, "record", {Record});
    add("TMIN", Status::TallyMin, "record", {Record});
    add("TMAX", Status::TallyMax, "record", {Record});
    add("TNUM", Status::TallyCount, "record", {Record});
    add("NC", Status::Counter, "record", {Record});
    add("DAVG", Status::LevelMean, "statistic", {Statistic});
    add("DMIN", Status::LevelMin, "statistic", {Statistic});
    add("DMAX", Status::LevelMax, "statistic", {Statistic});
    add("Total.EntityCost", Status::EntityCost);
    add("Total.ResBusyCost", Status::BusyCost);
    add("Total.ResIdleCost", Status::IdleCost);
    add("Total.ResUseCost", Status::UsageCost);
    add("Total.ResourceCost", Status::ResourceCost);
    add("Total.SystemCost", Status::SystemCost);
    add("Entity.Type", Status::OwnType);
    add("Entity.SerialNumber", Status::OwnSerial);
    add("IDENT", Status::OwnSerial);
    add("Entity.CreateTime", Status::OwnCreateTime);
    add("Entity.HoldCostRate", Status::OwnHoldingRate);
    constexpr ByAllocation<const char*> kCategories = {"VA", "NVA", "Tran", "Wait", "Other"};
    for (const auto& [pattern, status] : {std::pair{"Entity.%1Time", Status::OwnTime},
                                          {"Entity.%1Cost", Status::OwnCost},
                                          {"Total.%1Cost", Status::CategoryCost}}) {
        for (std::size_t i = 0; i < kCategories.size(); ++i) {
            add(QString(pattern).arg(kCategories[i]), status);
            all.back().constant = static_cast<double>(i);
        }
    }
}

void addFlowStatus(std::vector<Function>& all) {
    using enum SymbolKind;
    const Adder add{all, true};
    add("SAQUE", Status::QueuedSum, "queue, attribute", {Queue, Attribute});
    add("FIRSTINQ", Status::FirstInQueue, "queue", {Queue});
    add("LASTINQ", Status::LastInQueue, "queue", {Queue});
    add("ENTATRANK", Status::AtRank, "rank, queue", {std::nullopt, Queue});
    add("IRF", Status::IsFailed, "resource", {Resource});
    add("STATEVALUE", Status::StateNumber, "resource, state", {Resource, State});
    add("SETUP", Status::LastFamily, "resource", {Resource});
    add("Setup.From", Status::SetupFrom);
    add("Setup.To", Status::SetupTo);
    add("NSYM", Status::ObjectNumber, "name", {Attribute});
    add("J", Status::Found);
    add("Searcher", Status::SearcherAttribute, "attribute", {Attribute});
    add("NE", Status::EnRoute, "station", {Station});
    add("NSTO", Status::Stored, "storage", {Storage});
    add("SCHEDVALUE", Status::ScheduleValue, "schedule", {Schedule});
    add("NSEXPO", Status::TimeToArrival, "schedule", {Schedule});
    add("ROWS", Status::TableRows, "table", {Table});
    add("LOOKUP", Status::TableLookup, "table, column, value", {Table});
    add("NG", Status::OwnMemberCount);
    add("AG", Status::OwnMemberAttribute, "rank, attribute", {std::nullopt, Attribute});
    add("Entity.StartTime", Status::OwnStartTime);
    add("Entity.Station", Status::OwnStation);
    add("Entity.CurrentStation", Status::OwnCurrentStation);
    add("Entity.PlannedStation", Status::OwnPlannedStation);
    add("Entity.Sequence", Status::OwnSequence);
    add("Entity.Jobstep", Status::OwnJobstep);
}

void addStatisticStatus(std::vector<Function>& all) {
    using enum Status;
    const Adder add{all, true};
    for (const auto& [name, status] : {std::pair{"TSTD", TallyDeviation},
                                       {"TVALUE", TallyLast},
                                       {"THALF", TallyHalfWidth},
                                       {"TNUMBAT", TallyBatches},
                                       {"TBATSIZ", TallyBatchSize}}) {
        add(name, status, "record", {SymbolKind::Record});
    }
    for (const auto& [name, status] : {std::pair{"DVALUE", LevelValue},
                                       {"DHALF", LevelHalfWidth},
                                       {"DNUMBAT", LevelBatches},
                                       {"DBATSIZ", LevelBatchSize},
                                       {"OVALUE", OutputValue},
                                       {"ORUNHALF", OutputHalfWidth},
                                       {"FTOT", FrequencyTotal},
                                       {"FTOTR", FrequencyRestrictedTotal},
                                       {"FCATS", FrequencyCategories}}) {
        add(name, status, "statistic", {SymbolKind::Statistic});
    }
    for (const auto& [name, status] : {std::pair{"FAVG", FrequencyMean},
                                       {"FCOUNT", FrequencyCount},
                                       {"FRQTIM", FrequencyTime},
                                       {"FSTAND", FrequencyPercent},
                                       {"FRESTR", FrequencyRestricted},
                                       {"FVALUE", FrequencyValue}}) {
        add(name, status, "statistic, category", {SymbolKind::Statistic});
    }
}

}  // namespace

void addStatusFunctions(std::vector<Function>& all) {
    addBasicStatus(all);
    addFlowStatus(all);
    addStatisticStatus(all);
}

}  // namespace sojourn
