package main

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/docker/go-units"

	"wavebolt/sessions/host"
)

// byteSize is a flag such as 512MiB or 2g, in binary units as for Docker.
type byteSize int

func (s *byteSize) String() string { return units.BytesSize(float64(*s)) }

func (s *byteSize) Set(text string) error {
	bytes, err := units.RAMInBytes(text)
	*s = byteSize(min(bytes, math.MaxInt))
	return err
}

// availableMemory returns what the container and the resource limits allow, or else half of the machine's.
func availableMemory() int {
	machine, err := memlimit.FromSystem()
	if err != nil {
		machine = 2 * uint64(host.DefaultLimits().Memory)
	}
	limit := dataLimit()
	if container, err := memlimit.FromCgroup(); err == nil {
		limit = min(limit, container)
	}
	if limit >= machine {
		limit = machine / 2
	}
	return int(min(limit, math.MaxInt))
}
