twenty48_library(visit USES play record stats view)
