assay_library(AssayReport
  HtmlPage.cpp
  JobSummary.cpp
  Markup.cpp
  Overview.cpp
  Plot.cpp

  LINK AssayCampaign
)
