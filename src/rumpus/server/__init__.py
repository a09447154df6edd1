"""Routes, sockets and page templates. They translate, and decide nothing."""
