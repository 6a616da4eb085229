package listing

import "io"

// bufferBytes is small enough to stay in the processor's cache.
const bufferBytes = 32 << 10

// Writer is a Listing that hands its text on whenever it has some, and keeps no Lines.
type Writer struct {
	Listing
	to      io.Writer
	payer   Payer
	written int64
	err     error
}

// NewWriter returns a Writer that pays for all the text that passes through it.
func NewWriter(to io.Writer, p Payer) *Writer {
	w := &Writer{to: to, payer: p}
	w.Listing = Listing{Text: make([]byte, 0, bufferBytes+bufferBytes/8), writer: w}
	return w
}

// Close writes what is left, and returns how much was written in all and the first error.
func (w *Writer) Close() (int64, error) {
	w.write(w.Text)
	return w.written, w.err
}

func (w *Writer) flush() {
	w.payer.PayForText(len(w.Text))
	w.write(w.Text)
	w.Reset()
}

func (w *Writer) append(text []byte) {
	if len(w.Text)+len(text) <= bufferBytes {
		w.Text = append(w.Text, text...)
		return
	}
	w.flush()
	w.payer.PayForText(len(text))
	w.write(text)
}

func (w *Writer) write(text []byte) {
	if w.err == nil && len(text) > 0 {
		var n int
		n, w.err = w.to.Write(text)
		w.written += int64(n)
	}
}
