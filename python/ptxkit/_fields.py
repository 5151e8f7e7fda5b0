"""It holds only types, which `_fields.pyi` declares. The native module makes the attributes."""
