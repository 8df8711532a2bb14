twenty48_library(tuning USES rules ai)
