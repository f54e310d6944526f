// Package podium holds the API's contract, which go:embed can reach only from here.
package podium

import _ "embed"

// Contract is openapi.yaml.
//
//go:embed openapi.yaml
var Contract string
