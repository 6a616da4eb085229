package emu_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"wavebolt/compiler/launch"
)

// A timed run loads lane by lane, and any other through a window where it can.
func TestWholeWavesLoadAsTheirLanesDo(t *testing.T) {
	loads := []string{
		"global_load_ubyte v4, v1, s[6:7] offset:%d", "global_load_sshort v4, v[2:3], off offset:-%d", "global_load_dwordx3 v[4:6], v1, s[6:7] offset:%d",
		"flat_load_dwordx4 v[4:7], v[2:3] offset:%d", "global_load_short_d16_hi v4, v1, s[6:7] offset:%d", "ds_read_i8 v4, v1 offset:%d",
		"ds_read_b64 v[4:5], v1 offset:%d", "ds_read2_b32 v[4:5], v1 offset0:%d offset1:3", "ds_read2st64_b32 v[4:5], v1 offset0:1 offset1:%d",
	}
	r, faults := rand.New(rand.NewPCG(1, 2)), 0
	const trials = 400
	for range trials {
		code := "v_lshlrev_b32 v1, 4, v0; v_mul_lo_u32 v4, v0, s7; v_add_u32 v4, 0x89abcdef, v4; v_xor_b32 v5, v0, v4; v_mov_b32 v6, v0; v_not_b32 v7, v0; " +
			"global_store_dwordx4 v1, v[4:7], s[6:7]; v_lshlrev_b32 v1, 3, v0; ds_write_b64 v1, v[4:5]; s_waitcnt 0; " +
			fmt.Sprintf("v_mul_u32_u24 v1, %d, v0; v_add_co_u32 v2, vcc, s6, v1; v_mov_b32 v3, s7; ", []int{0, 1, 4, 4, 8, 16, 20}[r.IntN(7)]) +
			fmt.Sprintf("s_mov_b32 exec_lo, %d; s_mov_b32 exec_hi, %d; ", r.Uint32()>>r.IntN(33), r.Uint32()>>r.IntN(64)) +
			fmt.Sprintf(loads[r.IntN(len(loads))], []int{0, 0, 2, 8, 16, 200}[r.IntN(6)]) +
			"; s_waitcnt 0; s_mov_b64 exec, -1; v_lshlrev_b32 v1, 4, v0; global_store_dwordx4 v1, v[4:7], s[6:7]"
		outcome := func(timing *launch.Timing) ([]byte, string) {
			p, l, err := prepare(t, "gfx900", kernelSignature, kernel(code), 64)
			if err != nil {
				t.Fatal(code, err)
			}
			l.Timing = timing
			err = p.Run(l)
			return l.Memory.Read(launch.Bits(l.Arg(0, 0), 0, 64), 1024), fmt.Sprint(err)
		}
		got, fault := outcome(nil)
		if want, wantFault := outcome(new(launch.Timing)); !bytes.Equal(got, want) || fault != wantFault {
			t.Fatalf("%s: got %x, %s; want %x, %s", code, got, fault, want, wantFault)
		}
		if fault != "<nil>" {
			faults++
		}
	}
	if faults < trials/10 || faults > trials*2/3 {
		t.Errorf("%d of %d loads fault", faults, trials)
	}
}
