// Package oapi holds the server interface, the types and a Go client, all
// generated from openapi.yaml.
package oapi

//go:generate go tool oapi-codegen -config config.yaml ../../openapi.yaml
