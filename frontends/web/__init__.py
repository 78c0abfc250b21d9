"""A pack, or a scene of the sandbox, as one web page, which plays it and makes no request."""

from frontends.web.document import write_html, write_sandbox_page

__all__ = ["write_html", "write_sandbox_page"]
