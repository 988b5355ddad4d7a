"""The language server. `server` speaks the protocol, `workspace` keeps an `analysis` of each open adventure, and
each feature is a module of functions over one.
"""
