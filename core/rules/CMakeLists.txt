twenty48_library(rules)
