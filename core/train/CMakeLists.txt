twenty48_library(train USES rules engine coach)
