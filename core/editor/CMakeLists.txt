twenty48_library(editor USES rules)
