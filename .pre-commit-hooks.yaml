- id: ptxkit-check
  name: ptxkit check
  description: Report the errors and warnings in PTX files.
  entry: ptxkit check
  language: python
  files: \.ptx$
  require_serial: true

- id: ptxkit-fmt
  name: ptxkit fmt
  description: Format PTX files.
  entry: ptxkit fmt --write
  language: python
  files: \.ptx$
  require_serial: true
