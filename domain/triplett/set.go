package triplett

import "math/bits"

// set holds seats or characters, a bit each, so that state is copied by value.
type set[T ~int | ~uint8] uint8

type (
	seatSet = set[int]
	nameSet = set[character]
)

func setOf[T ~int | ~uint8](members ...T) set[T] {
	var s set[T]
	for _, member := range members {
		s.add(member)
	}
	return s
}

func (s set[T]) has(member T) bool { return s&(1<<member) != 0 }

func (s *set[T]) add(member T) { *s |= 1 << member }

func (s *set[T]) remove(member T) { *s &^= 1 << member }

// all yields the members in rising order.
func (s set[T]) all(yield func(T) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(T(bits.TrailingZeros8(uint8(s)))) {
			return
		}
	}
}

func (s set[T]) list() []T {
	var members []T
	for member := range s.all {
		members = append(members, member)
	}
	return members
}
