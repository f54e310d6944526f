// Package examples has no Go client. Its tests play the TypeScript, Kotlin and
// Dart clients against a real server, and hold their guide to the source.
package examples
