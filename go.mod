module pegsolitaire

go 1.26.0

require (
	github.com/faiface/beep v1.1.0 // indirect
	github.com/gofrs/flock v0.13.2 // indirect
	github.com/jezek/xgb v1.1.1 // indirect
	github.com/natefinch/atomic v1.0.1 // indirect
	github.com/pelletier/go-toml/v2 v2.4.3 // indirect
	github.com/veandco/go-sdl2 v0.4.40 // indirect
	golang.org/x/sys v0.49.0 // indirect
	golang.org/x/text v0.44.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)
