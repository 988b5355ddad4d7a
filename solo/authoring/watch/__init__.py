"""What `solo play --watch` does, with no screen in it: reloading on save, and the author's controls."""
