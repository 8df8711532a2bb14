twenty48_library(view USES rules play)
