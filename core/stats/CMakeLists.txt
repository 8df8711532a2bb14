twenty48_library(stats USES play)
