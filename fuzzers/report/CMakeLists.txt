assay_library(AssayReport
  HtmlPage.cpp
  JobSummary.cpp
  JUnit.cpp
  Markup.cpp
  Overview.cpp
  Plot.cpp

  LINK AssayCampaign
)
assay_embed(AssayReport page.css page.html page.js)
