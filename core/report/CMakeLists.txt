twenty48_library(report)
