# The report's page, with its style and scripts inlined, is compiled in as one string.
set(report_page "")
foreach(part page.html style.css dom.js tables.js plots.js sections.js)
  set(path ${PROJECT_SOURCE_DIR}/experiments/report/${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  if(part STREQUAL page.html)
    set(report_page "${text}")
  else()
    string(REPLACE "/* ${part} */" "${text}" report_page "${report_page}")
  endif()
endforeach()

file(CONFIGURE OUTPUT report_page.cpp @ONLY CONTENT [[
#include "experiments/report.hpp"
const std::string_view sensemble::kReportPage = R"page(@report_page@)page";
]])
target_sources(sensemble_library PRIVATE ${PROJECT_BINARY_DIR}/report_page.cpp)
