package domain

import (
	"fmt"
	"time"
)

// Time is an instant in milliseconds since 1970. Zero means none.
type Time int64

// Millis is a length of time in milliseconds.
type Millis int64

const (
	day = Millis(24 * 60 * 60 * 1000)
	// The width never varies: mobile date parsers trip on trimmed fractions.
	timeLayout = "2006-01-02T15:04:05.000Z"
)

// TimeOf rounds t down to a millisecond.
func TimeOf(t time.Time) Time { return Time(t.UnixMilli()) }

// Add returns the time d later.
func (t Time) Add(d Millis) Time { return t + Time(d) }

// Sub returns how long after earlier t is.
func (t Time) Sub(earlier Time) Millis { return Millis(t - earlier) }

// UTC converts t, and zero to the zero time.Time.
func (t Time) UTC() time.Time {
	if t == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(t)).UTC()
}

func (t Time) String() string {
	text, _ := t.MarshalText()
	return string(text)
}

// AppendText writes t in UTC with exactly three decimals.
func (t Time) AppendText(b []byte) ([]byte, error) {
	// The RFC 3339 layout has a fast path in package time; ours would not.
	utc := time.UnixMilli(int64(t)).UTC()
	b = utc.AppendFormat(b, time.RFC3339)
	ms := utc.Nanosecond() / 1e6
	return append(b[:len(b)-1], '.', byte('0'+ms/100), byte('0'+ms/10%10), byte('0'+ms%10), 'Z'), nil
}

// MarshalText is AppendText to a new slice.
func (t Time) MarshalText() ([]byte, error) { return t.AppendText(make([]byte, 0, len(timeLayout))) }

// UnmarshalText reads what MarshalText wrote.
func (t *Time) UnmarshalText(text []byte) error {
	var parsed time.Time
	if len(text) != len(timeLayout) || parsed.UnmarshalText(text) != nil {
		return fmt.Errorf("%s is not a time like %s", Quote(string(text)), timeLayout)
	}
	*t = TimeOf(parsed)
	return nil
}
