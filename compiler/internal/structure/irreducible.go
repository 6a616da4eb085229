package structure

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// siblings is a graph over the children of each node of the dominator tree: one child leads to
// another if an edge goes there from its subtree. Its cycles are the irreducible regions.
type siblings struct {
	firstLink []int32 // by block: the list of siblings that lead to it
	links     []link
	depths    []int32
	path      []ir.BlockID // by depth: the ancestors of the block being visited
}

type link struct {
	from ir.BlockID
	next int32
}

// addDispatchers gives each cycle of siblings one header, which sends control on to the member
// that it was going to. Reverse postorder suits Kosaraju's search for the cycles.
func (s *structurer) addDispatchers() {
	s.linkSiblings()
	s.marks = reuse.Zeroed(s.marks, len(s.j.Blocks))
	for _, first := range s.dom.Order {
		if s.marks[first] {
			continue
		}
		s.marks[first] = true
		members := s.blocks[:0]
		members = append(members, first)
		for i := 0; i < len(members); i++ {
			for l := s.firstLink[members[i]]; l != 0; l = s.links[l].next {
				if from := s.links[l].from; !s.marks[from] {
					s.marks[from], members = true, append(members, from)
				}
			}
		}
		if s.blocks = members; len(members) > 1 {
			s.dispatch(members)
		}
	}
}

func (s *structurer) linkSiblings() {
	n := len(s.j.Blocks)
	s.firstLink, s.depths, s.path = reuse.Zeroed(s.firstLink, n), reuse.Zeroed(s.depths, n), reuse.Zeroed(s.path, n)
	s.links = append(s.links[:0], link{})
	s.blocks = reuse.Zeroed(s.blocks, len(s.dom.Order))
	for _, b := range s.dom.Order[1:] {
		s.blocks[s.dom.Preorder(b)], s.depths[b] = b, s.depths[s.dom.Idom[b]]+1
	}
	for _, b := range s.blocks {
		s.path[s.depths[b]] = b
		for _, to := range s.j.Blocks[b].Succs {
			if s.dom.Idom[to] != b {
				s.links = append(s.links, link{s.path[s.depths[to]], s.firstLink[to]})
				s.firstLink[to] = int32(len(s.links) - 1)
			}
		}
	}
}

// dispatch leads all edges to the members through one block, but for each member's own back edges.
func (s *structurer) dispatch(members []ir.BlockID) {
	s.sources = s.sources[:0]
	for _, member := range members {
		for _, pred := range s.j.Blocks[member].Preds {
			if s.dom.Reachable(pred) && !s.dom.Dominates(member, pred) {
				s.addEdgesTo(member, pred)
			}
		}
	}
	header := s.disperse(s.join())
	pending := s.pendingOf(header)
	next := pending[0].Edge
	for i, p := range pending[1:] {
		test := header.tail
		if i < len(pending)-2 {
			test = s.newBlock(header.tail)
		}
		s.edit.Branch(test, s.flagOf(header, p, test), p.Edge, next)
		next = flow.Edge{To: test}
	}
}
