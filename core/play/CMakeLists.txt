twenty48_library(play USES rules)
