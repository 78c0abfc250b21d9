"""The ways back from a large target, each step to a picture with fewer blobs."""
