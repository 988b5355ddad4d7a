"""A playthrough as a document to keep or to share."""
