#include "editor/style/colors.h"

#include <QHash>

#include <array>

namespace sojourn {
namespace {

constexpr QRgb kBlue = 0x0072b2;
constexpr QRgb kSky = 0x56b4e9;
constexpr QRgb kGreen = 0x009e73;
constexpr QRgb kOrange = 0xe69f00;
constexpr QRgb kVermilion = 0xd55e00;
constexpr QRgb kRed = 0xcc3311;
constexpr QRgb kPink = 0xcc79a7;
constexpr QRgb kIndigo = 0x5548a8;
constexpr QRgb kWine = 0x882255;
constexpr QRgb kPurple = 0xaa4499;
constexpr QRgb kTeal = 0x44aa99;
constexpr QRgb kOlive = 0x999933;
constexpr QRgb kSand = 0xddcc77;
constexpr QRgb kSlate = 0x64748b;
constexpr QRgb kSilver = 0xc3cad4;

template <std::size_t Count>
QColor cycled(const std::array<QRgb, Count>& colors, int index) {
    return colors[static_cast<std::size_t>(index) % Count];
}

}  // namespace

QColor stateColor(const StateName& state) {
    switch (state.role) {
    case StateRole::Idle:
        return kSilver;
    case StateRole::Busy:
        return kBlue;
    case StateRole::Inactive:
        return kSlate;
    case StateRole::Failed:
        return kVermilion;
    case StateRole::Custom:
        break;
    }
    return cycled(std::array{kOrange, kGreen, kPink, kSky, kWine, kSand, kIndigo, kOlive}, state.ordinal);
}

QColor allocationColor(Allocation allocation) {
    constexpr ByAllocation<QRgb> kColors = {kGreen, kVermilion, kSky, kOrange, kPink};
    return kColors[indexOf(allocation)];
}

QColor seriesColor(int index) {
    return cycled(std::array{kBlue, kOrange, kGreen, kPink, kSky, kVermilion, kIndigo, kOlive, kWine, kSand}, index);
}

QColor typeColor(const TypeSpec& type) {
    static const QHash<QString, QRgb> kByType = {
        {"create", kGreen},     {"dispose", kGreen},      {"process", kBlue},     {"delay", kBlue},
        {"seize", kIndigo},     {"release", kIndigo},     {"resources", kIndigo}, {"decide", kOrange},
        {"assign", kPink},      {"record", kPink},        {"call", kWine},        {"methods", kWine},
        {"schedules", kIndigo}, {"failures", kVermilion}, {"sequences", kOlive},  {"submodels", kPurple},
    };
    static const QHash<ModuleFamily, QRgb> kByFamily = {{ModuleFamily::Waiting, kSky},
                                                        {ModuleFamily::Grouping, kTeal},
                                                        {ModuleFamily::Routing, kOlive},
                                                        {ModuleFamily::Submodels, kPurple}};
    return kByType.value(type.type, kByFamily.value(type.family, kSlate));
}

QColor severityColor(Severity severity) {
    return severity == Severity::Error ? kRed : kOrange;
}

QColor textColorOn(const QColor& background) {
    constexpr int kLight = 140;
    return qGray(background.rgb()) > kLight ? Qt::black : Qt::white;
}

QColor blend(const QColor& base, const QColor& tint, float share) {
    return QColor::fromRgbF(base.redF() + (tint.redF() - base.redF()) * share,
                            base.greenF() + (tint.greenF() - base.greenF()) * share,
                            base.blueF() + (tint.blueF() - base.blueF()) * share);
}

}  // namespace sojourn
