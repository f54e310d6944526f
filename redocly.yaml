# The strict set makes every warning fail the lint.
extends:
  - recommended-strict
rules:
  # The contract names no licence of its own.
  info-license: off
