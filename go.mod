module gridbfs

go 1.16
