"""A pack as one web page, which plays it and makes no request."""

from frontends.web.document import write_html

__all__ = ["write_html"]
