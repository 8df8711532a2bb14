twenty48_library(rating USES rules ai review)
