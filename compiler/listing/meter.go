package listing

import (
	"math"
	"slices"
	"unsafe"

	"wavebolt/internal/reuse"
)

// Payer pays for a listing's growth. It may panic to stop the printer.
type Payer interface{ PayForText(bytes int) }

// account is how far a listing may grow before it pays again.
type account struct {
	payer Payer
	paid  int
}

// Meter makes the listing pay from now on for all that it holds, or with nil stop paying.
// One line may repeat a long name, so the size of the code says little about that of its text.
func (l *Listing) Meter(p Payer) { l.account = account{payer: p} }

// Reserve makes room to grow so far without copying.
func (l *Listing) Reserve(bytes, sources, lines int) {
	l.payUpTo(l.size() + sizeOf(bytes, sources, lines))
	l.Text, l.Sources, l.Lines = reuse.Grown(l.Text, bytes), reuse.Grown(l.Sources, sources), reuse.Grown(l.Lines, lines)
}

func sizeOf(bytes, sources, lines int) int {
	return bytes + 4*sources + int(unsafe.Sizeof(Line{}))*lines
}

// Capacity is the bytes that the listing takes.
func (l *Listing) Capacity() int { return sizeOf(cap(l.Text), cap(l.Sources), cap(l.Lines)) }

func (l *Listing) size() int { return sizeOf(len(l.Text), len(l.Sources), len(l.Lines)) }

func (l *Listing) payUpTo(size int) {
	if size > l.account.paid {
		l.pay(size)
	}
}

func (l *Listing) pay(size int) {
	const leastPayment, large = 256, 1 << 20
	a := &l.account
	if a.payer == nil {
		a.paid = math.MaxInt
		return
	}
	size += size/16 + leastPayment
	a.payer.PayForText(size - a.paid)
	a.paid = size
	if n := len(l.Text); n > large && cap(l.Text)-n < n/8 {
		l.Text = slices.Grow(l.Text, n) // append would grow by quarters, and leave four times the text behind
	}
}
