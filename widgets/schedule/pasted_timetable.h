#pragma once

#include "widgets/schedule/timetable.h"

// Between a timetable and the cells of a spreadsheet.
namespace sojourn::timetable {

struct Pasted {
    Rows rows;
    QString reading;  ///< How the cells were understood, for the user to verify.
};

/// Takes values with durations, start times or both ends, a plain series that covers a day or a week, or a grid of days
/// and hours. Throws a Failure that names the cause if the cells are none of these, or could be several.
Pasted readPaste(const QString& text, const DayClock& clock);

/// Two columns with headings, which readPaste takes back.
QString clipboardText(const Rows& rows, const DayClock& clock);

}  // namespace sojourn::timetable
