"""The pages, forms and sockets. They translate, and decide nothing."""
