// Package parallel runs a loop on all cores.
package parallel

import (
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Run calls work for each i in [0, count) on GOMAXPROCS workers, and stops at the first error.
func Run(count int, work func(worker, i int) error) error {
	var (
		group errgroup.Group
		next  atomic.Int64
	)
	for worker := range min(count, runtime.GOMAXPROCS(0)) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				if err := work(worker, i); err != nil {
					next.Store(int64(count))
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
