//===- Plot.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fuzzers/report/Plot.h"

#include "fuzzers/report/Markup.h"

#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using llvm::formatv;

static constexpr int width = 480, height = 220;
static constexpr int left = 60, right = width - 24, top = 10,
                     bottom = height - 40;
static constexpr int maxIntervals = 5;

/// The round distance between ticks, at least `least`, that suits an axis up
/// to `end`.
static double chooseInterval(double end, double least) {
  for (double decade = least; std::isfinite(decade); decade *= 10)
    for (int factor : {1, 2, 5})
      if (decade * factor * maxIntervals >= end)
        return decade * factor;
  return end;
}

static std::pair<double, StringRef> chooseTimeUnit(double seconds) {
  if (seconds >= 3 * 3600)
    return {3600, "hours"};
  if (seconds >= 3 * 60)
    return {60, "minutes"};
  return {1, "seconds"};
}

void assay::drawPlot(raw_ostream &os, StringRef title, ArrayRef<PlotStep> steps,
                     double endSeconds) {
  double maxCount = 1;
  for (const PlotStep &step : steps) {
    maxCount = std::max(maxCount, double(step.count));
    endSeconds = std::max(endSeconds, step.cpuSeconds);
  }
  endSeconds = std::max(endSeconds, 1.0);
  double countInterval = chooseInterval(maxCount, 1);
  int numCountIntervals = int(std::ceil(maxCount / countInterval));
  auto getX = [&](double seconds) {
    return left + (right - left) * (seconds / endSeconds);
  };
  auto getY = [&](double count) {
    return bottom -
           (bottom - top) * count / (countInterval * numCountIntervals);
  };

  os << formatv("<figure><figcaption>{0}</figcaption>"
                "<svg viewBox='0 0 {1} {2}' role='img' aria-label='{0}'>\n",
                escapeXML(title), width, height);
  for (int tick = 0; tick <= numCountIntervals; ++tick)
    os << formatv(
        "<path class='grid' d='M{0} {1:F1}H{2}'/>"
        "<text x='{3}' y='{1:F1}' dy='4' text-anchor='end'>{4:F0}</text>\n",
        left, getY(tick * countInterval), right, left - 8,
        tick * countInterval);
  auto [unit, unitName] = chooseTimeUnit(endSeconds);
  double interval = chooseInterval(endSeconds / unit, 1);
  for (int tick = 0; tick * interval * unit <= endSeconds; ++tick)
    os << formatv(
        "<path class='grid' d='M{0:F1} {1}v5'/>"
        "<text x='{0:F1}' y='{1}' dy='18' text-anchor='middle'>{2:F0}</text>\n",
        getX(tick * interval * unit), bottom, tick * interval);
  os << formatv("<text x='{0}' y='{1}' text-anchor='middle'>CPU {2}</text>\n",
                (left + right) / 2, height - 4, unitName);

  os << formatv("<path class='curve' d='M{0} {1}", left, bottom);
  for (const PlotStep &step : steps)
    os << formatv("H{0:F1}V{1:F1}", getX(step.cpuSeconds),
                  getY(double(step.count)));
  os << formatv("H{0}'/></svg></figure>\n", right);
}
