#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "experiments/evaluation.hpp"

namespace sensemble {

/// The files in experiments/report/ as one page, put together by the build.
extern const std::string_view kReportPage;

struct ReportSettings {
  std::string title;
  bool with_text = false;  ///< Otherwise the page holds no sentence of the corpus.
  const nlohmann::ordered_json* sweep = nullptr;
};

/// One self-contained page. The evaluation needs its predictions.
std::string report_html(const ReportSettings& settings, const Evaluation& evaluation,
                        const Options& options);

}  // namespace sensemble
