package deck

import "slices"

const none = -1

// A graph keeps a matching: a set of its edges of which no two meet.
type graph struct {
	neighbours [][]int
	mate       []int // the other end of each vertex's matched edge, or none
	matched    int
}

func (g *graph) addVertex() int {
	g.neighbours, g.mate = append(g.neighbours, nil), append(g.mate, none)
	return len(g.mate) - 1
}

// addEdge also matches the edge, if both its ends are free.
func (g *graph) addEdge(u, v int) {
	g.neighbours[u], g.neighbours[v] = append(g.neighbours[u], v), append(g.neighbours[v], u)
	if g.mate[u] == none && g.mate[v] == none {
		g.mate[u], g.mate[v] = v, u
		g.matched++
	}
}

// grow enlarges the matching until it has the wanted size or is the largest
// there is, by Edmonds's blossom algorithm ("Paths, trees, and flowers", 1965).
func (g *graph) grow(want int) {
	for root := 0; root < len(g.mate) && g.matched < want; root++ {
		if g.mate[root] == none && len(g.neighbours[root]) > 0 && g.augment(root) {
			g.matched++
		}
	}
}

// A search is a tree of paths from a free vertex whose edges are by turns outside and inside the matching.
type search struct {
	*graph
	parent []int  // the vertex from which an unmatched edge led here
	base   []int  // the vertex that stands for the odd cycle (blossom) that holds this one
	outer  []bool // whether a path of even length leads here
	queue  []int  // outer vertices whose edges are yet to be followed
}

// augment looks for such a path to another free vertex, and swaps its edges in and out of the matching.
func (g *graph) augment(root int) bool {
	n := len(g.mate)
	s := search{graph: g, parent: slices.Repeat([]int{none}, n), base: make([]int, n), outer: make([]bool, n)}
	for v := range s.base {
		s.base[v] = v
	}
	for s.reach(root); len(s.queue) > 0; s.queue = s.queue[1:] {
		u := s.queue[0]
		for _, v := range g.neighbours[u] {
			switch {
			case s.base[u] == s.base[v] || g.mate[u] == v:
			case s.outer[v]:
				s.contract(u, v)
			case s.parent[v] != none:
			case g.mate[v] != none:
				s.parent[v] = u
				s.reach(g.mate[v])
			default:
				for s.parent[v] = u; v != none; {
					from := s.parent[v]
					next := g.mate[from]
					g.mate[v], g.mate[from] = from, v
					v = next
				}
				return true
			}
		}
	}
	return false
}

func (s *search) reach(v int) {
	if !s.outer[v] {
		s.outer[v], s.queue = true, append(s.queue, v)
	}
}

// contract makes one vertex of the odd cycle that the edge between two outer vertices closes.
func (s *search) contract(u, v int) {
	above := s.pathToRoot(u)
	path := s.pathToRoot(v)
	base := path[slices.IndexFunc(path, func(w int) bool { return slices.Contains(above, w) })]
	inCycle := map[int]bool{}
	for _, side := range [][2]int{{u, v}, {v, u}} {
		for w, child := side[0], side[1]; s.base[w] != base; w = s.parent[child] {
			inCycle[s.base[w]], inCycle[s.base[s.mate[w]]] = true, true
			s.parent[w], child = child, s.mate[w]
		}
	}
	for w, old := range s.base {
		if inCycle[old] {
			s.base[w] = base
			s.reach(w)
		}
	}
}

func (s *search) pathToRoot(v int) []int {
	path := []int{s.base[v]}
	for v = s.base[v]; s.mate[v] != none; path = append(path, v) {
		v = s.base[s.parent[s.mate[v]]]
	}
	return path
}
