twenty48_library(record USES play)
