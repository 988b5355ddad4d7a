"""What differs between Linux, macOS and Windows, and what their errors mean."""
