module gridbfs

// Judges run Go this old. The whole module keeps to its language. Outside their
// tests, bfs/ and cmd/ keep to its library too, and use no build tags, which old
// and new Go spell differently.
go 1.16
