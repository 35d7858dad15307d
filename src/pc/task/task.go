// Package task keeps slow work, such as saving and searching, from sitting
// between a key and its picture.
package task

// Job runs off the main goroutine. The function that it returns runs back on it.
type Job func() (finish func())

// Queue runs jobs one at a time, in order. Its methods belong to the main
// goroutine, so nothing but the jobs themselves needs to think about races.
type Queue struct {
	// Wake, if set, is called from another goroutine when Collect has work to do.
	Wake func()

	waiting []Job
	running chan func()
}

// Add queues a job, which waits for Start.
func (q *Queue) Add(job Job) { q.waiting = append(q.waiting, job) }

// Idle reports whether every job has finished.
func (q *Queue) Idle() bool { return q.running == nil && len(q.waiting) == 0 }

// Start sets the next job going, unless one is running.
func (q *Queue) Start() {
	if q.running != nil || len(q.waiting) == 0 {
		return
	}
	job, result, wake := q.waiting[0], make(chan func(), 1), q.Wake
	q.waiting, q.running = q.waiting[1:], result
	go func() {
		result <- job()
		if wake != nil {
			wake()
		}
	}()
}

// Collect finishes the running job if its work is done. It never blocks.
func (q *Queue) Collect() {
	select {
	case finish := <-q.running:
		q.running = nil
		finish()
	default:
	}
}

// Drain runs and finishes every job.
func (q *Queue) Drain() {
	for q.Start(); q.running != nil; q.Start() {
		finish := <-q.running
		q.running = nil
		finish()
	}
}
