// Package bench measures wavebolt beside llc 22. It holds only benchmarks; make bench runs them,
// and docs/performance.md explains each figure.
package bench
