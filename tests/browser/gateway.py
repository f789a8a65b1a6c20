"""A proxy in front of a test server, which fails as real lines and proxies do.

It sits below the browser, so that the service worker meets the same faults as the page.
"""

from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


class Handler(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self.path)
        fault = self.server.fault(self.command, self.path)
        if fault == "hang":
            self.server.closing.wait(30)
        if isinstance(fault, int):
            self.send_error(fault)
        if fault == "sign in":
            self.send_page(200, "Sign in to the Wi-Fi")
        if isinstance(fault, tuple):
            self.send_page(*fault)
        if fault in (None, "hold answer", "lose answer"):
            upstream = HTTPConnection("127.0.0.1", self.server.port)
            upstream.request(self.command, self.path, body, dict(self.headers))
            answer = upstream.getresponse()
            content = answer.read()
            upstream.close()
        if fault == "hold answer":
            self.server.holding.set()
            self.server.let_go.wait(30)
        if fault in (None, "hold answer"):
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                self.send_header(name, value)
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(content)

    def send_page(self, status, heading):
        self.send_response_only(status)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f"<h1>{heading}</h1>".encode())

    do_GET = do_HEAD = do_POST = relay  # noqa: N815

    def log_message(self, *details):
        pass


class Gateway(ThreadingHTTPServer):
    """`fault(method, path)` gives None, a status, "hang", "lose request" or "lose answer".

    It may also give "hold answer", which sets `holding` and waits for `let_go`; "sign in", for a
    Wi-Fi network's page; or the status and heading of another program's page.
    """

    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Handler)
        self.port, self.url = server.port, f"http://127.0.0.1:{self.server_port}"
        self.closing, self.holding, self.let_go = Event(), Event(), Event()
        self.requests = []
        self.fail(None)
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def fail(self, fault, only=""):
        """From now on, treat like this each request whose line holds `only`."""
        self.fault = lambda method, path: fault if only in f"{method} {path}" else None

    def lose_an_answer(self):
        """Pass on the next action, and nothing after it."""

        def fault(method, path):
            if method == "POST":
                self.fail("lose request")
                return "lose answer"
            return None

        self.fault = fault

    def handle_error(self, *details):
        pass  # The browser hung up.

    def __exit__(self, *details):
        self.closing.set()
        self.shutdown()
        super().__exit__(*details)
