twenty48_library(review USES rules formats)
