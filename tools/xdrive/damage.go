package xdrive

import (
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// WatchDrawing gives the time of each drawing on the screen from now on, as the
// server reports it. It may be called once.
func (d *Desktop) WatchDrawing() <-chan time.Time {
	check(damage.Init(d.conn))
	must(damage.QueryVersion(d.conn, 1, 1).Reply())
	damage.Create(d.conn, must(damage.NewDamageId(d.conn)), xproto.Drawable(d.root), damage.ReportLevelRawRectangles)
	drawn := make(chan time.Time, 1<<16)
	go func() {
		for {
			event, err := d.conn.WaitForEvent()
			if event == nil && err == nil {
				return
			}
			if _, ok := event.(damage.NotifyEvent); ok {
				drawn <- time.Now()
			}
		}
	}()
	return drawn
}
