twenty48_library(coach USES rules formats engine)
