twenty48_library(arena USES rules play report formats engine)
