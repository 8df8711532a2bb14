twenty48_library(train USES rules engine coach endgame)
set_target_properties(twenty48_train PROPERTIES EXCLUDE_FROM_ALL ON)
