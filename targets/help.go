package targets

import (
	"wavebolt/targets/chip"
	gcnisa "wavebolt/targets/gcn/isa"
	r600isa "wavebolt/targets/r600/isa"
)

// Help explains a word of a chip's assembly: a mnemonic, a modifier or a named register. It returns "" for any other.
func Help(c *chip.Chip, word string) string {
	if c.IsGCN() {
		return gcnisa.Help(word, c.Generation)
	}
	if help := r600isa.Help(word); help != "" {
		return help
	}
	return r600isa.TermHelp(word)
}
