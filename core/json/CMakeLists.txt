twenty48_library(json)
