module gridbfs

// Judges run Go this old. The whole module keeps to its language, and uses no
// build tags, which old and new Go spell differently. Outside their tests, bfs/
// and cmd/ keep to its library too.
go 1.16
