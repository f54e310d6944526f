package: oapi
output: oapi.gen.go
generate:
  models: true
  echo-server: true
  client: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  type-mapping:
    string:
      formats:
        # time.Time would trim the fraction, and times must keep one width.
        date-time: { type: string }
