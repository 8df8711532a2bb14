twenty48_library(arena USES rules play json formats ai)
