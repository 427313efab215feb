"""The options that tell one table's game from another's. They are data; nothing here plays."""
