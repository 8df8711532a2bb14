twenty48_library(formats USES rules play record)
