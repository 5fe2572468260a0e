package smt

// A heap hands out the item of the highest priority first. Unlike container/heap, it moves only small keys
// and allocates nothing once it has grown, which the decoder's inner loop needs.
type heap[T any] struct {
	keys  []heapKey
	items []T
}

type heapKey struct {
	priority float32
	item     int32
}

func (h *heap[T]) len() int { return len(h.keys) }

func (h *heap[T]) clear() { h.keys, h.items = h.keys[:0], h.items[:0] }

func (h *heap[T]) push(priority float32, item T) {
	key, at := heapKey{priority, int32(len(h.items))}, len(h.keys)
	h.items, h.keys = append(h.items, item), append(h.keys, key)
	for ; at > 0 && h.keys[(at-1)/2].priority < priority; at = (at - 1) / 2 {
		h.keys[at] = h.keys[(at-1)/2]
	}
	h.keys[at] = key
}

func (h *heap[T]) pop() (priority float32, item T) {
	keys := h.keys
	top, last, at := keys[0], len(keys)-1, 0
	for child := 1; child < last; child = 2*at + 1 {
		if keys[child+1].priority > keys[child].priority {
			child++
		}
		if keys[child].priority <= keys[last].priority {
			break
		}
		keys[at], at = keys[child], child
	}
	keys[at], h.keys = keys[last], keys[:last]
	return top.priority, h.items[top.item]
}
